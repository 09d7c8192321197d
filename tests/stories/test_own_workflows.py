"""A team's own workflows and agents, served in Slack."""

import re
from datetime import date
from typing import Literal

import pytest
from pydantic import BaseModel, Field, SecretStr, field_validator

from sayso.sandbox import ADMIN, ANA, GUEST, LEAD, LEADS, SAM, ToolCall
from sayso.workflows import Agent, Event, Gate, InvalidWorkflow, RequestInput, Runner, Workflow, interrupt


def flow(*chain, name="w", **options):
    return Workflow(name=name, edges=[("START", *chain)], **options)


class Order(BaseModel):
    bottles: int = Field(le=100)
    size: Literal["small", "large"] = "small"
    due: date | None = None

    @field_validator("bottles")
    @classmethod
    def by_the_dozen(cls, bottles):
        if bottles % 12:
            raise ValueError("Order by the dozen")
        return bottles


class SignOff(BaseModel):
    approved: bool
    note: str = ""


async def test_a_schema_becomes_a_form_whose_mistakes_show_under_their_field_and_escalate(office):
    def ask(node_input):
        yield Event(message="Asking <!channel>")
        yield RequestInput(message=f"For {node_input}?", payload={"shop": {"city": "Oslo"}}, response_schema=Order)

    def keep(node_input: Order):
        return f"{node_input.bottles} {node_input.size} by {node_input.due}"

    await office.open(flow(ask, keep), policy={"max_invalid_answers": 2})
    await office.run("w the picnic")
    card = await office.card("For the picnic?", button="Answer")
    assert card.buttons == ["Answer", "Reject"] and "Oslo" in card.text
    for bottles in (13, 14):
        assert (await office.fill(ANA, card, "Answer", {"Bottles": bottles})).errors == {
            "Bottles": "Order by the dozen"
        }
    copy = await office.card("invalid", button="Answer", to=ADMIN)
    await office.fill(ADMIN, copy, "Answer", {"Bottles": 24, "Size": "large", "Due": "2027-05-01"})
    await office.dm(SAM, "24 large by 2027-05-01")
    await office.dm(SAM, "Asking <!channel>")
    assert '"value": {"bottles": 13' in await office.cli("audit", "export")


@pytest.mark.parametrize(
    ("button", "values", "answer"),
    [("Approve", None, "approve"), ("Reject", None, "reject"), ("Revise", {"Feedback": "Warmer"}, "Warmer")],
)
async def test_a_plain_request_answers_as_adk_expects(office, button, values, answer):
    def ask():
        return RequestInput(message="Good?")

    def echo(node_input):
        return f"<{node_input}>"

    await office.open(flow(ask, echo))
    await office.run("w")
    card = await office.card("Good?")
    assert "Approve button" in (await office.fill(ANA, card, "Revise", {"Feedback": "approve"})).errors["Feedback"]
    await (office.fill(ANA, card, button, values) if values else office.slack.click(ANA, card, button))
    await office.dm(SAM, f"<{answer}>")


async def test_confirmations_are_buttons_with_a_modal_only_for_other_fields(office):
    def ask():
        return repr(
            [interrupt("One?"), interrupt("Two?", response_schema=bool), interrupt("Three?", response_schema=SignOff)]
        )

    await office.open(flow(ask))
    await office.run("w")
    first = await office.card("One?")
    assert first.buttons == ["Approve", "Reject"]
    await office.slack.click(ANA, first, "Reject")
    await office.slack.click(ANA, await office.card("Two?"), "Approve")
    await office.fill(ANA, await office.card("Three?"), "Reject", {"Note": "Too dear"})
    await office.dm(SAM, "[False, True, SignOff(approved=False, note='Too dear')]")


async def test_a_payload_too_long_for_one_modal_is_read_page_by_page_before_it_is_approved(office):
    rows = [f"row-{number}-{'語' * 60}" for number in range(1000)]

    def ask():
        return interrupt({"rows": rows})

    await office.open(flow(ask))
    await office.run("w")
    card = await office.card(button="Read and approve")
    await office.slack.click(ANA, card, "Read and approve")
    seen = []
    await office.slack.modal(ANA)
    while office.slack.modals[ANA]:
        assert await office.log("approve") == []
        seen.append((page := await office.slack.modal(ANA)).text)
        await office.slack.submit(ANA, page)
    assert len(seen) > 1 and all(row in "".join(seen) for row in rows)
    await office.dm(SAM, "true")


