"""Reads across many runs, for the inbox and the report. Each has an index, so a long history does not slow it."""

import sqlite3
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from sayso.storage.requests import RequestTable
from sayso.storage.runs import EventTable, RunTable
from sayso.storage.table import Row, sparse_index

for _table, _columns, _where in (
    (RequestTable, ("policy", "rung", "created_at", "requester", "quorum", "id"), "status = 'pending'"),
    (RequestTable, ("requester",), "requester IS NOT NULL AND run_id IS NULL"),
    (RequestTable, ("receipt",), "receipt = 'retrying'"),
    (RequestTable, ("decided_at",), None),
    (RequestTable, ("decided_at", "quorum"), "quorum > 1"),
    (RunTable, ("starter", "created_at", "ended_at", "id"), None),
    (RunTable, ("status", "created_at", "id"), "ended_at IS NULL"),
    (EventTable, ("at", "data"), "kind = 'model'"),
):
    _name = str(_table.__tablename__)
    Row.metadata.tables[_name].append_constraint(sparse_index(_name, *_columns, where=_where))

_IN_PERIOD = "decided_at >= :start AND decided_at < :end"
# A review is what people made of someone's work. These are none: the admins' questions about faults, asking again when
# no draft could be made, and the request that an edit makes and settles in the same moment.
_IS_REVIEW = """
    status != 'cancelled' AND kind NOT IN ('effect', 'failure')
    AND (status != 'revised' OR NOT EXISTS (SELECT 1 FROM votes WHERE request_id = requests.id AND action = 'retry'))
    AND NOT (replaces IS NOT NULL AND decided_at = created_at)
"""


class Page(NamedTuple):
    ids: list[str]
    total: int


class Queue(NamedTuple):
    """The pending requests of one policy on one rung. Their requesters aside, the same people may decide them all."""

    policy: str | None
    rung: int
    size: int
    example_id: str


class Sort(NamedTuple):
    """All that the report tells reviews apart by."""

    policy: str | None
    status: str
    is_escalated: bool
    is_first_draft: bool
    # Set if one person's word settled it. Otherwise `shared_votes` has each voter's part.
    reviewer: str | None


