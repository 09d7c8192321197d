"""A vote counts for as long as its voter may decide."""

from pydantic import BaseModel

from sayso.sandbox import ADMIN, ANA, GUEST, LEAD
from sayso.workflows import RequestInput, Workflow


class Note(BaseModel):
    why: str


async def serve_with(office, *approvers):
    await office.stop()
    await office.open(model=None, policy={"approvers": list(approvers), "quorum": 2})
    await office.quiet()


async def test_a_removed_approvers_vote_leaves_the_card_and_the_count(office):
    await serve_with(office, ANA, LEAD)
    card = await office.complain()
    await office.slack.click(ANA, card, "Approve")
    await office.shows(card, "1 of 2")
    await serve_with(office, GUEST, LEAD)
    assert "0 of 2" in card.text
    await office.slack.click(LEAD, card, "Approve")
    await office.sent(0)
    await office.slack.click(GUEST, card, "Approve")
    await office.sent(1)
    assert {LEAD, GUEST} <= card.mentions and ANA not in card.mentions
    assert len(await office.log("approve")) == 3


async def test_a_vote_that_comes_back_into_force_leaves_no_request_stuck(office):
    await serve_with(office, ANA, LEAD)
    card = await office.complain()
    await office.slack.click(ANA, card, "Approve")
    await serve_with(office, GUEST, LEAD)
    await office.slack.click(LEAD, card, "Approve")
    await serve_with(office, ANA, LEAD)
    await office.sent(0)
    assert "vote again" in card.text
    await office.slack.click(LEAD, card, "Approve")
    await office.sent(1)
    assert await office.log("approve") == [(by, "approve", "accepted") for by in (ANA, LEAD, LEAD)]
    assert not office.slack.dms(ADMIN)


async def test_a_first_answer_pushes_no_question_off_its_card(office):
    def ask():
        return RequestInput(message="word " * 1560 + "THE END", response_schema=Note)

    await office.open(Workflow(name="w", edges=[("START", ask)]), model=None, policy={"quorum": 2})
    await office.run("w")
    await office.fill(ANA, card := await office.card(button="Answer"), "Answer", {"Why": "because " * 200})
    await office.shows(card, "1 of 2")
    await office.slack.click(LEAD, card, "Answer")
    assert "THE END" in card.text and "because" in (await office.slack.modal(LEAD)).text