async def test_a_huge_payload_takes_ten_messages_of_the_thread_and_no_more(office):
    await office.open(flow(lambda: interrupt(list(range(20_000)))))
    await office.run("w")
    card = await office.card("the buttons show all", button="Read and approve")
    await office.quiet()
    await office.slack.click(ANA, card, "Reject")
    await office.quiet()
    assert (len(office.slack.thread(card)), len(office.slack.calls_to("chat.update"))) == (10, 1)


async def test_only_its_starters_may_run_a_workflow(office):
    await office.open(flow(lambda: "ran", starters=[LEADS]))
    assert "not among" in (await office.run("w", by=GUEST)).text
    assert "Choose from: w" in (await office.run("complaint x")).text
    await office.run("w", by=LEAD)
    await office.dm(LEAD, "ran")
    assert await office.log("start") == [(LEAD, "start", "accepted")]


async def test_an_admin_retries_a_failed_step_from_slack(office):
    errors = [ValueError("the ledger is closed")]

    def book():
        if errors:
            raise errors.pop()
        return "booked"

    await office.open(flow(book))
    await office.run("w")
    card = await office.card("the ledger is closed", button="Retry step", to=ADMIN)
    await office.dm(SAM, "It failed")
    await office.slack.click(ADMIN, card, "Retry step")
    await office.dm(SAM, "booked")


APP = """
from sayso.workflows import Workflow, interrupt
def {node}():
    return "Went ahead" if interrupt("Go?") else "Stopped"
workflows = [Workflow(name="w", edges=[("START", {node})])]
"""


async def test_a_decision_on_code_that_is_gone_is_kept_until_the_code_returns(office):
    app = office.folder / "email.py"
    app.write_text(APP.format(node="before"))
    await office.open(app=app.name)
    await office.run("w")
    card = await office.card("Go?")
    app.write_text(APP.format(node="renamed_since"))
    await office.restart()
    await office.slack.click(ANA, card, "Approve")
    assert "before" in (await office.dm(ADMIN, "stuck")).text
    app.write_text(APP.format(node="before"))
    await office.restart()
    await office.dm(SAM, "Went ahead")


@pytest.mark.parametrize(
    ("source", "remedy"),
    [("x = 1", "lists no workflows"), ("\n1 / 0", "line 2. ZeroDivisionError"), ("workflows = [3]", "no Workflow")],
)
async def test_a_bad_app_file_stops_start_up_with_the_cause(office, source, remedy):
    (office.folder / "app.py").write_text(source)
    with pytest.raises(InvalidWorkflow, match=remedy):
        await office.open(app="app.py")


async def test_a_request_left_by_a_script_gets_its_card_from_the_server(office):
    workflow = flow(lambda: interrupt("From a script?"))
    async with Runner([workflow], database=f"sqlite:///{office.file}") as runner:
        await runner.start("w")
    await office.open(workflow)
    await office.slack.click(GUEST, await office.card("From a script?"), "Approve")
    await office.whisper(GUEST, "not an approver")


class Bank:
    def __init__(self):
        self.paid = []

    def transfer(self, payee: str, amount: int, pin: SecretStr, memo: str = "") -> str:
        self.paid.append((payee, amount, pin.get_secret_value(), memo))
        return "paid"

    async def serve(self, office, amount):
        gate = Gate(
            decisions=["approve", "edit", "reject", "respond", "skip"],
            editable=["amount", "pin", "memo"],
            policy=lambda args: "finance" if args["amount"] > 100 else "default",
        )
        cashier = Agent(name="cashier", tools=[self.transfer])
        lead = Agent(name="lead", subagents=[cashier], interrupt_on={"transfer": gate})
        await office.open(flow(lead), policies={"finance": {"approvers": [LEAD, GUEST], "quorum": 2}})
        args = {"payee": "Acme\u202e", "amount": amount, "pin": "s3cret-pin", "memo": "Invoice 7"}
        office.model.script(
            ToolCall("task", {"subagent": "cashier", "description": "Pay"}),
            ToolCall("transfer", args),
            "Paid.",
            "Done.",
        )
        await office.run("w Pay Acme")
        return await office.card("transfer")