class Overview:
    def __init__(self, connection: sqlite3.Connection, signals: set[Hashable]) -> None:
        self._execute = connection.execute

    def queues(self) -> list[Queue]:
        sql = "SELECT policy, rung, COUNT(*), MIN(id) FROM requests WHERE status = 'pending' GROUP BY policy, rung"
        return [Queue(*row) for row in self._execute(sql)]

    def waiting_on(self, person: str, queues: Sequence[tuple[Queue, bool]], skip: int, most: int) -> Page:
        """The requests in these queues, escalated first and then oldest first.

        The flag says whether the person's own count too. One that has their vote is left out, unless the votes
        differ and so one of them has to change.
        """
        if not queues:
            return Page([], 0)
        rows = f"""
            WITH mine (policy, rung, own) AS (VALUES {", ".join(["(?, ?, ?)"] * len(queues))})
            SELECT id, mine.rung, created_at FROM mine
            CROSS JOIN requests ON requests.policy IS mine.policy AND requests.rung = mine.rung
            WHERE status = 'pending' AND (own OR requester IS NOT ?) AND (
                quorum = 1
                OR NOT EXISTS (SELECT 1 FROM votes WHERE request_id = requests.id AND voter = ?)
                OR (SELECT COUNT(*) FROM votes WHERE request_id = requests.id) >= quorum
            )
        """
        mine = [value for queue, own in queues for value in (queue.policy, queue.rung, own)]
        return self._page(rows, [*mine, person, person], "rung = 0, created_at", skip, most)

    def submitted_by(self, person: str, skip: int, most: int) -> Page:
        """The person's runs, and their requests that have no run: open ones first, and then newest first."""
        rows = """
            SELECT id, created_at, ended_at FROM runs WHERE starter = ?
            UNION ALL
            SELECT id, created_at, decided_at FROM requests
            WHERE requester = ? AND run_id IS NULL AND +status != 'replaced'
        """
        return self._page(rows, [person, person], "ended_at IS NOT NULL, created_at DESC", skip, most)

    def troubled_runs(self, skip: int, most: int) -> Page:
        """The open runs that failed, are stuck, or have a reply that the mail server is not taking."""
        rows = """
            SELECT id, created_at FROM runs WHERE ended_at IS NULL AND status IN ('failed', 'stuck')
            UNION
            SELECT runs.id, runs.created_at FROM requests CROSS JOIN runs ON runs.id = run_id
            WHERE receipt = 'retrying' AND ended_at IS NULL
        """
        return self._page(rows, [], "created_at", skip, most)

    def open_runs(self, skip: int, most: int) -> Page:
        return self._page("SELECT id, created_at FROM runs WHERE ended_at IS NULL", [], "created_at", skip, most)

    def cases_of(self, address: str) -> list[int]:
        """The cases that this address opened, wrote in or was written to in, newest first."""
        sql = """
            SELECT number FROM cases WHERE customer = :address
            UNION SELECT case_number FROM letters WHERE sender = :address OR address = :address ORDER BY 1 DESC
        """
        return [number for (number,) in self._execute(sql, {"address": address.lower()})]

    def first_moment(self) -> float | None:
        [(moment,)] = self._execute("SELECT MIN(at) FROM audit WHERE seq = 1")
        return None if moment is None else float(moment)

    def case_openings(self, start: float, end: float) -> list[float]:
        sql = "SELECT created_at FROM cases WHERE created_at >= ? AND created_at < ?"
        return [moment for (moment,) in self._execute(sql, [start, end])]

    def reviews(self, start: float, end: float) -> dict[Sort, list[float]]:
        """For each sort of review, the seconds that each one took."""
        sql = f"""
            SELECT decided_at - created_at, policy, status, rung > 0,
                kind = 'draft' AND replaces IS NULL AND step_id LIKE '%@1',
                CASE WHEN quorum = 1 OR status = 'replaced' THEN json_extract(voters, '$[0]') END
            FROM requests WHERE {_IN_PERIOD} AND {_IS_REVIEW}
        """
        seconds = defaultdict(list)
        for row in self._execute(sql, {"start": start, "end": end}):
            seconds[row[1:]].append(row[0])
        return {Sort(*sort): each for sort, each in seconds.items()}

    def shared_votes(self, start: float, end: float) -> Iterator[tuple[str, str, float]]:
        """Each (voter, action, seconds) on reviews that had a quorum, but for the vote that an edit carries."""
        sql = f"""
            SELECT voter, action, at - created_at FROM requests CROSS JOIN votes ON request_id = requests.id
            WHERE {_IN_PERIOD} AND quorum > 1 AND {_IS_REVIEW} AND NOT (replaces IS NOT NULL AND at = created_at)
        """
        return self._execute(sql, {"start": start, "end": end})

    def tokens(self, start: float, end: float) -> list[tuple[str, int, int, int]]:
        """Each (model, calls, tokens in, tokens out)."""
        sql = """
            SELECT COALESCE(json_extract(data, '$.model'), 'unknown') AS model, COUNT(*),
                COALESCE(SUM(json_extract(data, '$.tokens_in')), 0),
                COALESCE(SUM(json_extract(data, '$.tokens_out')), 0)
            FROM events WHERE kind = 'model' AND at >= ? AND at < ? GROUP BY model
        """
        return self._execute(sql, [start, end]).fetchall()

    def remarked_on(self, start: float, end: float, most: int) -> list[str]:
        """The latest requests that got feedback, a reason or, if drafts, an edit. Erased ones are left out."""
        sql = f"""
            SELECT id FROM requests
            WHERE {_IN_PERIOD} AND status IN ('revised', 'rejected', 'replaced') AND CASE
                WHEN status = 'replaced' THEN kind = 'draft' AND payload IS NOT NULL
                WHEN status = 'revised' AND kind = 'plain' THEN answer IS NOT NULL
                ELSE EXISTS (SELECT 1 FROM votes WHERE request_id = requests.id AND note IS NOT NULL)
            END
            ORDER BY decided_at DESC LIMIT :most
        """
        return [id for (id,) in self._execute(sql, {"start": start, "end": end, "most": most})]

    def _page(self, rows: str, parameters: list[object], order: str, skip: int, most: int) -> Page:
        [(total,)] = self._execute(f"SELECT COUNT(*) FROM ({rows})", parameters)
        sql = f"SELECT id FROM ({rows}) ORDER BY {order}, id LIMIT ? OFFSET ?"
        return Page([id for (id,) in self._execute(sql, [*parameters, most, skip])], total)
