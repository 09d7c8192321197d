"""Saying no, and saying why."""

import pytest
from library import runner_in
from pydantic import BaseModel, Field

from sayso.sandbox import ADMIN, ANA, LEAD, SAM
from sayso.workflows import InvalidAnswer, RequestInput, RequestRejected, Workflow, interrupt
from sayso.workflows.approvals.reasons import add_reason


class Limit(BaseModel):
    approved: bool
    cap: int = Field(le=100)
    note: str = ""


async def asking(office, schema):
    def ask():
        try:
            return repr(interrupt("Go?", response_schema=schema))
        except RequestRejected:
            return "No answer"

    await office.open(Workflow(name="w", edges=[("START", ask)]), model=None)
    await office.run("w")
    return await office.card("Go?", button="Reject")


async def reason_form(office, card):
    await office.slack.click(ANA, card, "Reject")
    await office.slack.click(ANA, await office.whisper(ANA, "You can say why"), "Add a reason")
    return await office.slack.modal(ANA)


@pytest.mark.parametrize(("schema", "result"), [(bool, "False"), (int, "No answer")])
async def test_a_rejection_is_one_click_and_its_reason_can_follow_once(office, schema, result):
    form = await reason_form(office, card := await asking(office, schema))
    await office.dm(SAM, result)
    assert "Go?" in form.text
    assert (await office.slack.submit(ANA, form, {"Reason": "\u200b"})).errors
    await office.server.engine.write(lambda scope: add_reason(scope, form.spec["private_metadata"], LEAD, "Not mine"))
    await office.slack.submit(ANA, form, {"Reason": " Too dear <!channel> "})
    await office.shows(card, "Too dear")
    await office.dm(SAM, "Reason: Too dear")
    await office.slack.submit(ANA, form, {"Reason": "Second thoughts"})
    await office.quiet()
    assert card.buttons == [] and "Second thoughts" not in card.text
    outcomes = [(ANA, "invalid"), (LEAD, "not_allowed"), (ANA, "accepted"), (ANA, "already_decided")]
    assert [(actor, outcome) for actor, _, outcome in await office.log("explain")] == outcomes
    await office.cli("audit", "verify")


async def test_an_erased_request_takes_no_reason(office):
    edges = [("START", lambda: interrupt("Go?"))]
    await office.open(Workflow(name="w", edges=edges), model=None, complaints={"workflow": "w"})
    await office.slack.command(SAM, "/complaint", "dana@example.com Late")
    form = await reason_form(office, await office.card("Go?"))
    await office.quiet()
    await office.cli("erase", "dana@example.com", "--yes")
    await office.slack.submit(ANA, form, {"Reason": "Dana is a fraud"})
    assert "erased" in (await office.slack.modal(ANA)).text and b"a fraud" not in office.stored()


async def test_a_reason_can_follow_in_the_inbox(office):
    card = await asking(office, bool)
    await office.slack.click(ANA, await office.slack.open_home(ANA), "Review")
    await office.slack.click(ANA, view := await office.slack.modal(ANA), "Reject")
    await office.until(lambda: "Add a reason" in view.buttons)
    await office.slack.click(ANA, view, "Add a reason")
    await office.until(lambda: "Reason" in view.fields)
    await office.slack.submit(ANA, view, {"Reason": "Too dear"})
    await office.shows(card, "Too dear")
    assert not office.slack.modals[ANA]


@pytest.mark.parametrize(
    ("values", "result", "shown"),
    [
        ({}, "No answer", "Rejected"),
        ({"Reason": "Too dear", "Note": "Ask in May"}, "No answer", "Too dear\nnote: Ask in May"),
        ({"Cap": 5}, "Limit(approved=False, cap=5, note='')", "cap: 5"),
    ],
)
async def test_rejecting_needs_no_other_field(office, values, result, shown):
    card = await asking(office, Limit)
    assert (await office.fill(ANA, card, "Approve")).errors
    assert not (await office.fill(ANA, card, "Reject", values)).errors
    await office.dm(SAM, result)
    await office.shows(card, shown)


