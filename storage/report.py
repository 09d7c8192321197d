"""What the report counts in a period."""

import json
from collections import defaultdict
from itertools import islice
from typing import NamedTuple

from sayso.storage.database import Connection

_IN_PERIOD = "decided_at >= ? AND decided_at < ?"
# A review is what people made of someone's work. These are none: the admins' questions about faults, asking again when
# no draft could be made, and the request that an edit makes and settles in the same moment.
_IS_REVIEW = """
    status != 'cancelled' AND kind NOT IN ('effect', 'failure')
    AND (status != 'revised' OR NOT EXISTS (SELECT 1 FROM votes WHERE request_id = requests.id AND action = 'retry'))
    AND NOT (replaces IS NOT NULL AND decided_at = created_at)
"""


class Sort(NamedTuple):
    """All that the report tells reviews apart by."""

    policy: str | None
    status: str
    is_escalated: bool
    is_first_draft: bool
    # Set if one person's word settled it. Otherwise `shared_votes` has each voter's part.
    reviewer: str | None


class Report:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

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
