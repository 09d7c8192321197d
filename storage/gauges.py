"""The counts by which an operator watches the installation."""

from sqlmodel import and_, col, func, select

from sayso.storage.admissions import AdmissionTable
from sayso.storage.audit import RULE, SYSTEM, EntryTable, HeadTable
from sayso.storage.posts import PostTable
from sayso.storage.requests import RequestKind, RequestStatus, RequestTable
from sayso.storage.steps import StepStatus, StepTable
from sayso.storage.table import Statements

_IS_PENDING = col(RequestTable.status) == RequestStatus.PENDING
_COUNTED = {
    "requests_waiting": _IS_PENDING,
    "cases_queued": ~col(AdmissionTable.admitted),
    "outbox_depth": col(PostTable.due_at).is_not(None),
    "outbox_undeliverable": col(PostTable.error).is_not(None),
    "steps_failed": col(StepTable.status) == StepStatus.FAILED,
    "steps_stuck": col(StepTable.status) == StepStatus.STUCK,
    "effects_unknown": and_(_IS_PENDING, RequestTable.kind == RequestKind.EFFECT),
}


class Gauges(Statements):
    def read(self, now: float) -> dict[str, float]:
        counts = {name: self._values(select(func.count()).where(rows))[0] for name, rows in _COUNTED.items()}
        [oldest] = self._values(select(func.min(RequestTable.created_at)).where(_IS_PENDING))
        return {**counts, "oldest_request_age_seconds": now - oldest if oldest else 0}

    def effects_unknown(self, policy: str) -> int:
        """Naming the admins' policy lets an index pass over all the other requests that wait."""
        count: int = self._values(
            select(func.count()).where(_COUNTED["effects_unknown"], RequestTable.policy == policy)
        )[0]
        return count

    def decisions(self, after: int) -> tuple[int, list[tuple[str, str, int]]]:
        """The log's last entry, and how many of each (action, outcome) people have added to it since `after`."""
        [last] = self._values(select(HeadTable.seq))
        counts = (
            select(EntryTable.action, EntryTable.outcome, func.count())
            .where(EntryTable.seq > after, col(EntryTable.request_id).is_not(None), EntryTable.actor != SYSTEM)
            .where(~col(EntryTable.actor).startswith(RULE))
            .group_by(EntryTable.action, EntryTable.outcome)
        )
        return last, list(self._tuples(counts))