async def test_a_field_that_is_given_with_a_rejection_must_still_be_right(tmp_path):
    edges = [("START", lambda: RequestInput(response_schema=Limit))]
    async with runner_in(tmp_path, Workflow(name="w", edges=edges)) as runner:
        [request] = (await runner.start("w")).pending
        with pytest.raises(InvalidAnswer, match="cap"):
            await runner.resume(request.id, {"approved": False, "cap": 101}, by="ana")
        assert (await runner.resume(request.id, {"approved": False}, by="ana")).status == "cancelled"


async def test_spaces_alone_are_no_feedback_and_a_lone_surrogate_fails_nothing(office):
    def ask():
        return RequestInput(message="Good?")

    def listed(node_input):
        return [node_input]

    def read(node_input: list[str]):
        return node_input[0]

    await office.open(Workflow(name="w", edges=[("START", ask, listed, read)]), model=None)
    await office.run("w")
    await office.slack.click(ANA, await office.card("Good?"), "Revise")
    form = await office.slack.modal(ANA)
    refused = await office.slack.submit(ANA, form, {"Feedback": "   "}, unchecked=True)
    assert refused.errors == {"Feedback": "Say what should change."}
    await office.slack.submit(ANA, form, {"Feedback": "Warmer \ud83d"})
    await office.dm(SAM, "Warmer \ufffd")


async def test_a_double_click_is_told_that_it_counted(office):
    await office.open(model=None)
    card = await office.complain()
    await office.slack.click(ANA, await office.slack.open_home(ANA), "Review")
    view = await office.slack.modal(ANA)
    block = next(block for block in view.blocks if block["type"] == "actions")
    for words in ("Approved by", "counted the first time"):
        await office.slack.operate(ANA, view, block, block["elements"][0])
        await office.shows(view, words)
        assert "Not recorded" not in view.text
    block = {**block, "elements": [{**block["elements"][0], "action_id": "decide:approve"}]}
    for person, words in ((ANA, "counted the first time"), (LEAD, "nothing changed")):
        await office.slack.operate(person, card, block, block["elements"][0])
        await office.whisper(person, words)
    assert [outcome for *_, outcome in await office.log("approve")] == ["accepted", *["already_decided"] * 3]


async def test_a_hold_shows_in_the_answer_to_a_yes_wherever_it_is_given(office):
    await office.open(model=None)
    await office.slack.command(ADMIN, "/sayso", "pause")
    await office.slack.click(ANA, await office.complain("One"), "Approve")
    await office.whisper(ANA, "Sayso is paused")

    await office.fill(ANA, await office.complain("Two"), "Edit", {"Reply": "Sorry."})
    assert "Sayso is paused" in (await office.slack.modal(ANA)).text
    await office.fill(ANA, await office.complain("Three"), "Reject")
    assert not office.slack.modals[ANA]

    await office.complain("Four")
    await office.slack.click(ANA, await office.slack.open_home(ANA), "Review")
    await office.slack.click(ANA, view := await office.slack.modal(ANA), "Approve")
    await office.shows(view, "Sayso is paused")


class Explained(BaseModel):
    approved: bool
    reason: str = ""


class Tiered(BaseModel):
    approved: bool
    cap: int
    tier: str = "gold"


@pytest.mark.parametrize(
    ("schema", "typed", "told"),
    [(Explained, "Too dear", "Too dear"), (Tiered, "Card 4111 1111 1111 1111", "Card •••• •••• •••• 1111")],
)
async def test_the_submitter_hears_just_the_reason_that_was_typed(office, schema, typed, told):
    def ask():
        interrupt("Go?", response_schema=schema)

    await office.open(Workflow(name="w", edges=[("START", ask)]), model=None)
    await office.run("w")
    await office.fill(ANA, await office.card("Go?"), "Reject", {"Reason": typed})
    assert "gold" not in (await office.dm(SAM, f"Reason: {told}")).text
