"""What the report counts. Whatever takes `hidden` leaves out the cases that are in those queues."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from math import inf
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, literal, true
from sqlalchemy import select as select_many
from sqlalchemy.orm import aliased
from sqlmodel import and_, case, col, func, not_, or_, select

from sayso.storage.audit import RULE, DetailTable, EntryTable
from sayso.storage.cases import DEFAULT_QUEUE, CaseTable
from sayso.storage.replies import ReplyTable
from sayso.storage.requests import Receipt, RequestKind, RequestStatus, RequestTable, VoteTable
from sayso.storage.runs import EventKind, EventTable, RunTable
from sayso.storage.table import Statements

_KIND, _STATUS = col(RequestTable.kind), col(RequestTable.status)
_EARLIER = aliased(RequestTable)
# A further policy's request takes the place of an approved one, and is no edit.
_IS_EDIT = and_(
    col(RequestTable.replaces).is_not(None),
    select(_EARLIER.id)
    .where(_EARLIER.id == RequestTable.replaces, _EARLIER.status == RequestStatus.REPLACED)
    .correlate(RequestTable)
    .exists(),
)
_ITS_VOTES = select(VoteTable.id).where(VoteTable.request_id == RequestTable.id).correlate(RequestTable)
# A review is what people made of someone's work. These are none: the admins' questions about faults, asking again when
# no draft could be made, the request that an edit makes and settles in the same moment, and a rule's decision.
_IS_REVIEW = and_(
    _STATUS != RequestStatus.CANCELLED,
    _KIND.not_in([RequestKind.EFFECT, RequestKind.FAILURE]),
    or_(_STATUS != RequestStatus.REVISED, ~_ITS_VOTES.where(VoteTable.action == "retry").exists()),
    not_(and_(_IS_EDIT, RequestTable.decided_at == RequestTable.created_at)),
    or_(col(RequestTable.policy).is_not(None), ~_ITS_VOTES.where(col(VoteTable.voter).startswith(RULE)).exists()),
)
# A further policy's card follows, in the same step, the approval that was passed on to it.
_WAS_PASSED_ON = select(_EARLIER.id).where(
    _EARLIER.receipt == Receipt.PASSED_ON,
    _EARLIER.step_id == RequestTable.step_id,
    _EARLIER.id != RequestTable.id,
    col(_EARLIER.decided_at) <= RequestTable.created_at,
)
_IS_FIRST_DRAFT = and_(_KIND == RequestKind.DRAFT, ~_IS_EDIT, RequestTable.visit == 1, ~_WAS_PASSED_ON.exists())
_IS_WAITING = and_(
    col(CaseTable.waiting_since).is_not(None),
    col(CaseTable.number).in_(select(RunTable.case_number).where(col(RunTable.ended_at).is_(None))),
)


def _is_shown(hidden: Collection[str], *its_case: Any) -> ColumnElement[bool]:
    """For a row that these conditions tie to its case, if it has one."""
    if not hidden:
        return true()
    return ~select(CaseTable.number).where(col(CaseTable.queue).in_(hidden), *its_case).exists()


def _is_request_shown(hidden: Collection[str]) -> ColumnElement[bool]:
    return _is_shown(hidden, CaseTable.number == RequestTable.case_number)


def _is_reply_shown(start: float, end: float, hidden: Collection[str]) -> ColumnElement[bool]:
    is_case_shown = _is_shown(hidden, CaseTable.number == ReplyTable.case_number)
    return and_(_within(ReplyTable.at, start, end), col(ReplyTable.queue).not_in(hidden), is_case_shown)


def _within(moment: float | None, start: float, end: float) -> ColumnElement[bool]:
    return and_(col(moment) >= start, col(moment) < end)


class Sort(NamedTuple):
    """All that the report tells reviews apart by."""

    policy: str | None
    status: RequestStatus
    is_escalated: bool
    is_first_draft: bool
    # Set if one person's word settled it. Otherwise `shared_votes` has each voter's part.
    reviewer: str | None


class Waiting(NamedTuple):
    """The cases that wait for a reply, and have the same queue, owner and age."""

    queue: str
    owner: str | None
    # How many of the given ages they have passed.
    age: int
    cases: int
    oldest_since: float
    # How many have a time to reply, are due soon or later than that, and are overdue.
    timed: int
    flagged: int
    overdue: int


class Report(Statements):
    def queues(self) -> set[str]:
        """All that the figures may name, which the settings may no longer have."""
        names = self._values(select(CaseTable.queue).union(select(ReplyTable.queue)))
        return {*names, *self.skipped_mail(0, inf)}

    def first_moment(self) -> float | None:
        [moment] = self._values(select(func.min(EntryTable.at)).where(EntryTable.seq == 1))
        return None if moment is None else float(moment)

    def case_openings(self, start: float, end: float, hidden: Collection[str]) -> list[float]:
        opened = select(CaseTable.created_at).where(_within(CaseTable.created_at, start, end))
        return self._values(opened.where(col(CaseTable.queue).not_in(hidden)))

    def skipped_mail(self, start: float, end: float) -> Counter[str]:
        """By queue, from the log, which outlasts the list. Like the list, it leaves out copies of our own replies."""
        detail = select(DetailTable.detail).where(DetailTable.seq == EntryTable.seq).scalar_subquery()
        # Written into the SQL, so that the index of only these entries is used.
        is_skip = EntryTable.action == literal("skip_mail", literal_execute=True)
        rows = self._tuples(select(detail).select_from(EntryTable).where(is_skip, _within(EntryTable.at, start, end)))
        return Counter(each.get("queue", DEFAULT_QUEUE) for each in _parsed(rows) if not each.get("copy"))

    def reviews(self, start: float, end: float, hidden: Collection[str]) -> list[tuple[Sort, list[float]]]:
        """For each sort of review, the seconds that each one took."""
        is_one_persons_word = or_(RequestTable.quorum == 1, _STATUS == RequestStatus.REPLACED)
        reviews = select_many(
            col(RequestTable.decided_at) - RequestTable.created_at,
            col(RequestTable.policy),
            _STATUS,
            col(RequestTable.rung) > 0,
            _IS_FIRST_DRAFT,
            case((is_one_persons_word, col(RequestTable.voters)), else_="[]"),
        )
        reviews = reviews.where(_within(RequestTable.decided_at, start, end), _IS_REVIEW, _is_request_shown(hidden))
        seconds = defaultdict(list)
        for row in self._tuples(reviews):
            seconds[row[1:]].append(row[0])
        return [
            (Sort(policy, RequestStatus(status), is_escalated, is_first, next(iter(json.loads(voters)), None)), each)
            for (policy, status, is_escalated, is_first, voters), each in seconds.items()
        ]

    def shared_votes(self, start: float, end: float, hidden: Collection[str]) -> list[tuple[str, str, float]]:
        """Each (voter, action, seconds) on reviews that had a quorum, but for the vote that an edit carries."""
        votes = select(VoteTable.voter, VoteTable.action, col(VoteTable.at) - RequestTable.created_at).where(
            VoteTable.request_id == RequestTable.id,
            _within(RequestTable.decided_at, start, end),
            RequestTable.quorum > 1,
            _IS_REVIEW,
            _is_request_shown(hidden),
            not_(and_(_IS_EDIT, VoteTable.at == RequestTable.created_at)),
        )
        return list(self._tuples(votes))

    def tokens(self, start: float, end: float, hidden: Collection[str]) -> list[tuple[str, int, int, int]]:
        """Each (model, calls, tokens in, tokens out)."""
        is_counted = and_(EventTable.kind == EventKind.MODEL, _within(EventTable.at, start, end))
        is_shown = _is_shown(hidden, RunTable.id == EventTable.run_id, CaseTable.number == RunTable.case_number)
        totals: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
        for call in _parsed(self._tuples(select(EventTable.data).where(is_counted, is_shown))):
            total = totals[call.get("model", "unknown")]
            total[0] += 1
            total[1] += call.get("tokens_in", 0)
            total[2] += call.get("tokens_out", 0)
        return [(model, calls, sent, received) for model, (calls, sent, received) in sorted(totals.items())]

    def remarked_on(self, start: float, end: float, most: int, hidden: Collection[str]) -> list[str]:
        """The latest requests that got feedback, a reason or, if drafts, an edit. Erased ones are left out."""
        statuses = [RequestStatus.REVISED, RequestStatus.REJECTED, RequestStatus.REPLACED]
        has_remark = case(
            (_STATUS == RequestStatus.REPLACED, and_(_KIND == RequestKind.DRAFT, not_(RequestTable.erased))),
            (and_(_STATUS == RequestStatus.REVISED, _KIND == RequestKind.PLAIN), col(RequestTable.answer).is_not(None)),
            else_=_ITS_VOTES.where(col(VoteTable.note).is_not(None)).exists(),
        )
        ids = select(RequestTable.id).where(
            _within(RequestTable.decided_at, start, end), _STATUS.in_(statuses), has_remark, _is_request_shown(hidden)
        )
        return self._values(ids.order_by(col(RequestTable.decided_at).desc()).limit(most))

    def replies(self, start: float, end: float, hidden: Collection[str]) -> Iterator[tuple[Any, ...]]:
        """Each (queue, approvers as JSON, at, waiting since, reply by)."""
        columns = (ReplyTable.queue, ReplyTable.approvers, ReplyTable.at, ReplyTable.waiting_since, ReplyTable.reply_by)
        return self._tuples(select_many(*map(col, columns)).where(_is_reply_shown(start, end, hidden)))

    def words_changed(self, start: float, end: float, hidden: Collection[str]) -> Iterator[tuple[Any, ...]]:
        """Each (queue, at, words, words changed) of the replies that began as a draft."""
        rows = select(ReplyTable.queue, ReplyTable.at, ReplyTable.words, ReplyTable.words_changed)
        return self._tuples(rows.where(col(ReplyTable.words).is_not(None), _is_reply_shown(start, end, hidden)))

    def backlog(self, now: float, ages: Sequence[float], hidden: Collection[str]) -> list[Waiting]:
        since = col(CaseTable.waiting_since)
        age = case(*((since > now - seconds, n) for n, seconds in enumerate(ages)), else_=len(ages)).label("age")
        alike = (col(CaseTable.queue), col(CaseTable.owner), age)
        groups = select_many(
            *alike,
            func.count(),
            func.min(since),
            func.count(col(CaseTable.reply_by)),
            func.count().filter(col(CaseTable.due_soon_at) <= now),
            func.count().filter(col(CaseTable.reply_by) <= now),
        )
        groups = groups.where(_IS_WAITING, col(CaseTable.queue).not_in(hidden)).group_by(*alike)
        return [Waiting(*row) for row in self._tuples(groups)]

    def flagged(self, now: float, most: int, hidden: Collection[str]) -> list[int]:
        """The cases that are due soon, and then those that are overdue, each by when it is due."""
        numbers = select(CaseTable.number).where(
            col(CaseTable.due_soon_at) <= now, _IS_WAITING, col(CaseTable.queue).not_in(hidden)
        )
        reply_by = col(CaseTable.reply_by)
        return self._values(numbers.order_by(reply_by <= now, reply_by, col(CaseTable.number)).limit(most))


def _parsed(rows: Iterator[tuple[Any, ...]]) -> Iterator[dict[str, Any]]:
    """A column of JSON, a thousand at a time, which is several times faster than one by one."""
    while batch := ",".join(text or "{}" for (text,) in islice(rows, 1000)):
        yield from json.loads(f"[{batch}]")
