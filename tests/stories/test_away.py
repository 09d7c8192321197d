"""Nobody is called on while away, and nothing waits for them."""

import math
from datetime import datetime

from desk import with_legal

from sayso.sandbox import ADMIN, ANA, GUEST, LEAD, LEADS, SAM
from sayso.workflows.approvals.deadlines import BATCH, MOST_REDRAWS
from sayso.workflows.external.requests import ask, question

BOSS, DEPUTY = "U0BOSS", "U0DEPUTY"


def ask_as_a_program(scope, count=1):
    for number in range(count):
        ask(scope, question("ci", "default", f"Deploy {number}?", None, None), None)


async def escalations(office):
    def read(scope):
        return [detail["to"] for entry, detail in scope.tx.audit.entries() if entry.action == "escalate"]

    await office.quiet()
    return await office.server.engine.read(read)


async def test_someone_away_is_not_mentioned_even_through_a_group_until_their_time_is_over(office):
    office.slack.set_group(LEADS, [LEAD, GUEST])
    await office.open(policy={"max_reminders": 9})
    await office.sayso(ANA, "away for 3h")
    await office.sayso(LEAD, "away")
    await office.restart()
    card = await office.complain()
    assert card.mentions == {SAM, GUEST}
    for _ in range(2):
        await office.advance(hours=2)
    assert "Welcome back" in await office.sayso(LEAD, "back")
    await office.advance(hours=2)
    assert [each.mentions for each in office.slack.thread(card)] == [{GUEST}, {ANA, GUEST}, {ANA, LEADS}]
    assert "not marked as away" in await office.sayso(ANA, "back")
    assert await office.log("away", "back") == [
        *((ANA, "away", "accepted"), (LEAD, "away", "accepted")),
        *((LEAD, "back", "accepted"), (ANA, "back", "already_decided")),
    ]


async def test_a_card_does_not_notify_its_submitter_who_is_away(office):
    await office.open()
    await office.sayso(SAM, "away")
    card = await office.complain()
    assert SAM not in card.mentions and "by a colleague who is away" in card.text
    await office.slack.click(ANA, await office.slack.open_home(ANA), "Review")
    assert SAM in (await office.slack.modal(ANA)).mentions


async def test_no_new_card_notifies_someone_away_who_moved_noted_or_asked_for_it(office):
    await office.open(model=None, **with_legal(office))
    await office.complain("My lawyer will call")
    for command in ("move 1 default", "note 1 A false alarm", "close 1", "away today", "write 1 It has shipped"):
        await office.sayso(ADMIN, command)
    card = await office.card("It has shipped")
    assert card.mentions == {ANA, LEADS} and card.text.count("a colleague who is away") == 4


async def test_the_log_gives_the_end_of_an_absence_or_a_snooze_as_a_date(office):
    await office.open(model=None)
    await office.complain()
    for command in ("snooze 1 2d", "away for 2d"):
        await office.sayso(ANA, command)
    entries = await office.server.engine.store.read(lambda tx: list(tx.audit.entries()))
    ends = [detail["until"] for entry, detail in entries if entry.action in ("snooze", "away")]
    assert [round((datetime.fromisoformat(end).timestamp() - office.clock.now()) / 3600) for end in ends] == [48, 48]


async def test_their_cases_return_to_the_queue_and_they_may_still_decide(office):
    await office.open()
    card = await office.complain()
    await office.sayso(ANA, "take 1")
    await office.shows(card, "its owner")
    assert "case is back in the queue" in await office.sayso(ANA, "away until Monday")
    await office.quiet()
    assert card.mentions == {SAM, LEADS}
    assert await office.log("unassign", "escalate") == [(ANA, "unassign", "accepted")]
    await office.slack.click(ANA, card, "Approve")
    await office.sent(1)


async def test_a_day_is_read_in_the_persons_time_zone_or_else_the_teams(office):
    office.slack.people[ANA].timezone = "Pacific/Auckland"
    await office.open(policy={"hours": {"timezone": "Europe/Berlin"}})
    told = await office.sayso(ANA, "away until Monday")
    assert "until Monday" in told and "at 00:00 (Pacific/Auckland)" in told
    office.slack.faults.server_error("users.info", times=math.inf)
    assert "at 00:00 (Europe/Berlin)" in await office.sayso(ANA, "away until Monday")
    assert "Nothing was changed" in await office.sayso(LEAD, "away until 4/5")
    assert await office.server.engine.read(lambda scope: scope.tx.absences.away(scope.now)) == {ANA}


async def test_a_new_request_of_any_kind_goes_at_once_to_the_first_rung_that_is_here(office):
    for person in (BOSS, DEPUTY):
        office.slack.add_person(person)
    await office.open(policy={"escalate_to": [BOSS, DEPUTY]})
    for person in (ANA, LEAD, BOSS):
        await office.sayso(person, "away")
    card = await office.complain()
    await office.server.engine.write(ask_as_a_program)
    assert await escalations(office) == [[DEPUTY], [DEPUTY]]
    assert card.mentions == {SAM, DEPUTY} and (await office.card("Deploy")).mentions == {DEPUTY}
    assert not office.slack.dms(BOSS) and not office.slack.dms(ADMIN)
    await office.slack.click(DEPUTY, await office.card("a week late", to=DEPUTY), "Approve")
    await office.sent(1)


async def test_admins_who_are_away_are_told_only_if_all_of_them_are(office):
    office.slack.add_person(BOSS)
    await office.open(slack={"admins": [ADMIN, BOSS]}, policy={"max_reminders": 0})
    await office.complain()
    await office.sayso(BOSS, "away")
    await office.advance(hours=2)
    await office.sayso(ADMIN, "away")
    await office.advance(hours=24)
    assert await escalations(office) == [[ADMIN], [ADMIN, BOSS]]


async def test_a_quorum_escalates_only_when_those_left_and_those_who_voted_are_too_few(office):
    await office.open(policy={"quorum": 2})
    voted = await office.complain("The first")
    await office.complain("The second", to="eli@example.com")
    await office.slack.click(ANA, voted, "Approve")
    await office.sayso(ANA, "away")
    await office.advance()
    assert "are away" in (await office.card("The second", to=ADMIN)).text
    assert len(await escalations(office)) == 1 and not office.slack.thread(voted)
    await office.sayso(LEAD, "away")
    await office.advance()
    await office.card("The first", to=ADMIN)


async def test_a_submitter_who_may_not_decide_does_not_count_as_being_here(office):
    await office.open(policy={"self_approval": False})
    await office.complain("The first", by=ANA)
    await office.complain("The second", to="eli@example.com")
    await office.sayso(LEAD, "away")
    await office.advance()
    await office.card("The first", to=ADMIN)
    assert len(await escalations(office)) == 1


async def test_a_backlog_escalates_when_the_last_person_leaves_without_using_up_the_redraws(office):
    await office.open(policy={"approvers": [ANA]})
    await office.server.engine.write(lambda scope: ask_as_a_program(scope, BATCH + 10))
    await office.quiet()
    office.slack.faults.rate_limit("chat.update", retry_after=600)
    await office.sayso(ANA, "away")
    await office.dm(ADMIN, "escalated to you")
    await office.drained(lambda tx, now: tx.requests.overdue(now, 1))
    assert len(await office.log("escalate")) == BATCH + 10
    # One more is the digest.
    assert await office.server.engine.read(lambda scope: scope.tx.timing.updates_due(math.inf)) <= MOST_REDRAWS + 1
