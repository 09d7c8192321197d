"""The card of a call whose gate looks up facts."""

from sayso.sandbox import ADMIN, ANA, ToolCall
from sayso.workflows import Agent, Gate, Workflow, take_complaint
from sayso.workflows.complaints.erasure import erase
from sayso.workflows.complaints.targets import targets_of


async def test_the_card_shows_the_facts_and_how_they_changed_until_they_are_erased(office):
    owed, paid = {"A1": 30, "B2": 70}, []

    def refund(order: str):
        paid.append(owed[order])

    def facts(args):
        return {"amount": owed[args["order"]], "buyer": "Dana Quill"}

    gate = Gate(decisions=["approve", "edit", "reject"], facts=facts)
    agent = Agent(name="refunder", tools=[refund], interrupt_on={"refund": gate})
    await office.open(Workflow(name="w", edges=[("START", take_complaint, agent)]), complaints={"workflow": "w"})
    office.model.script(ToolCall("refund", {"order": "A1"}), "Done")
    first = await office.complain("The teapot broke")
    assert "amount: 30\nbuyer: Dana Quill" in first.text

    await office.sayso(ADMIN, "pause")
    await office.slack.click(ANA, first, "Approve")
    await office.shows(first, "Held back")
    owed["A1"] = 3000
    await office.sayso(ADMIN, "resume")
    second = await office.card("amount: 3000")
    assert "They were\namount: 30\n" in second.text
    await office.shows(first, "The facts changed before the tool ran")

    await office.fill(ANA, second, "Edit", {"Order": "B2"})
    third = await office.card("amount: 70")
    assert paid == []
    await office.slack.click(ANA, third, "Approve")
    await office.shows(third, "The tool ran.")
    assert paid == [70]

    await office.quiet()
    await office.server.engine.write(lambda scope: erase(scope, *targets_of(scope.tx, "dana@example.com")))
    await office.server.engine.store.scrub()
    await office.shows(third, "erased")
    await office.quiet()
    assert "Quill" not in "".join(message.text for message in office.slack.messages())
    assert office.database or b"Quill" not in office.stored()