async def test_a_tool_card_shows_every_argument_but_secrets_and_an_edit_runs_as_edited(office):
    bank = Bank()
    card = await bank.serve(office, 30)
    assert all(part in card.text for part in ("cashier", "Delegated by: lead", "Acme\\u202e", "amount: 30"))
    await office.slack.click(ANA, card, "Edit")
    form = await office.slack.modal(ANA)
    assert form.fields == {"Amount": "30", "Pin": None, "Memo": "Invoice 7"}
    await office.slack.submit(ANA, form, {"Amount": 20, "Memo": ""})
    await office.dm(SAM, "Done.")
    await office.shows(card, "The tool ran.")
    assert bank.paid == [("Acme\u202e", 20, "s3cret-pin", "")]

    [run] = re.findall(r"run_\w+", await office.cli("list"))
    told = await office.cli("show", run)
    assert all(part in told for part in ("cashier@1", "edited by U0ANA", "tokens in", '"amount": 20'))
    shown = [told, await office.cli("show", run, "--json"), str(office.slack.surfaces)]
    assert "s3cret-pin" not in "".join(shown)


async def test_a_lead_cannot_edit_a_small_amount_into_a_large_one(office):
    bank = Bank()
    await office.fill(ANA, await bank.serve(office, 30), "Edit", {"Amount": 3000})
    card = await office.card("amount: 3000")
    assert "Votes: 0 of 2" in card.text
    await office.slack.click(LEAD, card, "Approve")
    await office.quiet()
    assert bank.paid == []
    await office.slack.click(GUEST, card, "Approve")
    await office.dm(SAM, "Done.")
    assert [amount for _, amount, *_ in bank.paid] == [3000]


@pytest.mark.parametrize(
    ("button", "values", "told"),
    [
        ("Reject", {"Reason": "Not ours"}, "Not ours"),
        ("Respond", {"Response": "Paid in May"}, "in May"),
        ("Skip", None, "skipped"),
    ],
)
async def test_every_other_answer_keeps_the_tool_from_running_and_reaches_the_model(office, button, values, told):
    bank = Bank()
    card = await bank.serve(office, 30)
    await (office.fill(ANA, card, button, values) if values else office.slack.click(ANA, card, button))
    await office.dm(SAM, "Done.")
    assert bank.paid == [] and told in office.model.prompts[2]


async def test_a_gated_tool_waits_while_an_admin_has_paused(office):
    bank = Bank()
    card = await bank.serve(office, 30)
    await office.slack.command(ADMIN, "/sayso", "pause")
    await office.slack.click(ANA, card, "Approve")
    await office.shows(card, "Held back")
    assert bank.paid == []
    await office.slack.command(ADMIN, "/sayso", "resume")
    await office.dm(SAM, "Done.")
    assert len(bank.paid) == 1


async def test_many_failures_at_once_reach_an_admin_as_a_digest(office):
    await office.open(flow(lambda: 1 / 0), model=None)
    for _ in range(12):
        await office.run("w")
    await office.quiet()
    *cards, digest = office.slack.dms(ADMIN)
    assert len(cards) <= 5 and f"{12 - len(cards)} requests" in digest.text
    await office.slack.click(ADMIN, digest, "Review", near="failed")
    assert "Retry step" in (await office.slack.modal(ADMIN)).buttons


async def test_a_reopened_case_tells_its_agent_what_was_paid_already(office):
    def refund(amount: int):
        return "Refunded"

    agent = Agent(name="refunder", tools=[refund], interrupt_on={"refund": Gate(when=lambda args: False)})
    await office.open(flow(agent), complaints={"workflow": "w"})
    office.model.script(ToolCall("refund", {"amount": 80}), "Paid", "Nothing to do")
    await office.slack.command(SAM, "/complaint", "Broken")
    await office.dm(SAM, "Paid")
    await office.slack.command(ANA, "/sayso", "reopen 1")
    await office.dm(SAM, "Nothing to do")
    assert "Refunded" in office.model.prompts[2] and "Refunded" not in office.model.prompts[0]
