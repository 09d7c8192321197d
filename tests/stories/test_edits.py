"""What an edited draft says to its editor, and to the next approver."""

import pytest

from sayso.sandbox import ANA, LEAD
from sayso.workflows import Event, Workflow, review_reply, take_complaint


def check_on(card):
    return card.text.partition("Check")[2].partition("To:")[0]


async def test_an_edit_keeps_the_warnings_that_still_hold(office):
    await office.open(policy={"quorum": 2})
    office.model.script("Dear [Name], take $1, $2, $3, $4 or $500 at https://pay.example.")
    first = await office.complain()
    warned = check_on(first)
    await office.fill(ANA, first, "Edit", {"Customer email": "dana@example.org"})
    second = await office.card("dana@example.org")
    assert "[Name]" in warned and check_on(second) == warned
    assert "earlier version" in second.text and "previous round" not in second.text

    await office.fill(LEAD, second, "Edit", {"Reply": "Dear Dana, take $500 and my own $7."})
    still = check_on(await office.card("my own"))
    assert "$500" in still and not any(gone in still for gone in ("[Name]", "pay.example", "$7"))


@pytest.mark.parametrize(
    ("reply", "is_warned"), [("Hello, we are sorry and we will soon", True), ("Hi, we are sorry.", False)]
)
async def test_a_draft_that_was_cut_off_is_marked_until_its_end_is_changed(office, reply, is_warned):
    def write():
        return Event(state={"draft": "Hi, we are sorry and we will soon", "problem": "It was cut off."})

    edges = [("START", take_complaint, write, review_reply)]
    await office.open(Workflow(name="w", edges=edges), policy={"quorum": 2}, complaints={"workflow": "w"})
    await office.fill(ANA, await office.complain(), "Edit", {"Reply": reply})
    assert ("It was cut off." in (await office.card("Votes: 1")).text) == is_warned


async def test_an_editor_is_warned_of_each_new_placeholder_and_may_send_it_anyway(office):
    await office.open()
    await office.fill(ANA, await office.complain(), "Edit", {"Reply": "Dear [Name], sorry."})
    form = await office.slack.modal(ANA)
    assert "The placeholder [Name] is not filled in" in form.text and form.fields["Reply"] == "Dear [Name], sorry."
    await office.slack.submit(ANA, form, {"Reply": "Dear Dana, press [OK]."})
    assert "The placeholder [OK]" in form.text
    await office.sent(0)

    await office.slack.submit(ANA, form)
    [mail] = await office.sent(1)
    assert "press [OK]" in mail.body


async def test_feedback_with_a_lone_surrogate_gets_its_next_round(office):
    await office.open()
    card = await office.complain()
    assert (await office.fill(ANA, card, "Revise", {"Feedback": " \u200b "})).errors
    await office.slack.submit(ANA, await office.slack.modal(ANA), {"Feedback": "Warmer \ud83d\x00"})
    second = await office.card("Round 2")
    assert "Warmer \ufffd" in second.text and "previous round" in second.text
