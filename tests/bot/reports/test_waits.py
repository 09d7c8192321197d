"""How long customers wait: the figures, the flag, and who sees which."""

import json
import time
from datetime import datetime
from email.utils import formatdate
from importlib import import_module
from zoneinfo import ZoneInfo

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import MetaData, Table, create_engine

from sayso.bot.reports import read_period, report_on
from sayso.bot.reports.page import render_page
from sayso.sandbox import ADMIN, ANA, GUEST, LEAD
from sayso.workflows.complaints.erasure import Target, erase
from sayso.workflows.complaints.flagging import MOST_FLAGS
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.complaints.intake.incoming import CustomerMail, MachineMail
from sayso.workflows.complaints.intake.skipped import skip

HOUR = 3600
# No reminder comes in the way.
PATIENT = {"approvers": [ANA, LEAD], "remind_every": "30d"}
TIMED = {"policy": PATIENT, "complaints": {"reply_within": "4h"}}
WITH_LEGAL = {
    "policy": PATIENT | {"approvers": [ANA]},
    "policies": {"seniors": PATIENT | {"approvers": [LEAD]}},
    "queues": {"legal": {"policy": "seniors", "words": ["lawyer"], "reply_within": "2h", "urgent": True}},
}


async def report(office, **options):
    await office.quiet()
    queues = office.server.intake.queues
    return await office.server.engine.read(lambda s: report_on(s, queues, read_period("all", s.now), **options))


async def waits(office):
    """In whole hours, the wait that each reply ended."""
    await office.quiet()
    rows = await office.server.engine.store.read(lambda tx: sorted(tx.report.replies(0, 1e12, ()), key=lambda r: r[2]))
    return [since and round((at - since) / HOUR) for _, _, at, since, _ in rows]


async def approve(office, text, by=ANA):
    await office.quiet()
    await office.slack.click(by, await office.card(text), "Approve")
    await office.quiet()


async def writes(office, text, thread="a"):
    """A mail from the customer, who answers their own first mail."""
    first = f"<{thread}@example.com>"
    is_new = not await office.server.engine.store.read(lambda tx: tx.mails.named([first]))
    mail = CustomerMail(
        digest=text,
        complaint=read_complaint(text, f"{thread}@example.com"),
        original=text,
        message_id=first if is_new else f"<{abs(hash(text))}@example.com>",
        ancestors=() if is_new else (first,),
    )
    await office.server.engine.write(lambda scope: office.server.intake.take_mail(scope, mail))
    await office.quiet()


def flags(office):
    every = [each for card in office.slack.messages() for each in (card, *office.slack.thread(card))]
    return [each.text for each in every if "its time to reply" in each.text]


async def test_a_wait_runs_from_the_oldest_unanswered_message_whatever_happens_to_the_drafts(office):
    await office.open(**WITH_LEGAL)
    await writes(office, "The lid broke")
    await office.advance(hours=1)
    await office.fill(ANA, await office.card("The lid broke"), "Revise", {"Feedback": "Warmer"})
    await office.advance(hours=1)
    await writes(office, "Hello, anyone?")
    await office.fill(ANA, await office.card("Hello, anyone?"), "Reject", {"Reason": "A slip"})
    await office.advance(hours=1)
    assert (await report(office))["backlog"]["waiting"] == 0

    await office.sayso(ANA, "reopen 1")
    await office.sayso(ANA, "snooze 1 1h")
    await office.advance(hours=1)
    await office.sayso(ANA, "move 1 legal")
    await office.advance(hours=1)
    assert (await report(office))["backlog"]["ages"]["4h_to_24h"] == 1
    await approve(office, "Hello, anyone?", by=LEAD)
    await office.advance(hours=9)
    await writes(office, "It leaks now")
    await office.advance(hours=1)
    await approve(office, "It leaks now", by=LEAD)
    await office.advance(hours=9)
    await office.sayso(LEAD, "write 1 The part has shipped")
    assert (await report(office))["backlog"]["waiting"] == 0
    await approve(office, "", by=LEAD)

    assert await waits(office) == [5, 1, None]
    found = await report(office)
    assert [(row["queue"], row["replies"]["sent"]) for row in found["queues"]] == [("legal", 3), ("default", 0)]
    assert (found["replies"]["waits"], found["replies"]["in_time"]) == (2, {"count": 1, "share": 0.5})
    await office.server.engine.write(lambda scope: erase(scope, Target("case", 1)))
    assert await report(office) == found | {"remarks": []}


