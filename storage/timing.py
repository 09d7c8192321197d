"""What keeping the cases' times asks. It is SQL, since each sweep and each row of an import runs some of it."""

from sayso.storage.ranks import NEVER, rank_of
from sayso.storage.table import Statements


class Timing(Statements):
    def has_run(self, number: int) -> bool:
        return bool(self._execute("SELECT 1 FROM runs WHERE case_number = ? LIMIT 1", [number]).fetchall())

    def follow_up_at(self, number: int) -> float | None:
        """When the case's oldest follow-up came that has no run yet."""
        [(at,)] = self._execute("SELECT MIN(at) FROM letters WHERE case_number = ? AND waiting IS NOT NULL", [number])
        return None if at is None else float(at)

    def is_any_due(self, now: float) -> bool:
        return bool(self._execute("SELECT 1 FROM cases WHERE check_at <= ? LIMIT 1", [now]).fetchall())

    def due(self, now: float, most: int) -> list[int]:
        """Urgent cases first."""
        sql = "SELECT number FROM cases WHERE check_at <= ? ORDER BY urgent DESC, check_at, number LIMIT ?"
        return [number for (number,) in self._execute(sql, [now, most])]

    def check_open_cases(self, now: float) -> None:
        is_open = "number IN (SELECT case_number FROM runs WHERE ended_at IS NULL)"
        self._execute(f"UPDATE cases SET check_at = ? WHERE {is_open}", [now])

    def move_in_line(self, run_id: str, urgent: bool, reply_by: float | None) -> None:
        """The run, its place in line and its open requests each have their own copy of these."""
        sql = "UPDATE admissions SET urgent = ?, reply_by = ? WHERE run_id = ?"
        self._execute(sql, [urgent, reply_by or NEVER, run_id])
        values = [rank_of(urgent), reply_by or NEVER, run_id]
        self._execute("UPDATE runs SET rank = ?, reply_by = ? WHERE id = ?", values)
        self._execute("UPDATE requests SET rank = ?, reply_by = ? WHERE run_id = ? AND status = 'pending'", values)

    def flags(self, queue: str, *, since: float) -> int:
        """How many of the queue's cases without an owner were flagged since then."""
        sql = "SELECT COUNT(*) FROM cases WHERE flagged_at > ? AND queue = ? AND owner IS NULL"
        [(count,)] = self._execute(sql, [since, queue])
        return int(count)

    def updates_due(self, now: float) -> int:
        """How many messages of open requests wait to be drawn again."""
        is_open = "(SELECT status FROM requests WHERE requests.id = request_id) = 'pending'"
        sql = f"SELECT COUNT(*) FROM posts WHERE due_at <= ? AND ts IS NOT NULL AND {is_open}"
        [(count,)] = self._execute(sql, [now])
        return int(count)
