"""What the inbox lists. Each query has an index, so a long history does not slow it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, CompoundSelect, Select, asc, case, desc
from sqlalchemy import select as select_many
from sqlalchemy.orm import aliased
from sqlmodel import and_, col, func, or_, select, union, union_all

from sayso.storage.cases import CaseTable
from sayso.storage.ranks import Rank
from sayso.storage.requests import Receipt, RequestStatus, RequestTable, VoteTable
from sayso.storage.runs import RunStatus, RunTable
from sayso.storage.steps import StepTable
from sayso.storage.table import Statements

# Each list is a query for (id, created_at).
_Listed: TypeAlias = "Select[str, float] | CompoundSelect[str, float]"
_REQUESTS = select(RequestTable.id, RequestTable.created_at)
_RUNS = select(RunTable.id, RunTable.created_at)
_IS_PENDING = col(RequestTable.status) == RequestStatus.PENDING
_IS_OPEN = col(RunTable.ended_at).is_(None)
_IN_ORDER = (
    col(RequestTable.rank),
    col(RequestTable.reply_by),
    col(RequestTable.created_at),
    col(RequestTable.case_number),
    col(RequestTable.id),
)
# How many requests without a case, such as an agent's, stand on the first page however many cases are urgent.
_KEPT_IN_SIGHT = 2


class Page(NamedTuple):
    ids: list[str]
    total: int


class Bucket(NamedTuple):
    """The pending requests of one policy on one rung. Their submitters aside, the same people may decide them all."""

    policy: str | None
    rung: int
    size: int
    example_id: str


# The buckets that a person may decide, each with whether that holds for their own requests too.
Open: TypeAlias = Sequence[tuple[Bucket, bool]]


class Inbox(Statements):
    def buckets(self) -> list[Bucket]:
        by = (col(RequestTable.policy), col(RequestTable.rung))
        rows = self._tuples(select(*by, func.count(), func.min(RequestTable.id)).where(_IS_PENDING).group_by(*by))
        return [Bucket(*row) for row in rows]

    def waiting_on(self, person: str, buckets: Open, now: float, skip: int, most: int) -> list[str]:
        """A page of the requests in these buckets that are not snoozed.

        Urgent cases come first, then what has no case, then other cases, and last those of a colleague. Each of these
        goes by its time to reply, then escalated first, then oldest first.
        """
        its_case = select(CaseTable.number).where(CaseTable.number == RequestTable.case_number)
        is_awake = ~its_case.where(col(CaseTable.snoozed_until) > now).exists()
        # An escalation is meant to reach beyond the owner.
        is_taken = and_(RequestTable.rung == 0, its_case.where(col(CaseTable.owner) != person).exists())
        ids = self._first_in(person, buckets, skip + most, is_awake, ~is_taken)
        ids += self._first_in(person, buckets, skip + most - len(ids), is_awake, is_taken)
        kept = self._first_in(person, buckets, _KEPT_IN_SIGHT, col(RequestTable.rank) == Rank.NO_CASE.value)
        if not set(kept) <= set(ids[:most]):
            ids = [id for id in ids if id not in kept]
            ids[most - len(kept) : most - len(kept)] = kept
        return ids[skip : skip + most]

    def _first_in(self, person: str, buckets: Open, most: int, *conditions: ColumnElement[bool]) -> list[str]:
        """Each bucket is read only as far as needed, in the order of its index."""
        found = []
        for bucket, own_too in buckets if most else ():
            rows = select_many(*_IN_ORDER).where(_open_to(person, [(bucket, own_too)]), *conditions)
            for rank, reply_by, created_at, number, id in self._tuples(rows.order_by(*_IN_ORDER).limit(most)):
                found.append((rank, reply_by, not bucket.rung, created_at, number or 0, id))
        return [id for *_, id in sorted(found)[:most]]

    def count(self, person: str, buckets: Open) -> int:
        """How many requests wait on the person or are snoozed."""
        count: int = self._values(select(func.count()).where(_open_to(person, buckets)))[0] if buckets else 0
        return count

    def snoozed(self, person: str, buckets: Open, now: float) -> list[str]:
        """The requests that would wait on the person, by when they wake."""
        if not buckets:
            return []
        cases = select(CaseTable.number).where(col(CaseTable.snoozed_until) > now)
        runs = select(RunTable.id).where(col(RunTable.case_number).in_(cases))
        wakes = select(CaseTable.snoozed_until).where(CaseTable.number == RequestTable.case_number).scalar_subquery()
        # Inside a CASE, the buckets cannot tempt the database to start with all the requests that wait.
        is_theirs = case((_open_to(person, buckets), 1)) == 1
        rows = select(RequestTable.id).where(col(RequestTable.run_id).in_(runs), is_theirs)
        return self._values(rows.order_by(wakes, RequestTable.id))

    def submitted_by(self, person: str, skip: int, most: int) -> Page:
        """The person's runs, and their requests that have no run: open ones first, and then newest first.

        A case is listed once, by its latest run.
        """
        later = aliased(RunTable)
        has_later = select(later.id).where(
            later.case_number == RunTable.case_number, col(later.created_at) > RunTable.created_at
        )
        # Few cases have several runs. Finding those first spares a look-up for every run of a long history.
        number = col(RunTable.case_number)
        with_several = select(number).where(number.is_not(None)).group_by(number).having(func.count() > 1)
        earlier = (
            select(RunTable.id).where(number.in_(with_several.correlate(None)), has_later.exists()).correlate(None)
        )
        runs = _RUNS.where(RunTable.submitter == person)
        requests = _REQUESTS.where(RequestTable.submitter == person, col(RequestTable.run_id).is_(None))
        is_closed = col(RequestTable.status).not_in([RequestStatus.PENDING, RequestStatus.REPLACED])
        still_open = union_all(runs.where(_IS_OPEN), requests.where(_IS_PENDING))
        closed = union_all(runs.where(~_IS_OPEN, col(RunTable.id).not_in(earlier)), requests.where(is_closed))
        return self._page([still_open, closed], skip, most, newest_first=True)

    def troubled_runs(self, skip: int, most: int) -> Page:
        """The open runs that failed, are stuck, or are being tried again, such as with the model or the mail server."""
        retrying = select(RequestTable.run_id).where(RequestTable.receipt == Receipt.RETRYING)
        failing = select(StepTable.run_id).where(col(StepTable.due_at).is_not(None), StepTable.attempts > 0)
        is_stopped = col(RunTable.status).in_([RunStatus.FAILED, RunStatus.STUCK])
        troubles = (is_stopped, col(RunTable.id).in_(retrying), col(RunTable.id).in_(failing))
        return self._page([union(*(_RUNS.where(_IS_OPEN, trouble) for trouble in troubles))], skip, most)

    def open_runs(self, skip: int, most: int) -> Page:
        """Urgent cases first, then those nearest their time, then the oldest."""
        runs = select(RunTable.id).where(_IS_OPEN)
        in_order = runs.order_by(col(RunTable.rank), col(RunTable.reply_by), col(RunTable.created_at), RunTable.id)
        [total] = self._values(select(func.count()).where(_IS_OPEN))
        return Page(self._values(in_order.limit(most).offset(skip)), total)

    def _page(self, parts: Sequence[_Listed], skip: int, most: int, *, newest_first: bool = False) -> Page:
        """A page of the parts one after another, each by age."""
        direction = desc if newest_first else asc
        ids: list[str] = []
        total = 0
        for rows in parts:
            [count] = self._values(select(func.count()).select_from(rows.subquery()))
            if len(ids) < most and skip < total + count:
                ids += self._values(
                    rows.order_by(direction("created_at"), direction("id"))
                    .limit(most - len(ids))
                    .offset(max(skip - total, 0))
                )
            total += count
        return Page(ids, total)


def _open_to(person: str, buckets: Open) -> ColumnElement[bool]:
    """A request that has the person's vote is left out, unless the votes differ and so one of them has to change."""
    on_it = VoteTable.request_id == RequestTable.id
    needs_their_vote = or_(
        RequestTable.quorum == 1,
        ~select(VoteTable.id).where(on_it, VoteTable.voter == person).exists(),
        select(func.count(col(VoteTable.id))).where(on_it).scalar_subquery() >= RequestTable.quorum,
    )
    not_their_own = col(RequestTable.submitter).is_distinct_from(person)
    inside = (
        and_(RequestTable.policy == bucket.policy, RequestTable.rung == bucket.rung, own_too or not_their_own)
        for bucket, own_too in buckets
    )
    return and_(_IS_PENDING, or_(*inside), needs_their_vote)
