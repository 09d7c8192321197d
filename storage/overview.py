"""Reads across many runs, for the inbox and the report. Each has an index, so a long history does not slow it."""

import json
from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import islice
from typing import NamedTuple

from sayso.storage.database import Connection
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

_IN_PERIOD = "decided_at >= ? AND decided_at < ?"
# A review is what people made of someone's work. These are none: the admins' questions about faults, asking again when
# no draft could be made, and the request that an edit makes and settles in the same moment.
_IS_REVIEW = """
    status != 'cancelled' AND kind NOT IN ('effect', 'failure')
    AND (status != 'revised' OR NOT EXISTS (SELECT 1 FROM votes WHERE request_id = requests.id AND action = 'retry'))
    AND NOT (replaces IS NOT NULL AND decided_at = created_at)
"""

# A query for (id, created_at), and its parameters.
_Rows = tuple[str, Sequence[object]]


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
    def __init__(self, connection: Connection, signals: set[Hashable]) -> None:
        self._execute = connection.execute

    def queues(self) -> list[Queue]:
        sql = "SELECT policy, rung, COUNT(*), MIN(id) FROM requests WHERE status = 'pending' GROUP BY policy, rung"
        return [Queue(*row) for row in self._execute(sql)]

    def waiting_on(self, person: str, queues: Sequence[tuple[Queue, bool]], skip: int, most: int) -> Page:
        """The requests in these queues, escalated first and then oldest first.

        The flag says whether the person's own count too. One that has their vote is left out, unless the votes
        differ and so one of them has to change.
        """
        one_queue = """
            SELECT id, created_at FROM requests
            WHERE status = 'pending' AND policy = ? AND rung = ? AND (? OR requester IS NULL OR requester != ?) AND (
                quorum = 1
                OR NOT EXISTS (SELECT 1 FROM votes WHERE request_id = requests.id AND voter = ?)
                OR (SELECT COUNT(*) FROM votes WHERE request_id = requests.id) >= quorum
            )
        """
        parts: list[_Rows] = []
        for is_escalated in (True, False):
            if some := [(queue, own) for queue, own in queues if bool(queue.rung) == is_escalated]:
                parameters = [value for queue, own in some for value in (queue.policy, queue.rung, own, person, person)]
                parts.append(("UNION ALL".join([one_queue] * len(some)), parameters))
        return self._page(parts, skip, most)

    def submitted_by(self, person: str, skip: int, most: int) -> Page:
        """The person's runs, and their requests that have no run: open ones first, and then newest first."""
        rows = """
            SELECT id, created_at FROM runs WHERE starter = ? AND ended_at {0}
            UNION ALL
            SELECT id, created_at FROM requests
            WHERE requester = ? AND run_id IS NULL AND status {1}
        """
        still_open, closed = ("IS NULL", "IN ('pending')"), ("IS NOT NULL", "NOT IN ('pending', 'replaced')")
        parts = [(rows.format(*tests), [person, person]) for tests in (still_open, closed)]
        return self._page(parts, skip, most, "DESC")

    def troubled_runs(self, skip: int, most: int) -> Page:
        """The open runs that failed, are stuck, or have a reply that the mail server is not taking."""
        rows = """
            SELECT id, created_at FROM runs WHERE ended_at IS NULL AND status IN ('failed', 'stuck')
            UNION
            SELECT runs.id, runs.created_at FROM requests CROSS JOIN runs
            WHERE runs.id = run_id AND receipt = 'retrying' AND ended_at IS NULL
        """
        return self._page([(rows, [])], skip, most)

    def open_runs(self, skip: int, most: int) -> Page:
        return self._page([("SELECT id, created_at FROM runs WHERE ended_at IS NULL", [])], skip, most)

    def cases_of(self, address: str) -> list[int]:
        """The cases that this address opened, wrote in or was written to in, newest first."""
        sql = """
            SELECT number FROM cases WHERE customer = ?
            UNION SELECT case_number FROM letters WHERE sender = ? OR address = ? ORDER BY 1 DESC
        """
        return [number for (number,) in self._execute(sql, [address.lower()] * 3)]

    def first_moment(self) -> float | None:
        [(moment,)] = self._execute("SELECT MIN(at) FROM audit WHERE seq = 1")
        return None if moment is None else float(moment)

    def case_openings(self, start: float, end: float) -> list[float]:
        sql = "SELECT created_at FROM cases WHERE created_at >= ? AND created_at < ?"
        return [moment for (moment,) in self._execute(sql, [start, end])]

    def reviews(self, start: float, end: float) -> list[tuple[Sort, list[float]]]:
        """For each sort of review, the seconds that each one took."""
        sql = f"""
            SELECT decided_at - created_at, policy, status, rung > 0,
                kind = 'draft' AND replaces IS NULL AND step_id LIKE '%@1',
                CASE WHEN quorum = 1 OR status = 'replaced' THEN voters ELSE '[]' END
            FROM requests WHERE {_IN_PERIOD} AND {_IS_REVIEW}
        """
        seconds = defaultdict(list)
        for row in self._execute(sql, [start, end]):
            seconds[row[1:]].append(row[0])
        return [
            (Sort(policy, status, is_escalated, is_first, next(iter(json.loads(voters)), None)), each)
            for (policy, status, is_escalated, is_first, voters), each in seconds.items()
        ]

    def shared_votes(self, start: float, end: float) -> list[tuple[str, str, float]]:
        """Each (voter, action, seconds) on reviews that had a quorum, but for the vote that an edit carries."""
        sql = f"""
            SELECT voter, action, at - created_at FROM requests CROSS JOIN votes
            WHERE request_id = requests.id AND {_IN_PERIOD} AND quorum > 1 AND {_IS_REVIEW}
                AND NOT (replaces IS NOT NULL AND at = created_at)
        """
        return list(self._execute(sql, [start, end]))

    def tokens(self, start: float, end: float) -> list[tuple[str, int, int, int]]:
        """Each (model, calls, tokens in, tokens out)."""
        rows = iter(self._execute("SELECT data FROM events WHERE kind = 'model' AND at >= ? AND at < ?", [start, end]))
        totals: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
        # Parsed a thousand at a time, which is several times faster than one by one.
        while batch := ",".join(data for (data,) in islice(rows, 1000)):
            for call in json.loads(f"[{batch}]"):
                total = totals[call.get("model", "unknown")]
                total[0] += 1
                total[1] += call.get("tokens_in", 0)
                total[2] += call.get("tokens_out", 0)
        return [(model, calls, sent, received) for model, (calls, sent, received) in sorted(totals.items())]

    def remarked_on(self, start: float, end: float, most: int) -> list[str]:
        """The latest requests that got feedback, a reason or, if drafts, an edit. Erased ones are left out."""
        sql = f"""
            SELECT id FROM requests
            WHERE {_IN_PERIOD} AND status IN ('revised', 'rejected', 'replaced') AND CASE
                WHEN status = 'replaced' THEN kind = 'draft' AND payload IS NOT NULL
                WHEN status = 'revised' AND kind = 'plain' THEN answer IS NOT NULL
                ELSE EXISTS (SELECT 1 FROM votes WHERE request_id = requests.id AND note IS NOT NULL)
            END
            ORDER BY decided_at DESC LIMIT ?
        """
        return [id for (id,) in self._execute(sql, [start, end, most])]

    def _page(self, parts: Sequence[_Rows], skip: int, most: int, direction: str = "ASC") -> Page:
        """A page of the parts one after another, each by age."""
        ids: list[str] = []
        total = 0
        for rows, parameters in parts:
            [(count,)] = self._execute(f"SELECT COUNT(*) FROM ({rows}) AS listed", parameters)
            if len(ids) < most and skip < total + count:
                sql = f"{rows} ORDER BY created_at {direction}, id {direction} LIMIT ? OFFSET ?"
                ids += [id for id, _ in self._execute(sql, [*parameters, most - len(ids), max(skip - total, 0)])]
            total += count
        return Page(ids, total)
