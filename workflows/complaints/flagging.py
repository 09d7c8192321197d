"""A case that is about to miss its time is marked on its card, and flagged once to whoever should act.

`cases.check_at` says when a case next needs a look: when it is due soon, when it is overdue, and when settings change.
"""

import zlib
from functools import partial

from sayso.storage.cases import CaseRow
from sayso.storage.marks import Mark
from sayso.storage.posts import PostKind
from sayso.storage.requests import RequestKind, RequestRow
from sayso.storage.runs import RunRow
from sayso.workflows.approvals.owners import reminded
from sayso.workflows.approvals.roster import ADMINS, Roster
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.timing import times_for

# Per sweep, so that a click never waits long behind one.
BATCH = 200
# Marks wait while this many open cards are to be drawn again, so that a decision is not shown behind a thousand.
MOST_UPDATES = 20
# The cases of an import or a flood all fall due together. Of those without an owner, a queue gets this many flags in
# this many seconds, and the last says that there may be more.
MOST_FLAGS, FLAG_SECONDS = 5, 600
LAST_FLAG = "last"


async def sweep_times(transactions: Transactions, queues: Queues) -> None:
    if await transactions.read(partial(_have_settings_changed, queues=queues)):
        await transactions.write(partial(_follow_settings, queues=queues))
    if await transactions.read(_is_check_due):
        await transactions.write(partial(_check_cases, queues=queues))


def _have_settings_changed(scope: Scope, queues: Queues) -> bool:
    mark = scope.tx.marks.get(Mark.TIMED)
    return (mark.number if mark else 0) != _checksum(scope.roster, queues)


def _follow_settings(scope: Scope, queues: Queues) -> None:
    scope.tx.timing.check_open_cases(scope.now)
    scope.tx.marks.set(Mark.TIMED, scope.now, _checksum(scope.roster, queues))


def _checksum(roster: Roster, queues: Queues) -> int:
    """Of all the settings that a case's times follow from. With none it is 0, and it fits PostgreSQL's integer."""
    settings = []
    for queue in queues:
        if queue.urgent or queue.reply_within:
            policy = roster.policy(queue.policy)
            hours = dict(policy.hours or {}) if policy else {}
            # A set has another order in each process.
            ordered = [sorted(value) if isinstance(value, frozenset) else value for value in hours.values()]
            settings.append(repr((queue.name, queue.urgent, queue.reply_within, ordered)))
    return zlib.crc32("".join(settings).encode()) >> 1


def _is_check_due(scope: Scope) -> bool:
    return scope.tx.timing.is_any_due(scope.now) and _has_room(scope) and not scope.awaits_resume


def _has_room(scope: Scope) -> bool:
    return scope.tx.timing.updates_due(scope.now) < MOST_UPDATES


def _check_cases(scope: Scope, queues: Queues) -> None:
    for number in scope.tx.timing.due(scope.now, BATCH):
        case = scope.tx.cases[number]
        if _check(scope, queues[case.queue], case) and not _has_room(scope):
            break


def _check(scope: Scope, queue: Queue, case: CaseRow) -> bool:
    """Returns whether a card is to be drawn again."""
    tx, run = scope.tx, scope.tx.runs.of_case(case.number)[-1]
    times = times_for(scope.roster, queue, case.waiting_since)
    has_changed = any(getattr(case, name) != value for name, value in times.items())
    is_open = run.ended_at is None
    # Then it has had its flag, or was one of too many.
    was_seen_soon = case.check_at == case.reply_by
    to_come = (moment for moment in (times["due_soon_at"], times["reply_by"]) if moment and moment > scope.now)
    tx.cases.update(case, **times, check_at=next(to_come, None) if is_open else None)
    if not is_open:
        return False
    if has_changed:
        tx.timing.move_in_line(run.id, case.urgent, case.reply_by)

    soon_at = case.due_soon_at
    is_soon = soon_at is not None and soon_at <= scope.now
    # An earlier flag was for another wait, or another deadline.
    if is_soon and not was_seen_soon and (case.flagged_at or 0) < (soon_at or 0):
        _flag(scope, queue, case, run)
    marked = tx.requests.pending(run.id) if is_soon or has_changed else []
    for request in marked:
        tx.posts.refresh(request.id, scope.now)
    return bool(marked)


def _flag(scope: Scope, queue: Queue, case: CaseRow, run: RunRow) -> None:
    """In the thread of its card. If it has none yet, where that will go."""
    tx, policy = scope.tx, scope.roster.policy(queue.policy)
    earlier = 0 if case.owner else tx.timing.flags(case.queue, since=scope.now - FLAG_SECONDS)
    if earlier >= MOST_FLAGS:
        return
    asked = (each for each in tx.requests.pending(run.id) if each.policy != ADMINS)
    people = reminded(scope, next(asked, None) or _request_to_come(queue, case))
    tx.cases.update(case, flagged_at=scope.now)
    scope.log("flag", run, detail={"to": people})
    about = {"run_id": run.id, "details": {"to": people, "reason": LAST_FLAG if earlier + 1 == MOST_FLAGS else None}}
    if card := tx.posts.latest_card(run.id):
        scope.post_in_thread(PostKind.DUE_SOON, card, **about)
    elif channel := (policy and policy.channel) or scope.roster.channel:
        scope.post(PostKind.DUE_SOON, channel, **about)


def _request_to_come(queue: Queue, case: CaseRow) -> RequestRow:
    """What the queue will ask, as far as it decides who is called on. It is never stored."""
    return RequestRow(
        id="",
        kind=RequestKind.DRAFT,
        created_at=0,
        case_number=case.number,
        submitter=case.submitter,
        policy=queue.policy,
    )
