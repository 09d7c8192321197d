"""Which cases' time to reply needs a look."""

from sayso.storage.table import Statements


class Timing(Statements):
    def due(self, now: float, most: int) -> list[int]:
        """Urgent cases first."""
        sql = "SELECT number FROM cases WHERE check_at <= ? ORDER BY urgent DESC, check_at, number LIMIT ?"
        return [number for (number,) in self._execute(sql, [now, most])]

    def check_open_cases(self, now: float) -> None:
        is_open = "number IN (SELECT case_number FROM runs WHERE ended_at IS NULL)"
        self._execute(f"UPDATE cases SET check_at = ? WHERE {is_open}", [now])

    def flags(self, queue: str, *, since: float) -> int:
        """How many of the queue's cases without an owner were flagged since then."""
        sql = "SELECT COUNT(*) FROM cases WHERE flagged_at > ? AND queue = ? AND owner IS NULL"
        [(count,)] = self._execute(sql, [since, queue])
        return int(count)

    def updates_due(self, now: float) -> int:
        """How many messages in Slack wait to be drawn again."""
        [(count,)] = self._execute("SELECT COUNT(*) FROM posts WHERE due_at <= ? AND ts IS NOT NULL", [now])
        return int(count)