async def test_a_closed_case_waits_no_more_is_no_rejection_and_starts_afresh(office):
    await office.open(**TIMED)
    await writes(office, "Thanks!")
    await office.sayso(ANA, "close 1")
    await office.advance(hours=20)
    found = await report(office)
    assert (found["backlog"]["waiting"], found["reviews"], flags(office)) == (0, 0, [])

    await writes(office, "Now it leaks")
    await office.advance(hours=1)
    await approve(office, "Now it leaks")
    assert await waits(office) == [1]


async def test_a_bounce_is_no_reply_and_the_wait_goes_on(office):
    await office.open(policy=PATIENT)
    await writes(office, "The lid broke")
    await office.advance(hours=1)
    await approve(office, "The lid broke")
    bounce = MachineMail(digest="b", reason="a bounce", bounced=(office.mailbox.mails[0].message["Message-ID"],))
    await office.server.engine.write(lambda scope: office.server.intake.take_mail(scope, bounce))
    assert await waits(office) == []

    await office.advance(hours=2)
    await writes(office, "I have heard nothing")
    await approve(office, "I have heard nothing")
    assert await waits(office) == [3]


async def test_a_colleagues_answer_ends_the_wait_when_it_was_sent(office, account, mail):
    await account.open(email={"sent_folder": "Sent"}, policy=PATIENT)
    await account.deliver(first := mail())
    await office.advance(hours=5)
    headers = {"sender": "support@example.com", "to": "dana@example.com"}
    answer = mail("It is on its way.", answers=first, date=formatdate(office.clock.now() - 3 * HOUR), **headers)
    await account.deliver(answer, folder="Sent", after=61)

    found = await report(office)
    assert await waits(office) == [2] and found["backlog"]["waiting"] == 0
    assert "Answered by mail: 1 sent · median 2 h" in await office.sayso(ANA, "report")
    assert await filled_in_afresh(office) == [5]


async def filled_in_afresh(office):
    """The waits as the migration reads them from what earlier releases stored."""
    await office.stop()
    engine = create_engine(
        (office.database or f"sqlite:///{office.file}").replace("postgresql:", "postgresql+psycopg:")
    )
    with engine.begin() as connection, Operations.context(MigrationContext.configure(connection)):
        connection.exec_driver_sql("DELETE FROM replies")
        connection.exec_driver_sql("UPDATE cases SET waiting_since = NULL, reply_by = NULL, due_soon_at = NULL")
        table = Table("replies", MetaData(), autoload_with=connection)
        import_module("sayso.storage.migrations.versions.0005_desk")._fill_in_waits(table)
    engine.dispose()
    await office.start()
    return await waits(office)


async def test_cases_from_earlier_releases_count_and_are_held_to_todays_time(office):
    await office.open(policy=PATIENT)
    await writes(office, "Voided")
    await writes(office, "Reopened", "b")
    await writes(office, "Still waiting", "c")
    await office.advance(hours=2)
    await writes(office, "Voided by this")
    await office.fill(ANA, await office.card("Reopened"), "Reject", {"Reason": "A slip"})
    await office.advance(hours=1)
    await approve(office, "Voided by this")
    await office.sayso(ANA, "reopen 2")
    await office.advance(hours=2)
    await approve(office, "Reopened", by=LEAD)
    await writes(office, "Once more")
    await office.advance(hours=1)
    await approve(office, "Once more")
    await office.server.engine.write(lambda scope: erase(scope, Target("case", 1)))
    assert await waits(office) == [3, 5, 1]

    office.configure(**TIMED)
    assert await filled_in_afresh(office) == [3, 5, 1]
    found = await report(office)
    in_time = {row["person"]: row["replies"]["in_time"]["share"] for row in found["people"]}
    assert in_time == {ANA: 1, LEAD: 0, None: None} and found["backlog"]["ages"]["4h_to_24h"] == 1


