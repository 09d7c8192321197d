"""The line in which a case's run waits its turn to be drafted, and the places of those whose turn has come."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sqlmodel import Field

from sayso.storage.table import Row, Table, sparse_index

# The signal that a case may have no more need of its place.
PLACE_FREE = "place free"
_WAITS = "admitted = FALSE"
_IN_ORDER = "reply_by, since, id"
_RUN = "SELECT 1 FROM runs WHERE runs.id = admissions.run_id AND ended_at IS NULL"
_CARD = "SELECT 1 FROM posts WHERE posts.run_id = admissions.run_id AND kind = 'card' AND part = 0"
# A run that failed, is stuck or is held has no use for its place. Nor has one whose card Slack refuses.
_NEEDS_PLACE = f"""NOT EXISTS ({_CARD} AND ts IS NOT NULL) AND (
    EXISTS ({_RUN} AND status = 'running' AND decision_id IS NULL) OR EXISTS ({_CARD} AND error IS NULL))"""


class AdmissionRow(Row):
    """A run, until its card is posted. An imported one stays until it has ended."""

    id: int = Field(default=0, primary_key=True)
    run_id: str = Field(index=True)
    queue: str
    # Who or what brought it: its submitter, a mailbox or the imports.
    source: str
    imported: bool
    urgent: bool
    # As the case had them when the run was stored, so that one index puts the line in order.
    reply_by: float
    since: float
    admitted: bool = False
    # Set for as long as it has a place.
    placed_at: float | None = None


class AdmissionTable(AdmissionRow, table=True):
    __tablename__ = "admissions"
    __table_args__ = (
        sparse_index(
            "admissions",
            *("urgent", "imported", "queue", "reply_by", "since", "id", "source"),
            where=_WAITS,
            name="ix_admissions_waiting",
        ),
        sparse_index("admissions", "id", where="admitted = TRUE", name="ix_admissions_admitted"),
    )


class Line(NamedTuple):
    urgent: bool
    imported: bool
    queue: str
    size: int


class Admissions(Table[AdmissionRow]):
    name = "admissions"
    row = AdmissionRow

    def insert(self, row: AdmissionRow) -> None:
        """Like `add`, but without asking for its number, which an import would pay for with each row."""
        self._insert(vars(row) | {"id": None})

    def is_anyone_waiting(self) -> bool:
        return bool(self._execute(f"SELECT 1 FROM admissions WHERE {_WAITS} LIMIT 1").fetchall())

    def heads(self, *, urgent: bool, imported: bool, without: Collection[str] = ()) -> Iterator[AdmissionRow]:
        """The first in line of each queue, passing over these sources."""
        clause = f"WHERE {_WAITS} AND urgent = ? AND imported = ? AND queue > ?{' AND source != ?' * len(without)}"
        queue = ""
        while head := self._first(f"{clause} ORDER BY queue, {_IN_ORDER}", urgent, imported, queue, *without):
            queue = head.queue
            yield head

    def placed(self) -> list[AdmissionRow]:
        return self._all(f"WHERE admitted = TRUE AND placed_at IS NOT NULL AND {_NEEDS_PLACE}")

    def open_imports(self) -> dict[str, int]:
        """By queue, how many were admitted and have not ended."""
        sql = f"SELECT queue, COUNT(*) FROM admissions WHERE admitted = TRUE AND imported AND EXISTS ({_RUN})"
        return dict(self._execute(f"{sql} GROUP BY queue").fetchall())

    def free_all_but(self, placed: Collection[AdmissionRow]) -> None:
        kept = ", ".join(str(row.id) for row in placed) or "0"
        others = f"admitted = TRUE AND id NOT IN ({kept})"
        self._execute(f"DELETE FROM admissions WHERE {others} AND NOT (imported AND EXISTS ({_RUN}))")
        self._execute(f"UPDATE admissions SET placed_at = NULL WHERE {others} AND placed_at IS NOT NULL")

    def leave(self, run_id: str) -> None:
        """For a run that has ended before its turn."""
        self._execute(f"DELETE FROM admissions WHERE run_id = ? AND {_WAITS}", [run_id])

    def waiting(self) -> list[Line]:
        sql = f"SELECT urgent, imported, queue, COUNT(*) FROM admissions WHERE {_WAITS} GROUP BY 1, 2, 3"
        return [Line(bool(urgent), bool(imported), queue, size) for urgent, imported, queue, size in self._execute(sql)]

    def first_cases(self, lines: Collection[Line], most: int) -> list[int]:
        """The numbers of the cases at the front of these lines."""
        sql = f"""SELECT NOT urgent, imported, {_IN_ORDER}, (SELECT case_number FROM runs WHERE runs.id = run_id)
            FROM admissions WHERE {_WAITS} AND urgent = ? AND imported = ? AND queue = ? ORDER BY {_IN_ORDER} LIMIT ?"""
        rows = [row for line in lines for row in self._execute(sql, [line.urgent, line.imported, line.queue, most])]
        return [row[-1] for row in sorted(rows)[:most]]
