"""Silence never approves."""

from datetime import UTC, datetime

from sayso.sandbox import ADMIN, ANA, GUEST, LEAD, LEADS, REVIEW, SAM
from sayso.workflows.engine.engine import SWEEP_SECONDS


async def test_a_stale_card_is_reminded_then_escalated_and_again_each_day(office):
    await office.open(policy={"quorum": 2})
    card = await office.complain()
    await office.slack.click(ANA, card, "Approve")
    for _ in range(2):
        await office.advance(hours=2)
    assert [reminder.mentions for reminder in office.slack.thread(card)] == [{LEADS}, {LEADS}]
    assert not office.slack.dms(ADMIN)

    await office.advance(hours=2)
    copy = await office.card("Nobody has decided", to=ADMIN)
    await office.advance(hours=23)
    assert [each for each in office.slack.dms(ADMIN) if each.buttons] == [copy]
    await office.advance(hours=1)
    copies = [each for each in office.slack.dms(ADMIN) if each.buttons]
    assert len(copies) == 2
    await office.sent(0)

    await office.slack.click(ADMIN, copy, "Approve")
    await office.sent(1)
    assert all(
        each.buttons == ["More"] and "Approved by" in each.text and "Nobody" not in each.text
        for each in (card, *copies)
    )


async def test_the_scheduler_fires_a_deadline_within_about_a_second(office):
    await office.open()
    card = await office.complain()
    await office.quiet()
    office.clock.skip(2 * 3600)
    # Nothing else sweeps here. The interval stands for the time taken, which a busy machine would stretch.
    await office.until(lambda: office.slack.thread(card))
    assert SWEEP_SECONDS <= 1


async def test_downtime_causes_one_reminder_and_the_next_interval_counts_from_it(office):
    await office.open()
    card = await office.complain()
    await office.quiet()
    await office.restart(down_for=7 * 86400)
    await office.advance(hours=0)
    await office.advance(hours=1.9)
    assert len(office.slack.thread(card)) == 1
    await office.advance(hours=0.1)
    assert len(office.slack.thread(card)) == 2


async def test_nothing_expires_before_its_escalation_is_delivered(office):
    await office.open(policy={"max_reminders": 0, "expire_after": "3h"})
    card = await office.complain()
    stale = card.copy()
    office.slack.faults.server_error("chat.postMessage", times=999)
    for _ in range(3):
        await office.advance(hours=2)
    assert "Approve" in card.buttons

    office.slack.faults.clear()
    await office.advance(seconds=60)
    await office.card(to=ADMIN)
    await office.advance(hours=1)
    assert "Expired" in card.text and "Rejected" not in card.text
    await office.slack.click(ANA, stale, "Approve")
    await office.sent(0)
    await office.dm(SAM, "Nobody answered in time")


async def test_a_ladder_admits_each_rung_only_once_it_is_reached(office):
    await office.open(policy={"approvers": [ANA], "max_reminders": 0, "escalate_to": [LEADS, GUEST]})
    card = await office.complain()
    await office.slack.click(LEAD, card, "Approve")
    await office.whisper(LEAD, "not an approver")
    await office.advance(hours=2)
    await office.card(to=LEAD)
    assert not office.slack.dms(GUEST)
    await office.advance(hours=2)
    copy = await office.card(to=GUEST)
    assert not office.slack.dms(ADMIN)
    await office.advance(hours=2)
    await office.card(to=ADMIN)
    await office.fill(GUEST, copy, "Edit", {"Reply": "From the second rung."})
    await office.sent(1)


async def test_deadlines_count_only_working_hours(office):
    await office.open(policy={"hours": {"timezone": "America/New_York"}})
    # A Friday at 16:00 there. The clocks go forward that Sunday, so Monday's 10:00 is 65 hours away, not 66.
    await office.advance(seconds=datetime(2098, 3, 7, 21, tzinfo=UTC).timestamp() - office.clock.now())
    card = await office.complain()
    await office.advance(hours=64.9)
    assert office.slack.thread(card) == []
    await office.advance(hours=0.2)
    assert len(office.slack.thread(card)) == 1


async def test_many_escalations_at_once_reach_an_admin_as_one_digest(office):
    await office.open(model=None, policy={"max_reminders": 0, "expire_after": "3h"})
    for number in range(60):
        await office.slack.command(SAM, "/complaint", f"c{number}@example.com Parcel {number} is late")
    await office.advance(hours=2)
    [digest] = office.slack.dms(ADMIN)
    assert "60 requests" in digest.text

    await office.slack.click(ADMIN, digest, "Review", near="Parcel 3 is")
    await office.slack.click(ADMIN, await office.slack.modal(ADMIN), "Approve")
    assert (await office.sent(1))[0].recipients == ["c3@example.com"]
    assert "59 requests" in digest.text
    await office.advance(hours=1.1)
    assert office.slack.dms(ADMIN) == [digest] and "all settled" in digest.text
    assert sum("Expired" in card.text for card in office.slack.messages(REVIEW)) == 59


async def test_whoever_sends_an_escalated_request_back_gets_its_next_round(office):
    await office.open(policy={"approvers": [ANA], "max_reminders": 0, "escalate_to": [LEAD]})
    await office.complain()
    await office.advance(hours=2)
    await office.fill(LEAD, await office.card(to=LEAD), "Revise", {"Feedback": "Warmer, please."})
    copy = await office.card("Round 2", to=LEAD)
    assert "sent back" in copy.text
    await office.slack.click(LEAD, copy, "Approve")
    await office.sent(1)
    assert not office.slack.dms(ADMIN)


async def test_a_round_that_an_approver_asks_for_starts_unescalated(office):
    await office.open(policy={"approvers": [ANA], "max_reminders": 0, "escalate_to": [LEAD]})
    card = await office.complain()
    await office.advance(hours=2)
    await office.fill(ANA, card, "Revise", {"Feedback": "Warmer, please."})
    await office.slack.click(LEAD, await office.card("Round 2"), "Approve")
    await office.sent(0)
    assert len(office.slack.dms(LEAD)) == 1


async def test_mistyped_addresses_are_logged_and_call_no_admin(office):
    await office.open()
    await office.slack.click(ANA, await office.complain(), "Edit")
    form = await office.slack.modal(ANA)
    for typo in ("dana@", "dana.example.com", "dana@example,com", "dana@@example.com"):
        await office.slack.submit(ANA, form, {"Customer email": typo})
    await office.sent(0)
    assert await office.log("edit", "escalate") == [(ANA, "edit", "invalid")] * 4
    assert not office.slack.dms(ADMIN)
