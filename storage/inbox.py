"""What the inbox lists. Each query has an index, so a long history does not slow it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from sqlalchemy import CompoundSelect, Select, asc, desc
from sqlalchemy.orm import aliased
from sqlmodel import col, func, or_, select, union, union_all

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


class Page(NamedTuple):
    ids: list[str]
    total: int


class Bucket(NamedTuple):
    """The pending requests of one policy on one rung. Their submitters aside, the same people may decide them all."""

    policy: str | None
    rung: int
    size: int
    example_id: str


class Inbox(Statements):
    def buckets(self) -> list[Bucket]:
        by = (col(RequestTable.policy), col(RequestTable.rung))
        rows = self._tuples(select(*by, func.count(), func.min(RequestTable.id)).where(_IS_PENDING).group_by(*by))
        return [Bucket(*row) for row in rows]

    def waiting_on(self, person: str, buckets: Sequence[tuple[Bucket, bool]], skip: int, most: int) -> Page:
        """The requests in these buckets, escalated first and then oldest first.

        The flag says whether the person's own count too. One that has their vote is left out, unless the votes
        differ and so one of them has to change.
        """
        on_it = VoteTable.request_id == RequestTable.id
        needs_their_vote = or_(
            RequestTable.quorum == 1,
            ~select(VoteTable.id).where(on_it, VoteTable.voter == person).exists(),
            select(func.count(col(VoteTable.id))).where(on_it).scalar_subquery() >= RequestTable.quorum,
        )

        def inside(bucket: Bucket, own_too: bool) -> "Select[str, float]":
            rows = _REQUESTS.where(_IS_PENDING, RequestTable.policy == bucket.policy, RequestTable.rung == bucket.rung)
            if not own_too:
                rows = rows.where(col(RequestTable.submitter).is_distinct_from(person))
            return rows.where(needs_their_vote)

        escalated = [inside(bucket, own_too) for bucket, own_too in buckets if bucket.rung]
        others = [inside(bucket, own_too) for bucket, own_too in buckets if not bucket.rung]
        return self._page([union_all(*part) for part in (escalated, others) if part], skip, most)

    def submitted_by(self, person: str, skip: int, most: int) -> Page:
        """The person's runs, and their requests that have no run: open ones first, and then newest first.

        A case is listed once, by its latest run.
        """
        later = aliased(RunTable)
        has_later = select(later.id).where(
            later.case_number == RunTable.case_number, col(later.created_at) > RunTable.created_at
        )
        # Few cases have several runs. Finding those first spares a look-up for every run of a long history.
        case = col(RunTable.case_number)
        with_several = select(case).where(case.is_not(None)).group_by(case).having(func.count() > 1)
        earlier = select(RunTable.id).where(case.in_(with_several.correlate(None)), has_later.exists()).correlate(None)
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
        return self._page([_RUNS.where(_IS_OPEN)], skip, most)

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
