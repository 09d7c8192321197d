"""Orders to close many cases, each kept until it is carried out."""

from collections import Counter
from itertools import islice

from sqlmodel import Field

from sayso.storage.table import Row, Table, json_field

# The first and the last number of each, in order and apart.
Ranges = list[list[int]]

_OPEN = "case_number BETWEEN ? AND ? AND ended_at IS NULL"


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

    def ordered(self, actor: str, at: float) -> ClosingRow | None:
        return self._first("WHERE actor = ? AND at = ?", actor, at)

    def open_runs(self, first: int, last: int) -> list[str]:
        """The ids of the open runs of these cases, the highest case first."""
        sql = f"SELECT id FROM runs WHERE {_OPEN} ORDER BY case_number DESC"
        return [id for (id,) in self._execute(sql, [first, last])]

    def outermost(self, ranges: Ranges) -> list[str]:
        """The ids of the open runs of the lowest and the highest case that has one."""
        ids: list[str] = []
        for way, in_order in (("ASC", ranges), ("DESC", ranges[::-1])):
            sql = f"SELECT id FROM runs WHERE {_OPEN} ORDER BY case_number {way} LIMIT 1"
            ids += islice((id for each in in_order for (id,) in self._execute(sql, each).fetchall()), 1)
        return list(dict.fromkeys(ids))

    def open_by_queue(self, ranges: Ranges) -> Counter[str]:
        sql = f"SELECT queue, COUNT(*) FROM runs JOIN cases ON number = case_number WHERE {_OPEN} GROUP BY queue"
        return sum((Counter(dict(self._execute(sql, each).fetchall())) for each in ranges), Counter())
