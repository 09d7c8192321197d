"""Mail that opened no case, kept for a while so that a person can look at it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import Select
from sqlmodel import Field, col, delete, func, or_, select

from sayso.storage.attachments import Attachments
from sayso.storage.cases import DEFAULT_QUEUE, CaseTable
from sayso.storage.table import Row, Table, decode_json, encode_json, json_field, sparse_index


class SkippedRow(Row):
    id: int = Field(default=0, primary_key=True)
    at: float = Field(index=True)
    reason: str
    # Where a reply would go, in lower case.
    sender: str | None = None
    subject: str | None = json_field()
    # All that opening its case takes. It goes once the case has it.
    mail: dict[str, Any] | None = json_field()
    # The case that it is about, or that someone opened from it.
    case_number: int | None = None
    # The queue whose mailbox it came to, and the one whose approvers see it.
    mailbox: str = Field(default=DEFAULT_QUEUE, sa_column_kwargs={"server_default": DEFAULT_QUEUE})
    queue: str = Field(default=DEFAULT_QUEUE, sa_column_kwargs={"server_default": DEFAULT_QUEUE})

    @property
    def is_opened(self) -> bool:
        return self.mail is None and self.case_number is not None


class SkippedTable(SkippedRow, table=True):
    __tablename__ = "skipped_mail"
    __table_args__ = (sparse_index("skipped_mail", "sender"), sparse_index("skipped_mail", "case_number"))


# Its own, and that of the case which it is about, if any.
QueueNames = tuple[str, str | None]


class Heading(NamedTuple):
    """What a skipped mail is found by."""

    id: int
    reason: str
    sender: str
    subject: str
    queues: QueueNames


class Skipped(Table[SkippedRow]):
    name = "skipped_mail"
    row = SkippedRow

    def headings(self, since: float) -> list[Heading]:
        """Newest first."""
        columns = (SkippedTable.id, SkippedTable.reason, SkippedTable.sender, SkippedTable.subject)
        rows = self._tuples(_with_queues(since, *columns).order_by(col(SkippedTable.id).desc()))
        return [
            Heading(id, reason, sender or "", decode_json(subject) or "", (queue, of_case))
            for queue, of_case, id, reason, sender, subject in rows
        ]

    def counts(self, since: float) -> dict[QueueNames, int]:
        rows = self._tuples(_with_queues(since, func.count()).group_by(col(SkippedTable.queue), col(CaseTable.queue)))
        return {(queue, of_case): count for queue, of_case, count in rows}

    def older(self, before: float, most: int) -> list[int]:
        return self._values(select(SkippedTable.id).where(col(SkippedTable.at) < before).limit(most))

    def of_case(self, number: int) -> list[SkippedRow]:
        return self._all("WHERE case_number = ? ORDER BY id", number)

    def of_address(self, address: str) -> list[SkippedRow]:
        """Those that came from the address, or ask for the reply to go there."""
        address = address.lower()
        named = func.lower(SkippedTable.mail).contains(encode_json(address), autoescape=True)
        rows = self._rows(self._select(or_(SkippedTable.sender == address, named)).order_by(col(SkippedTable.id)))
        return [row for row in rows if address in (row.sender, _author(row))]

    def erase(self, ids: Iterable[int]) -> None:
        """Remove them with their attachments. They still count as seen."""
        attachments = Attachments(self._connection, self._signals)
        for id in list(ids):
            attachments.erase_skipped(id)
            self._run(delete(SkippedTable).where(col(SkippedTable.id) == id))


def _with_queues(since: float, *columns: Any) -> Select[Any]:
    rows = select(SkippedTable.queue, CaseTable.queue).add_columns(*columns).select_from(SkippedTable)
    return rows.outerjoin(CaseTable, col(CaseTable.number) == SkippedTable.case_number).where(
        col(SkippedTable.at) >= since
    )


def _author(row: SkippedRow) -> str | None:
    return (row.mail["author"] or row.mail["complaint"]["sender"] or "").lower() if row.mail else None
