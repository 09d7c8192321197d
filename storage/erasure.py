"""Removing personal text. Who did what, and when, stays."""

from collections.abc import Hashable

from sayso.storage.database import Connection
from sayso.storage.posts import POSTS_DUE
from sayso.storage.table import decode_json, encode_json

_BLANK_REQUESTS = (
    "UPDATE requests SET message = NULL, payload = NULL, answer = NULL, response_schema = NULL, interrupt_id = NULL, "
    "decisions = '[]', details = '{\"erased\":true}'"
)
_KEPT_OF_EVENTS = ("request", "by", "status", "tool", "model", "tokens_in", "tokens_out")


class Erasure:
    def __init__(self, connection: Connection, signals: set[Hashable]) -> None:
        self._execute, self._signals = connection.execute, signals

    def old_runs(self, before: float, most: int) -> list[str]:
        """Runs that ended before then, in no case that was open since."""
        sql = (
            "SELECT id FROM runs AS old WHERE erased_at IS NULL AND ended_at < ? AND NOT EXISTS ("
            "SELECT 1 FROM runs WHERE case_number = old.case_number AND (ended_at IS NULL OR ended_at >= ?)) LIMIT ?"
        )
        return [id for (id,) in self._execute(sql, [before, before, most])]

    def old_requests(self, before: float, most: int) -> list[str]:
        """Requests without a run that were closed before then. One that was edited goes with its replacement."""
        sql = (
            "SELECT id FROM requests WHERE run_id IS NULL AND decisions != '[]' AND decided_at < ? "
            "AND status != 'replaced' LIMIT ?"
        )
        return [id for (id,) in self._execute(sql, [before, most])]

    def blank_case(self, number: int) -> None:
        self._execute("UPDATE cases SET customer = NULL WHERE number = ?", [number])
        self._forget("run_id IS NULL AND case_number = ?", number)

    def blank_run(self, run_id: str, now: float) -> None:
        blank = "input = NULL, output = NULL, error = NULL, state = '{}', writers = '{}'"
        self._execute(f"UPDATE runs SET {blank}, erased_at = ? WHERE id = ?", [now, run_id])
        for id, data in self._execute("SELECT id, data FROM events WHERE run_id = ?", [run_id]).fetchall():
            kept = {key: value for key, value in decode_json(data).items() if key in _KEPT_OF_EVENTS}
            self._execute("UPDATE events SET data = ? WHERE id = ?", [encode_json(kept), id])
        self._execute("UPDATE effects SET name = '', about = NULL, result = NULL WHERE run_id = ?", [run_id])
        self._execute("DELETE FROM files WHERE run_id = ?", [run_id])
        self._blank_requests("run_id = ?", run_id)
        self._forget("run_id = ?", run_id)
        self._redraw("run_id = ?", run_id, now)

    def blank_request(self, request_id: str, now: float) -> None:
        self._blank_requests("id = ?", request_id)
        self._forget("run_id IS NULL AND request_id = ?", request_id)
        self._redraw("request_id = ?", request_id, now)

    def _blank_requests(self, where: str, key: object) -> None:
        self._execute(f"{_BLANK_REQUESTS} WHERE {where}", [key])
        ids = f"SELECT id FROM requests WHERE {where}"
        self._execute(f"UPDATE votes SET answer = NULL, note = NULL WHERE request_id IN ({ids})", [key])

    def _forget(self, where: str, key: object) -> None:
        """Without its salt, an entry's digest says nothing about the text."""
        self._execute(f"DELETE FROM audit_details WHERE seq IN (SELECT seq FROM audit WHERE {where})", [key])

    def _redraw(self, where: str, key: object, now: float) -> None:
        self._execute(f"UPDATE posts SET revision = revision + 1, due_at = ? WHERE {where}", [now, key])
        self._signals.add(POSTS_DUE)
