"""Orders to close many cases, each kept until it is carried out."""

from sqlmodel import Field

from sayso.storage.table import Row, Table, json_field

# The first and the last number of each, in order and apart.
Ranges = list[list[int]]

_OPEN = "FROM runs WHERE case_number BETWEEN ? AND ? AND ended_at IS NULL"


class ClosingRow(Row):
    id: int = Field(default=0, primary_key=True)
    actor: str
    # When the admin was shown what it covers. A run that began later is left alone.
    at: float
    ranges: Ranges = json_field([])
    # The cases from this number on are dealt with.
    below: int
    # How many were closed, by their submitter. Those with none count as the admin's.
    closed: dict[str, int] = json_field({})


class ClosingTable(ClosingRow, table=True):
    __tablename__ = "closings"


class Closings(Table[ClosingRow]):
    name = "closings"
    row = ClosingRow

    def oldest(self) -> ClosingRow | None:
        return self._first("ORDER BY id")

    def open_runs(self, first: int, last: int) -> list[str]:
        """The ids of the open runs of these cases, the highest case first."""
        return [id for (id,) in self._execute(f"SELECT id {_OPEN} ORDER BY case_number DESC", [first, last])]

    def count_open(self, ranges: Ranges) -> int:
        return sum(self._execute(f"SELECT COUNT(*) {_OPEN}", each).fetchall()[0][0] for each in ranges)
