"""What the card of a tool call, and the reply that follows it, tell their reader."""

from pydantic import BaseModel, SecretStr

from sayso.sandbox import ANA, LEAD, SAM, ToolCall
from sayso.workflows import Agent, Gate, NotPerformed, Workflow, draft_reply, review_reply, take_complaint


def refund(order: str, amount: int):
    if amount > 80:
        raise NotPerformed("That is more than was paid.")
    return {"paid": amount}


def transfer(payee: str, amount: int, pin: SecretStr):
    return "paid"


async def test_the_cards_of_a_case_say_who_complained_and_what_came_of_each_call(office):
    agent = Agent(name="refunder", tools=[refund], interrupt_on={"refund": Gate()})
    edges = [("START", take_complaint, agent, draft_reply, review_reply)]
    await office.open(Workflow(name="w", edges=edges), complaints={"workflow": "w"})
    office.model.script(*(ToolCall("refund", {"order": "A1", "amount": n}) for n in (90, 70, 20)), "Done", "Sorry.")
    first = await office.complain("The teapot broke")
    assert "amount: 90" in first.text and "Customer: dana@example.com" in first.text
    await office.slack.click(ANA, first, "Approve")
    await office.fill(ANA, await office.card("amount: 70"), "Reject", {"Reason": "Only the lid \ud83d"})
    await office.slack.click(ANA, await office.card("amount: 20"), "Approve")

    done, _, not_done = (await office.card("Round 1")).text.partition("Not done")
    assert "refund (order: A1, amount: 20) → paid: 20" in done and "previous round" not in done
    assert "amount: 90) → The tool declined: That is more than was paid." in not_done
    assert "amount: 70) → Rejected: Only the lid" in not_done and "amount: 20" not in not_done
    assert '{"paid": 20}' in office.model.prompts[-1]
    await office.shows(first, "That is more than was paid.")
    await office.cli("audit", "verify")


async def test_a_call_in_a_run_shows_what_was_asked_and_what_edits_changed_but_no_secret(office):
    gate = Gate(decisions=["approve", "edit"], editable=["amount", "pin"])
    agent = Agent(name="cashier", tools=[transfer], interrupt_on={"transfer": gate})
    await office.open(Workflow(name="w", edges=[("START", agent)]), policy={"quorum": 2})
    office.model.script(ToolCall("transfer", {"payee": "Acme", "amount": 30, "pin": "s3cret"}), "Paid.")
    await office.run("w Pay Acme with the pin s3cret", by=SAM)
    card = await office.card("What was asked\nPay Acme with the pin ****")

    await office.slack.click(ANA, card, "Edit")
    form = await office.slack.modal(ANA)
    assert "cashier wants to call transfer" in form.text and "stay as they are*\npayee: Acme" in form.text
    await office.slack.submit(ANA, form, {"Amount": 40})
    await office.fill(LEAD, await office.card("Before the edit\namount: 30"), "Edit", {"Amount": 30})
    card = await office.card("changed back")
    assert "secret" not in card.text
    await office.fill(ANA, card, "Edit", {"Amount": 50, "Pin": "0ther"})
    await office.card("amount: 30\npin: another secret")
    shown = str([*office.slack.messages(), *(message.blocks for message in office.slack.messages())])
    assert "s3cret" not in shown and "0ther" not in shown


class Login(BaseModel):
    user: str
    password: SecretStr


async def test_an_input_whose_type_holds_a_secret_stays_off_the_card(office):
    def log_in(node_input: Login):
        return f"Refund {node_input.user}"

    agent = Agent(name="refunder", tools=[refund], interrupt_on={"refund": True})
    await office.open(Workflow(name="w", edges=[("START", log_in, agent)]))
    office.model.script(ToolCall("refund", {"order": "A1", "amount": 20}))
    await office.run('w {"user": "dana", "password": "hunter2"}')
    assert "hunter2" not in (await office.card("amount: 20")).text
