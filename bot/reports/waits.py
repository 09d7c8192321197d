"""The figures of customers' waits, as plain data: those that a reply ended, and those that go on."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import chain
from math import inf
from typing import NamedTuple

from sayso.bot.reports.figures import Data, iso, share, spread
from sayso.bot.reports.periods import DAY, Period, midnight
from sayso.storage.cases import CaseRow
from sayso.storage.report import Waiting
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.timing import deadline

MOST_FLAGGED = 10


class Age(NamedTuple):
    key: str
    label: str
    below_hours: float


AGES = (
    Age("under_1h", "Under 1 h", 1),
    Age("1h_to_4h", "1\N{EN DASH}4 h", 4),
    Age("4h_to_24h", "4\N{EN DASH}24 h", 24),
    Age("1d_to_3d", "1\N{EN DASH}3 d", 72),
    Age("over_3d", "Over 3 d", inf),
)


@dataclass
class _Replies:
    """Those of one queue that the same people approved."""

    queue: str
    # None stands for a colleague's own answer.
    approvers: list[str | None]
    sent: int = 0
    # How long each wait was that they ended, how many of those had a time to reply, and how many kept it.
    seconds: list[float] = field(default_factory=list)
    timed: int = 0
    in_time: int = 0


def gather_waits(scope: Scope, queues: Queues, period: Period, hidden: Collection[str]) -> Data:
    """Replies count in the period in which they were sent. The backlog is today's, whatever the period."""
    tx, replies = scope.tx, _replies_in(scope, queues, period, hidden)
    backlog = tx.report.backlog(scope.now, [age.below_hours * 3600 for age in AGES[:-1]], hidden)
    flagged = [_flagged(tx.cases[number], scope.now) for number in tx.report.flagged(scope.now, MOST_FLAGGED, hidden)]

    def of_queue(name: str) -> Data:
        its = (each for each in replies if each.queue == name), (each for each in backlog if each.queue == name)
        return {"queue": name, **_figures(*its)}

    def of_person(person: str | None) -> Data:
        theirs = (each for each in replies if person in each.approvers)
        return {"person": person, **_figures(theirs, (each for each in backlog if each.owner == person))}

    names = [*queues.names, *sorted({each.queue for each in replies} | {each.queue for each in backlog})]
    people = {person for each in replies for person in each.approvers} | {each.owner for each in backlog}
    every = _figures(replies, backlog)
    return {
        "replies": every["replies"],
        "backlog": every["backlog"] | {"flagged": flagged},
        "queues": [of_queue(name) for name in dict.fromkeys(names) if name not in hidden],
        "people": [of_person(person) for person in sorted(people, key=lambda person: (not person, person))],
    }


def _replies_in(scope: Scope, queues: Queues, period: Period, hidden: Collection[str]) -> list[_Replies]:
    groups: dict[tuple[str, str], _Replies] = {}
    timed = {queue.name: queue for queue in queues if queue.reply_within}
    rows = scope.tx.report.replies(midnight(period.first), midnight(period.last + DAY), hidden)
    for queue, approvers, at, since, reply_by in rows:
        if not (group := groups.get((queue, approvers))):
            group = groups[queue, approvers] = _Replies(queue, json.loads(approvers) or [None])
        group.sent += 1
        if since is None:
            continue
        group.seconds.append(at - since)
        # A reply from before its queue had a time is held to today's.
        if reply_by is None and queue in timed:
            reply_by = deadline(scope.roster, timed[queue], since)
        if reply_by is not None:
            group.timed += 1
            group.in_time += at <= reply_by
    return list(groups.values())


def _figures(replies: Iterable[_Replies], backlog: Iterable[Waiting]) -> Data:
    return {"replies": _reply_figures(list(replies)), "backlog": _backlog_figures(list(backlog))}


def _reply_figures(groups: list[_Replies]) -> Data:
    timed = sum(group.timed for group in groups)
    return {
        "sent": sum(group.sent for group in groups),
        "waits": sum(len(group.seconds) for group in groups),
        **spread(chain.from_iterable(group.seconds for group in groups)),
        "timed": timed,
        "in_time": share(sum(group.in_time for group in groups), timed),
    }


def _backlog_figures(groups: list[Waiting]) -> Data:
    return {
        "waiting": sum(group.cases for group in groups),
        "oldest_since": iso(min(group.oldest_since for group in groups)) if groups else None,
        "ages": {age.key: sum(group.cases for group in groups if group.age == n) for n, age in enumerate(AGES)},
        "timed": sum(group.timed for group in groups),
        "due_soon": sum(group.flagged - group.overdue for group in groups),
        "overdue": sum(group.overdue for group in groups),
    }


def _flagged(case: CaseRow, now: float) -> Data:
    assert case.reply_by
    return {
        "case": case.number,
        "queue": case.queue,
        "owner": case.owner,
        "reply_by": iso(case.reply_by),
        "overdue": case.reply_by <= now,
    }
