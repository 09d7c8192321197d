"""Which sources are precedents and whose, and how far each queue's replies have been read for them."""

from sayso.storage.replies import Replies, ReplyRow
from sayso.storage.table import Statements

# Before a queue's name, a mark whose number is the last reply that was read.
_MARK = "precedents:"
_READ_TO = "COALESCE((SELECT number FROM marks WHERE name = ?), 0)"
_IS_LEARNED = "case_number IS NULL AND reply IS NOT NULL"


class Precedents(Statements):
    def named(self, shelf: str, origin: str) -> list[int]:
        return self._ids("shelf = ? AND origin = ?", shelf, origin)

    def of_case(self, number: int) -> list[int]:
        return self._ids("case_number = ?", number)

    def of_reply(self, number: int, source: str) -> list[int]:
        return self._ids("case_number = ? AND origin = ?", number, source)

    def learned_from(self, customer: str) -> list[int]:
        return sorted(self._ids(f"customer = ? AND {_IS_LEARNED}", customer))

    def learned_with(self, in_origin: str) -> list[int]:
        """This reads them all."""
        return sorted(self._ids(f"origin LIKE ? AND {_IS_LEARNED}", f"%{in_origin}%"))

    def learned_before(self, moment: float, most: int) -> list[int]:
        return self._ids(f"at < ? AND {_IS_LEARNED} ORDER BY at LIMIT ?", moment, most)

    def following(self, queue: str, most: int) -> list[ReplyRow]:
        """The oldest of the queue's replies that have not been read."""
        return self._unread(queue, "AND queue = ? ORDER BY id LIMIT ?", queue, most)

    def latest(self, queue: str, most: int) -> list[ReplyRow]:
        """The newest of them, in their order."""
        return self._unread(queue, "AND queue = ? ORDER BY id DESC LIMIT ?", queue, most)[::-1]

    def last_unread(self, queue: str) -> ReplyRow | None:
        """In any queue, so that a quiet one does not look through the others' replies again and again."""
        return next(iter(self._unread(queue, "ORDER BY id DESC LIMIT 1")), None)

    def read_to(self, queue: str, reply_id: int, now: float) -> None:
        self._execute(
            """INSERT INTO marks (name, at, number) VALUES (?, ?, ?) ON CONFLICT (name)
            DO UPDATE SET at = excluded.at, number = excluded.number WHERE marks.number < excluded.number""",
            [_MARK + queue, now, reply_id],
        )

    def rewind(self) -> None:
        """After a reply is deleted, since SQLite gives the highest id out again."""
        last = "(SELECT COALESCE(MAX(id), 0) FROM replies)"
        self._execute(f"UPDATE marks SET number = {last} WHERE name LIKE ? AND number > {last}", [f"{_MARK}%"])

    def leaving(self, queue: str, now: float) -> set[str]:
        """The queue's approved drafts whose runs are at work, and that are not among the replies yet."""
        rows = self._execute(
            """SELECT (
                SELECT requests.id FROM runs JOIN requests ON requests.id = decision_id
                JOIN cases ON number = runs.case_number
                WHERE runs.id = steps.run_id AND queue = ? AND kind = 'draft' AND requests.status = 'approved'
                AND COALESCE(receipt, 'unknown') = 'unknown'
                AND NOT EXISTS (SELECT 1 FROM replies WHERE case_number = number AND source = requests.id)
            ) FROM steps WHERE due_at <= ?""",
            [queue, now],
        )
        return {id for (id,) in rows if id}

    def used_a_tool(self, case: int, until: float) -> bool:
        """Whether a tool gave a result in the case by then, or anything but a reply was done in it."""
        rows = self._execute(
            """SELECT 1 FROM effects WHERE case_number = ? AND kind <> 'reply' AND started_at <= ?
            UNION ALL SELECT 1 FROM runs JOIN events ON run_id = runs.id
            WHERE case_number = ? AND kind = 'tool_end' AND at <= ? LIMIT 1""",
            [case, until, case, until],
        )
        return bool(rows.fetchall())

    def _ids(self, where: str, *parameters: object) -> list[int]:
        return [id for (id,) in self._execute(f"SELECT id FROM sources WHERE {where}", parameters)]

    def _unread(self, queue: str, rest: str, *parameters: object) -> list[ReplyRow]:
        replies = Replies(self._connection, self._signals)
        return replies._all(f"WHERE id > {_READ_TO} {rest}", _MARK + queue, *parameters)
