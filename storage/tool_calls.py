"""Past tool calls: those that programs have made over HTTP, for playing them again, and those in a run."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sayso.storage.runs import EventKind, Recorded
from sayso.storage.table import Statements, decode_json

# PostgreSQL's driver holds a whole result in memory.
_PAGE = 200
_NEXT_PAGE = f"""
SELECT id, requester, policy, status, voters, payload, details,
    EXISTS (SELECT 1 FROM requests AS later WHERE later.replaces = requests.id)
FROM requests
WHERE id > ? AND kind = 'tool' AND run_id IS NULL AND replaces IS NULL AND created_at >= ? AND created_at < ?
ORDER BY id LIMIT {_PAGE}
"""


class LoggedCall(NamedTuple):
    """The part of a request that matters here. Whole rows take several times as long to read."""

    id: str
    submitter: str | None
    policy: str | None
    status: str
    voters: list[str]
    # None once it is erased.
    payload: Any
    details: Any
    # Whether an edit or a further policy made another request of it.
    has_successor: bool


class ToolCalls(Statements):
    def events_of(self, run_id: str, kind: EventKind) -> list[Recorded]:
        rows = self._execute(
            "SELECT id, at, step, data FROM events WHERE run_id = ? AND kind = ? ORDER BY id", [run_id, kind]
        )
        return [Recorded(id, at, kind, step, decode_json(data)) for id, at, step, data in rows]

    def made_between(self, start: float, end: float) -> Iterator[LoggedCall]:
        """Each as its caller made it, oldest first."""
        last = ""
        while rows := self._execute(_NEXT_PAGE, [last, start, end]).fetchall():
            for id, submitter, policy, status, voters, payload, details, has_successor in rows:
                stored = decode_json(voters), decode_json(payload), decode_json(details)
                yield LoggedCall(id, submitter, policy, status, *stored, bool(has_successor))
            last = rows[-1][0]
