"""Who is away and what their leaving changes, and which snoozed cases are due back."""

from sqlmodel import Field, col, func, select, update

from sayso.storage.cases import CaseTable
from sayso.storage.requests import RequestRow, RequestStatus, RequestTable, VoteTable
from sayso.storage.runs import RunTable
from sayso.storage.table import Row, Table

_IS_PENDING = col(RequestTable.status) == RequestStatus.PENDING
# Until somebody votes, requests that share these wait for the same people.
_TERMS = ("policy", "rung", "submitter", "quorum")


class AbsenceRow(Row):
    person: str = Field(primary_key=True)
    # Without it, until they say that they are back.
    until: float | None = None


class AbsenceTable(AbsenceRow, table=True):
    __tablename__ = "absences"


class Absences(Table[AbsenceRow]):
    name = "absences"
    row = AbsenceRow

    def away(self, now: float) -> set[str]:
        return {row.person for row in self._all("WHERE until IS NULL OR until > ?", now)}

    def disown(self, person: str) -> list[int]:
        """Take all their cases from this person. Returns those that are open."""
        is_open = select(RunTable.id).where(RunTable.case_number == CaseTable.number, col(RunTable.ended_at).is_(None))
        numbers = self._values(select(CaseTable.number).where(CaseTable.owner == person, is_open.exists()))
        self._run(update(CaseTable).where(col(CaseTable.owner) == person).values(owner=None))
        return sorted(numbers)

    def examples(self) -> list[str]:
        """The id of one pending request for each set of terms."""
        terms = (RequestTable.__table__.c[name] for name in _TERMS)  # type: ignore[attr-defined]
        return self._values(select(func.min(RequestTable.id)).where(_IS_PENDING).group_by(*terms))

    def make_due(self, example: RequestRow, now: float) -> None:
        """Every pending request with its terms, and no vote."""
        alike = (RequestTable.__table__.c[name] == getattr(example, name) for name in _TERMS)  # type: ignore[attr-defined]
        has_vote = select(VoteTable.id).where(VoteTable.request_id == RequestTable.id).exists()
        self._run(update(RequestTable).where(_IS_PENDING, *alike, ~has_vote).values(due_at=now))

    def due_to_wake(self, now: float, most: int) -> list[int]:
        sql = "SELECT number FROM cases WHERE snoozed_until <= ? ORDER BY snoozed_until LIMIT ?"
        return [number for (number,) in self._execute(sql, [now, most]).fetchall()]
