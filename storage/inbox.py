"""What the inbox lists. Each query has an index, so a long history does not slow it."""

from collections.abc import Sequence
from typing import NamedTuple

from sayso.storage.database import Connection

# A query for (id, created_at), and its parameters.
_Rows = tuple[str, Sequence[object]]


class Page(NamedTuple):
    ids: list[str]
    total: int


class Bucket(NamedTuple):
    """The pending requests of one policy on one rung. Their submitters aside, the same people may decide them all."""

    policy: str | None
    rung: int
    size: int
    example_id: str


class Inbox:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def buckets(self) -> list[Bucket]:
        sql = "SELECT policy, rung, COUNT(*), MIN(id) FROM requests WHERE status = 'pending' GROUP BY policy, rung"
        return [Bucket(*row) for row in self._execute(sql)]

    def waiting_on(self, person: str, buckets: Sequence[tuple[Bucket, bool]], skip: int, most: int) -> Page:
        """The requests in these buckets, escalated first and then oldest first.

        The flag says whether the person's own count too. One that has their vote is left out, unless the votes
        differ and so one of them has to change.
        """
        one_bucket = """
            SELECT id, created_at FROM requests
            WHERE status = 'pending' AND policy = ? AND rung = ? AND (? OR requester IS NULL OR requester != ?) AND (
                quorum = 1
                OR NOT EXISTS (SELECT 1 FROM votes WHERE request_id = requests.id AND voter = ?)
                OR (SELECT COUNT(*) FROM votes WHERE request_id = requests.id) >= quorum
            )
        """
        parts: list[_Rows] = []
        for is_escalated in (True, False):
            if some := [(bucket, own) for bucket, own in buckets if bool(bucket.rung) == is_escalated]:
                parameters = [
                    value for bucket, own in some for value in (bucket.policy, bucket.rung, own, person, person)
                ]
                parts.append(("UNION ALL".join([one_bucket] * len(some)), parameters))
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
