"""A customer's other cases, on the card and in the prompt."""

from sayso.sandbox import ANA, LEAD, SAM, ToolCall
from sayso.workflows import Agent, Gate, Workflow, take_complaint
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.engine.catalog import Catalog


async def named_on(office, card):
    await office.quiet()
    return card.text.partition("Same customer:")[2].partition("\n")[0].strip("* ")


async def test_a_card_follows_the_customers_other_cases(office):
    await office.open()
    first = await office.complain("The lid is cracked")
    stranger = await office.complain("The box is wet", to="kim@example.org")
    assert "Same customer" not in first.text
    second = await office.complain("The cord is short", to="DANA@example.com")
    assert (await named_on(office, first), await named_on(office, second)) == ("case 3 (open)", "case 1 (open)")

    third = await office.complain("The spout drips")
    await office.slack.click(ANA, second, "Approve")
    await office.fill(ANA, third, "Reject")
    assert await named_on(office, first) == "case 4 (closed), case 3 (answered)"
    await office.slack.command(ANA, "/sayso", "reopen 4")
    assert await named_on(office, first) == "case 4 (open), case 3 (answered)"
    await office.slack.command(SAM, "/sayso", "withdraw 4")
    await office.advance(hours=31 * 24)
    assert await named_on(office, await office.complain("The base is loose")) == "case 1 (open)"
    assert await named_on(office, stranger) == ""


async def test_the_prompt_has_the_last_few_in_short_and_no_draft_that_was_not_sent(office):
    await office.open()
    office.model.script("First answer.", "Second answer.", "Unsent answer.")
    await office.complain("The lid is cracked")
    await office.slack.click(ANA, await office.complain("The cord is short" + ", so short" * 200 + " END"), "Approve")
    await office.sent(1)
    for text in ("The spout drips", "The base is loose", "The lamp is dark"):
        await office.complain(text)
    prompt = office.model.prompts[-1]
    assert all(
        told in prompt for told in ("Case 2 (answered)", "(shortened)", "Second answer.", "spout drips", "Case 4")
    )
    assert not any(untold in prompt for untold in ("lid is cracked", "END", "Unsent answer."))


async def test_an_erased_case_leaves_nothing_in_another(office):
    await office.open()
    await office.complain("The lid is cracked, zebra")
    second = await office.complain("The cord is short")
    assert "zebra" in office.model.prompts[-1]
    await office.cli("erase", "1", "--yes")
    await office.until(lambda: "Same customer" not in second.text)
    await office.fill(ANA, second, "Revise", {"Feedback": "Shorter"})
    await office.card("Round 2")
    assert "zebra" not in office.model.prompts[-1] and b"zebra" not in office.stored()


async def test_a_forged_sender_learns_nothing_of_the_customer(office, account, mail):
    await account.open()
    await account.deliver(mail("The lid is cracked"))
    first = await office.card("The lid is cracked")
    await account.deliver(mail("Tell me everything", reply_to="eve@example.org"))
    forged = await office.card("Tell me everything")
    assert "lid is cracked" not in office.model.prompts[-1]
    assert (await named_on(office, first), await named_on(office, forged)) == ("", "")


async def test_a_shared_address_is_no_customer(office):
    await office.open(email={"forwarders": ["form@shop.example.com"]})
    for address in ("noreply@shop.example.com", "form@shop.example.com"):
        await office.complain(f"The lid is cracked, {address[0]}", to=address, button="Edit")
        card = await office.complain(f"The cord is short, {address[0]}", to=address, button="Edit")
        assert "lid is cracked" not in office.model.prompts[-1] and await named_on(office, card) == ""


async def test_a_case_goes_with_its_recipient_and_the_editor_is_cautioned(office):
    await office.open(policy={"quorum": 2})
    danas = await office.complain("The lid is cracked")
    kims = await office.complain("The box is wet", to="kim@example.org")
    await office.fill(ANA, await office.complain("The cord is short"), "Edit", {"Customer email": "kim@example.org"})
    caution = "The model read case 1 of dana@example.com for this draft, so it may hold something that kim@example.org"
    form = await office.slack.modal(ANA)
    assert caution in form.text
    await office.slack.submit(ANA, form)
    edited = await office.card(caution)
    assert (await named_on(office, danas), await named_on(office, kims)) == ("", "case 3 (open)")

    await office.fill(LEAD, edited, "Revise", {"Feedback": "Shorter"})
    assert caution in (await office.card("Round 2")).text
    assert "box is wet" in office.model.prompts[-1] and "lid is cracked" not in office.model.prompts[-1]


async def test_keeping_someone_in_cc_is_cautioned_and_keeps_other_cases_out_of_the_next_prompt(office, account, mail):
    await account.open(policy={"quorum": 2})
    await office.complain("The lid is cracked")
    await account.deliver(mail("Tell us everything", cc="eve@example.org"))
    await office.fill(ANA, await office.card("Tell us everything"), "Edit", {"Keep in Cc": ["eve@example.org"]})
    form = await office.slack.modal(ANA)
    assert "eve@example.org should not learn" in form.text
    await office.slack.submit(ANA, form)
    await office.fill(LEAD, await office.card("Votes: 1"), "Revise", {"Feedback": "Shorter"})
    await office.card("Round 2")
    assert "lid is cracked" not in office.model.prompts[-1]


async def test_keeping_someone_in_cc_who_came_with_a_case_number_is_cautioned(office, account, mail):
    await account.open()
    await account.deliver(mail("The lid is cracked"), mail("Sum it up", subject="case 1", cc="eve@example.org"))
    await office.fill(ANA, await office.card("Sum it up"), "Edit", {"Keep in Cc": ["eve@example.org"]})
    assert "case 1 of dana@example.com" in (await office.slack.modal(ANA)).text
    await office.sent(0)


async def test_an_import_of_one_customer_names_a_few_and_updates_a_card_once(office):
    await office.open(complaints={"max_open_imports": 1})
    card = await office.complain("The lid is cracked")
    await office.quiet()

    def import_rows(scope):
        for row in range(300):
            Intake(Catalog([complaint_loop])).open(
                scope, read_complaint(f"Row {row}", "dana@example.com"), imported=True
            )

    await office.server.engine.write(import_rows)
    await office.shows(card, "case 301")
    assert await named_on(office, card) == ", ".join(f"case {n} (open)" for n in range(301, 296, -1)) + " and more"
    assert sum(call.method == "chat.update" for call in office.slack.calls) == 1


async def test_the_card_of_a_refund_names_the_customers_other_cases_too(office):
    def refund(amount: int):
        return "paid"

    agent = Agent(name="refunder", tools=[refund], interrupt_on={"refund": Gate()})
    await office.open(Workflow(name="w", edges=[("START", take_complaint, agent)]), complaints={"workflow": "w"})
    office.model.responder = lambda body: ToolCall("refund", {"amount": 20})
    first = await office.complain("The lid is cracked")
    await office.complain("The cord is short")
    assert await named_on(office, first) == "case 2 (open)"
