"""The counts by which an operator watches the installation."""

from sayso.storage.database import Connection

_COUNTS = {
    "requests_waiting": "requests WHERE status = 'pending'",
    "outbox_depth": "posts WHERE due_at IS NOT NULL",
    "outbox_undeliverable": "posts WHERE error IS NOT NULL",
    "steps_failed": "steps WHERE status = 'failed'",
    "steps_stuck": "steps WHERE status = 'stuck'",
    "effects_unknown": "requests WHERE status = 'pending' AND kind = 'effect'",
}


class Gauges:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def read(self, now: float) -> dict[str, float]:
        counts = {name: self._execute(f"SELECT COUNT(*) FROM {rows}").fetchone()[0] for name, rows in _COUNTS.items()}
        [(oldest,)] = self._execute("SELECT MIN(created_at) FROM requests WHERE status = 'pending'")
        return {**counts, "oldest_request_age_seconds": now - oldest if oldest else 0}

    def decisions(self, after: int) -> tuple[int, list[tuple[str, str, int]]]:
        """The log's last entry, and how many of each (action, outcome) people have added to it since `after`."""
        [(last,)] = self._execute("SELECT seq FROM audit_head")
        since = "seq > ? AND request_id IS NOT NULL AND actor != 'system'"
        sql = f"SELECT action, outcome, COUNT(*) FROM audit WHERE {since} GROUP BY action, outcome"
        return last, self._execute(sql, [after]).fetchall()
