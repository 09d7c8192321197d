"""A case is one customer's complaint. It owns successive runs, since a customer may write again."""

from typing import Any

from sqlalchemy import Executable, false
from sqlmodel import Field, or_, select, union

from sayso.storage.mails import MailTable
from sayso.storage.marks import Mark
from sayso.storage.posts import POSTS_DUE, REDRAW
from sayso.storage.requests import RequestTable
from sayso.storage.table import Row, Table, json_field, sparse_index

DEFAULT_QUEUE = "default"
# An import may hold thousands of cases of one customer, so only this many of the newest, and of the drafted, count.
NEAR = 25
# The statements on a customer's cases are SQL, since an import runs them for each row.
_NEAR = f"""
    SELECT number FROM (SELECT number FROM cases WHERE customer = ? ORDER BY number DESC LIMIT {NEAR}) AS newest
    UNION SELECT case_number FROM (
        SELECT case_number FROM requests WHERE recipient = ? AND status NOT IN ('replaced', 'revised')
        ORDER BY status = 'pending' DESC, created_at DESC LIMIT {NEAR}
    ) AS drafted"""
_ANOTHER = """SELECT 1 FROM cases WHERE customer = ? AND number != ?
    UNION ALL SELECT 1 FROM requests WHERE recipient = ? LIMIT 1"""
_DRAFTS = "FROM runs JOIN requests ON run_id = runs.id WHERE runs.case_number = cases.number AND kind = 'draft'"
_RECIPIENT = f"""COALESCE((
    SELECT COALESCE(recipient, '') {_DRAFTS} AND requests.status != 'replaced'
    ORDER BY runs.created_at DESC, requests.created_at DESC, visit DESC LIMIT 1
), customer)"""


class CaseRow(Row):
    number: int = Field(default=0, primary_key=True)
    # A digest of where it came from, by which a repeat is known.
    origin: str | None = None
    submitter: str | None = None
    # In lower case, for looking a customer up. The run's input has the address as it was given.
    customer: str | None = None
    created_at: float
    queue: str = Field(default=DEFAULT_QUEUE, sa_column_kwargs={"server_default": DEFAULT_QUEUE})
    # Why it is in that queue. It holds the operator's words, and never the customer's.
    routed: dict[str, Any] | None = json_field()
    # The queue whose mailbox it came to, or was first answered from.
    mailbox: str | None = None
    owner: str | None = None
    snoozed_until: float | None = None
    # For how long it has been snoozed in all since the customer last wrote, in seconds.
    snoozed_for: float = Field(default=0, sa_column_kwargs={"server_default": "0"})
    # When the oldest message came that has no reply yet, and when the reply is due.
    waiting_since: float | None = None
    reply_by: float | None = None
    # From when it counts as about to be late, when people were told so, and when its time next needs a look.
    due_soon_at: float | None = None
    flagged_at: float | None = None
    check_at: float | None = None
    urgent: bool = Field(default=False, sa_column_kwargs={"server_default": false()})


class CaseTable(CaseRow, table=True):
    __tablename__ = "cases"
    __table_args__ = tuple(
        sparse_index("cases", name)
        for name in ("origin", "customer", "owner", "snoozed_until", "flagged_at", "check_at")
    )


class Cases(Table[CaseRow]):
    name = "cases"
    row = CaseRow

    def add(self, row: CaseRow) -> CaseRow:
        """After a restore the numbers skip those that may have been given out since the backup."""
        following = "SELECT MAX(number) + 1 AS number FROM cases UNION ALL SELECT number FROM marks WHERE name = ?"
        [(row.number,)] = self._execute(f"SELECT COALESCE(MAX(number), 1) FROM ({following}) AS n", [Mark.BACKUP])
        return super().add(row)

    def from_origin(self, origin: str, *, since: float = 0) -> CaseRow | None:
        # As SQL, since an import asks this twice for each row.
        return self._first("WHERE origin = ? AND created_at >= ? ORDER BY number DESC", origin, since)

    def of_address(self, address: str) -> list[int]:
        """The cases that this address opened or wrote in, or with a reply to it, sent or not. Oldest first."""
        address = address.lower()
        numbers: Executable = union(
            select(CaseTable.number).where(CaseTable.customer == address),
            select(MailTable.case_number).where(or_(MailTable.sender == address, MailTable.address == address)),
            select(RequestTable.case_number).where(RequestTable.recipient == address),
        )
        return sorted(filter(None, self._values(numbers)))

    def recipient(self, number: int) -> str | None:
        """Where the case's reply goes or went, in lower case: as its latest draft says, or else as it came in."""
        rows = self._execute(f"SELECT {_RECIPIENT} FROM cases WHERE number = ?", [number]).fetchall()
        return (rows[0][0] or None) if rows else None

    def of_recipient(self, address: str, *, since: float) -> list[int]:
        """The cases with this recipient that are open or have ended since then: the open first, then the newest."""
        runs, near = "SELECT 1 FROM runs WHERE case_number = cases.number AND", self._near(address)
        rows = self._execute(
            f"""SELECT number, {_RECIPIENT}, EXISTS ({runs} ended_at IS NULL), EXISTS ({runs} ended_at >= ?)
            FROM cases WHERE number IN ({_listed(near)}) ORDER BY 3 DESC, number DESC""",
            [since],
        )
        return [number for number, to, is_open, is_recent in rows if to == address and (is_open or is_recent)]

    def refresh_others(self, number: int | None, now: float) -> None:
        """Have the open cards that may name this case drawn again: those of whoever is or was its recipient."""
        if number is None:
            return
        addresses = self._execute(
            """SELECT customer FROM cases WHERE number = ?
            UNION ALL SELECT recipient FROM runs JOIN requests ON run_id = runs.id WHERE runs.case_number = ?""",
            [number, number],
        ).fetchall()
        for address in {address for (address,) in addresses if address}:
            # An import asks for each row, and most addresses have no other case. Sorting even nothing takes time.
            has_others = self._execute(_ANOTHER, [address, number, address]).fetchall()
            if has_others and (others := self._near(address) - {number}):
                self._refresh_open_cards(others, now)

    def _refresh_open_cards(self, numbers: set[int], now: float) -> None:
        runs = f"SELECT id FROM runs WHERE case_number IN ({_listed(numbers)})"
        redrawn = self._execute(
            f"""UPDATE posts SET {REDRAW}
            WHERE kind IN ('card', 'escalation') AND part = 0
            AND request_id IN (SELECT id FROM requests WHERE status = 'pending' AND run_id IN ({runs}))""",
            [now],
        )
        if redrawn.rowcount:
            self._signals.add(POSTS_DUE)

    def _near(self, address: str) -> set[int]:
        return {number for (number,) in self._execute(_NEAR, [address, address]) if number}


def _listed(numbers: set[int]) -> str:
    """Given a subquery in place of a list, PostgreSQL may look at every case first."""
    return ", ".join(map(str, sorted(numbers))) or "NULL"
