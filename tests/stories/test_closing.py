"""A case that needs no reply can be closed, alone or with many."""

import pytest
from desk import choose, press, receive

from sayso.bot.slack.listeners.cases.closing_many import ranges_in
from sayso.sandbox import ADMIN, ANA, GUEST, SAM
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.desk.closings import order_closing
from sayso.workflows.complaints.intake.complaint import Complaint


async def open_many(office, count, **how):
    intake, complaints = office.server.intake, [Complaint(f"Row {n}", f"c{n}@example.org") for n in range(count)]
    await office.server.engine.write(lambda scope: [intake.open(scope, each, **how) for each in complaints])


async def preview_of(office, numbers):
    await office.sayso(ADMIN, f"close {numbers}")
    return await office.whisper(ADMIN, "Nothing is closed yet")


async def still_open(office):
    runs = await office.server.engine.store.read(lambda tx: list(tx.runs.oldest_first()))
    return sorted(run.case_number for run in runs if run.ended_at is None)


async def test_a_closed_case_sends_nothing_is_no_rejection_and_can_be_reopened(office):
    await office.open(model=None)
    card = await office.complain("Thanks, all is well")
    stale = card.copy()
    assert "Only someone" in await office.sayso(GUEST, "close 1")
    assert "Case 1 is closed" in (await choose(office, ANA, card, "Close case")).text
    await office.slack.click(ANA, stale, "Approve")
    await office.sent(0)
    assert "needing no reply" in card.text and "eject" not in card.text + (await office.dm(SAM, "closed by")).text
    assert "closed already" in await office.sayso(ANA, "close 1")
    assert ("U0ANA", "reject", "accepted") not in await office.log()

    await office.sayso(ANA, "reopen 1")
    assert await office.card("Thanks, all is well") is not card


async def test_a_case_that_is_being_drafted_gets_no_card_once_closed(office):
    office.model.hold()
    await office.open()
    await receive(office, "Thanks!")
    await office.until(lambda: office.model.prompts)
    await office.sayso(ANA, "close 1")
    office.model.release()
    await office.quiet()
    assert office.slack.messages() == [] and await still_open(office) == []


async def test_nobody_closes_a_follow_up_that_they_cannot_have_read(office):
    await office.open()
    _, first = await receive(office, "Thanks!")
    stale = (await office.card()).copy()
    await office.slack.click(ANA, stale, "More")
    menu = await office.slack.modal(ANA)
    office.model.hold()
    await receive(office, "Now it has caught fire", In_Reply_To=first)
    for command in ("close 1", "spam 1"):
        assert "has written again" in await office.sayso(ADMIN, command)
    office.model.release()
    await office.card("caught fire")
    await press(office, menu, "Close case")
    assert "Nothing was done" in menu.text and await still_open(office) == [1]
    await office.slack.click(ADMIN, stale, "More")
    assert "has moved on" in (await office.slack.modal(ADMIN)).text
    assert "Case 1 is closed" in await office.sayso(ANA, "close 1")


async def test_the_review_modal_follows_what_is_done_behind_more(office):
    await office.open(model=None)
    for number in (1, 2):
        await office.complain(f"Parcel {number} is late", to=f"c{number}@example.com")
    await office.slack.click(ANA, await office.slack.open_home(ANA), "Review", near="Parcel 1")
    review = await office.slack.modal(ANA)
    for label, then in (("Take", "its owner"), ("Close case", "Parcel 2"), ("Spam", "Nothing more is waiting")):
        await office.slack.click(ANA, review, "More")
        [menu] = await office.until(lambda: office.slack.modals[ANA][1:])
        await press(office, menu, label)
        await office.shows(review, then)
        await office.slack.cancel(ANA, menu)


async def test_a_case_stays_open_while_nobody_knows_whether_its_reply_left(office):
    office.mailbox.drop_after_data()
    await office.open(model=None)
    _, first = await receive(office, "The lid is cracked")
    await office.slack.click(ANA, await office.card(), "Approve")
    question = await office.card(button="Mark sent", to=ADMIN)
    await receive(office, "Hello?", In_Reply_To=first)
    for command in ("close 1", "spam 1"):
        assert "cannot be closed until" in await office.sayso(ADMIN, command)
    await office.slack.click(ADMIN, await preview_of(office, "1-9"), "Close 1 case")
    await office.dm(ADMIN, "Still open: 1")
    await office.slack.click(ADMIN, question, "Mark sent")
    await office.card("Hello?")


async def test_an_admin_closes_many_after_seeing_what_that_covers(office):
    await office.open(model=None, complaints={"max_open_imports": 1})
    await open_many(office, 130, imported=True, submitter=SAM)
    card = await office.card("Row 0")
    assert "Only an admin" in await office.sayso(ANA, "close 1-130")
    preview = await preview_of(office, "1-60, 62-999999999999")
    assert "Row 0" in preview.text and "Row 129" in preview.text and len(await still_open(office)) == 130

    await open_many(office, 1, imported=True)
    for _ in range(2):
        await office.slack.click(ADMIN, preview, "Close 129 cases")
    await office.dm(ADMIN, "Closed 129 cases")
    await office.shows(card, "closed by")
    await office.card("Row 60")
    await office.quiet()
    assert await still_open(office) == [61, 131]
    [told] = office.slack.dms(SAM)
    assert "129 of your cases" in told.text and len(office.slack.messages()) == 2
    assert len(await office.log("close")) == 129


async def test_an_order_to_close_many_outlasts_a_restart(office):
    await office.open(model=None, complaints={"max_open_imports": 1})
    await open_many(office, 120, imported=True)
    await office.server.engine.write(lambda scope: order_closing(scope, [[1, 120]], scope.now, ADMIN))
    await office.restart()
    await office.dm(ADMIN, "Closed 120 cases")
    assert await still_open(office) == []


@pytest.mark.parametrize(
    ("typed", "ranges"),
    [
        ("12-480", [[12, 480]]),
        ("Cases #12 \u2013 #480.", [[12, 480]]),
        ("`12 to 14, 20 and 15`", [[12, 15], [20, 20]]),
        ("7,9 3..5;4", [[3, 5], [7, 7], [9, 9]]),
    ],
)
def test_numbers_are_read_as_people_type_them(typed, ranges):
    assert ranges_in(typed) == ranges


@pytest.mark.parametrize("typed", ["480-12", "1-100,000", "1.000-2.000", "12 not 13", "1-2-3", "1 " * 51])
def test_numbers_that_could_mean_something_else_close_nothing(typed):
    with pytest.raises(SaysoError, match="Nothing was closed"):
        ranges_in(typed)