async def test_the_time_to_reply_counts_only_working_hours(office):
    friday = datetime(2031, 1, 3, 16, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
    office.clock.skip(friday - office.clock.now())
    await office.open(**TIMED | {"policy": PATIENT | {"hours": {"timezone": "Europe/Berlin"}}})
    await office.complain("One")
    await office.complain("Two", to="kim@example.com")
    await office.advance(hours=66)
    assert flags(office) == []
    await approve(office, "Case 1")
    await office.advance(hours=1.5)
    assert ["Case 2 is about to miss" in each for each in flags(office)] == [True]
    await office.advance(hours=1)
    await approve(office, "Two")
    assert await waits(office) in ([66, 68], [66, 69])
    assert (await report(office))["replies"]["in_time"] == {"count": 1, "share": 0.5}


async def test_a_case_is_flagged_once_before_it_is_late_to_its_owner_or_to_those_who_are_here(office):
    await office.open(**TIMED)
    owned, other = await office.complain("Owned"), await office.complain("Nobody's", to="kim@example.com")
    await office.sayso(LEAD, "take 1")
    await office.sayso(LEAD, "snooze 1 2d")
    await office.advance(hours=2.9)
    assert flags(office) == [] and "reply due" in owned.text

    await office.advance(hours=0.2)
    first, second = flags(office)
    assert LEAD in first and ANA not in first and "snoozed" in first and LEAD in second and ANA in second
    assert "Due soon" in other.text
    await office.sayso(LEAD, "away until Monday")
    await office.complain("Later", to="max@example.com")
    await office.restart()
    await office.advance(hours=3.1)
    *_, third = flags(office)
    assert len(flags(office)) == 3 and ANA in third and LEAD not in third and "Overdue" in other.text
    flagged = (await report(office))["backlog"]["flagged"]
    assert [(each["case"], each["overdue"]) for each in flagged] == [(3, False), (1, True), (2, True)]


async def test_a_flag_does_not_wait_for_closed_cards_to_be_redrawn(office, monkeypatch):
    monkeypatch.setattr("sayso.workflows.complaints.flagging.MOST_UPDATES", 1)
    await office.open(model=None, **TIMED)
    await office.complain("Thanks")
    await office.complain("Broken", to="kim@example.com")
    await office.quiet()
    office.slack.faults.rate_limit("chat.update", retry_after=4 * HOUR)
    await office.sayso(ANA, "close 1")
    await office.until(lambda: office.slack.calls_to("chat.update"))
    await office.server.skip(3.1 * HOUR)
    await office.until(lambda: flags(office))


async def test_an_import_that_falls_due_at_once_causes_no_storm(office):
    await office.open(policy=PATIENT, complaints={"reply_within": "4h", "max_open_imports": 2})

    def take_in(scope):
        for n in range(40):
            office.server.intake.open(scope, read_complaint(f"Row {n}", f"c{n}@example.com"), imported=True)

    await office.server.engine.write(take_in)
    await office.card("Row 1")
    await office.advance(hours=3.5)
    await office.advance(hours=1)
    said = flags(office)
    assert len(said) == MOST_FLAGS and sum("no card yet" in each for each in said) == MOST_FLAGS - 2
    assert sum("Other cases may be due soon" in each for each in said) == 1
    assert "Due soon or overdue: the first 10 of 40" in await office.sayso(ANA, "report")

    office.configure(policy=PATIENT, complaints={"urgent": True, "max_open_imports": 2})
    await office.restart()
    await office.advance(seconds=1)
    [line] = await office.server.engine.store.read(lambda tx: tx.admissions.waiting())
    assert (line.urgent, line.size) == (True, 38)


async def test_open_cases_follow_changed_settings_and_sent_replies_keep_their_verdict(office):
    await office.open(**TIMED)
    await office.complain("Answered")
    card = await office.complain("Unanswered", to="kim@example.com")
    await office.advance(hours=2)
    await approve(office, "Answered")

    office.configure(policy=PATIENT, complaints={"reply_within": "1h", "urgent": True})
    await office.restart()
    await office.advance(seconds=1)
    assert "Overdue" in card.text and "Urgent" in card.text and len(flags(office)) == 1
    assert (await report(office))["replies"]["in_time"]["share"] == 1

    office.configure(policy=PATIENT)
    await office.restart()
    await office.advance(seconds=1)
    assert "due" not in card.text and "Urgent" not in card.text
    assert (await report(office))["backlog"]["overdue"] == 0


async def test_an_approver_sees_nothing_of_another_queue_in_any_figure(set_zone, office):
    # It is morning there, so the reports' period stays the same as the clock moves on.
    set_zone(f"AAA{time.gmtime().tm_hour - 6}")
    await office.open(**WITH_LEGAL | {"policies": WITH_LEGAL["policies"] | {"money": {"approvers": [GUEST]}}})
    await office.complain("The lid broke")
    await approve(office, "The lid broke")
    before, hers = await office.sayso(ANA, "report"), await report(office, only=["default"])

    await office.fill(LEAD, await office.complain("My lawyer calls", to="a@example.com"), "Revise", {"Feedback": "No"})
    await approve(office, "Round 2", by=LEAD)
    await office.complain("My lawyer waits", to="b@example.com")
    robot = MachineMail(digest="r", reason="list mail")
    await office.server.engine.write(
        lambda s: skip(s, robot, "list mail", uid=1, keeps_attachments=False, queue="legal")
    )
    await office.advance(hours=1.6)
    assert await office.sayso(ANA, "report") == before and "legal" not in before
    assert await report(office, only=["default"]) == hers
    assert "Cases opened: 0" in await office.sayso(GUEST, "report")
    for words in ("Cases opened: 3", "Mails skipped: 1", "Case 3 · legal · due", "legal: 1 sent", "1 due soon"):
        assert words in await office.sayso(ADMIN, "report")
    assert [row["queue"] for row in json.loads(await office.cli("report", "--json"))["queues"]] == ["legal", "default"]

    # A queue that has left the settings counts as the strictest.
    office.configure(**WITH_LEGAL | {"queues": {"law": WITH_LEGAL["queues"]["legal"]}})
    await office.restart()
    assert await office.sayso(ANA, "report") == before
    assert "legal: 1 sent" in await office.sayso(LEAD, "report")


async def test_a_second_policys_card_is_no_second_first_draft_and_both_approvers_are_credited(office):
    await office.open(complaints={"policy_over": {"100": "leads"}}, policies={"leads": {"approvers": [ADMIN]}})
    office.model.script("We will refund €500.")
    await office.complain()
    await approve(office, "€500")
    await approve(office, "€500", by=ADMIN)
    found = await report(office)
    assert (found["reviews"], found["first_drafts"], found["replies"]["sent"]) == (2, 1, 1)
    assert {row["person"]: row["replies"]["sent"] for row in found["people"]} == {ANA: 1, ADMIN: 1}


@pytest.mark.parametrize("settings", [{}, WITH_LEGAL], ids=["small", "desk"])
async def test_only_a_team_that_uses_queues_times_or_owners_reads_of_them(office, settings):
    await office.open(**settings)
    by = LEAD if settings else ANA
    await office.complain("My lawyer calls")
    await approve(office, "My lawyer calls", by)
    await office.complain("My lawyer waits", to="kim@example.com")
    if settings:
        await office.sayso(LEAD, "take 2")
    page = render_page(await report(office)).partition("<body>")[2]
    for shown in (await office.cli("report"), await office.sayso(ADMIN, "report"), page):
        assert "Replies by person" in shown and "Backlog" in shown
        assert {word in shown.lower() for word in ("queue", "in time", "owner")} == {bool(settings)}
