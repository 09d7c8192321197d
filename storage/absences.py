"""Who is away."""

from sqlmodel import Field

from sayso.storage.table import Row, Table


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
