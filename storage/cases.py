"""A case is one customer's complaint. It owns successive runs, since a customer may write again."""

import re
from collections.abc import Hashable

from sqlalchemy import Index
from sqlmodel import Field

from sayso.storage.database import Connection
from sayso.storage.table import Row, Table, decode_json, sparse_index


class CaseRow(Row):
    number: int = Field(default=0, primary_key=True)
    # A digest of where it came from, by which a repeat is known.
    origin: str | None = None
    submitter: str | None = None
    # In lower case, for looking a customer up. The run's input has the address as it was given.
    customer: str | None = None
    created_at: float


class CaseTable(CaseRow, table=True):
    __tablename__ = "cases"
    __table_args__ = (sparse_index("cases", "origin"), sparse_index("cases", "customer"))


class ImportRow(Row):
    """An imported case's run, from its import until it has ended."""

    id: int = Field(default=0, primary_key=True)
    run_id: str
    admitted: bool = False


class ImportTable(ImportRow, table=True):
    __tablename__ = "imports"
    __table_args__ = (Index("ix_imports_admitted", "admitted", "id"),)


class Imports(Table[ImportRow]):
    name = "imports"
    row = ImportRow

    def next(self, most: int) -> list[ImportRow]:
        return self._all("WHERE admitted = FALSE ORDER BY id LIMIT ?", most)

    def load(self) -> tuple[int, int]:
        """How many admitted runs are open, and how many of those still need the model or a place in the channel."""
        [(opened, unshown)] = self._execute(
            "SELECT COUNT(*), COUNT(*) FILTER (WHERE (status = 'running' AND decision_id IS NULL) OR EXISTS ("
            "  SELECT 1 FROM posts WHERE posts.run_id = runs.id AND kind = 'card' AND ts IS NULL)) "
            "FROM imports CROSS JOIN runs WHERE runs.id = imports.run_id AND admitted = TRUE AND ended_at IS NULL"
        )
        return opened, unshown

    def forget_ended(self) -> None:
        self._execute(
            "DELETE FROM imports WHERE admitted = TRUE "
            "AND NOT EXISTS (SELECT 1 FROM runs WHERE runs.id = imports.run_id AND ended_at IS NULL)"
        )


class Cases(Table[CaseRow]):
    name = "cases"
    row = CaseRow

    def __init__(self, connection: Connection, signals: set[Hashable]) -> None:
        super().__init__(connection, signals)
        self.imports = Imports(connection, signals)

    def from_origin(self, origin: str, *, since: float = 0) -> CaseRow | None:
        return self._first("WHERE origin = ? AND created_at >= ? ORDER BY number DESC", origin, since)

    def of_address(self, address: str) -> list[int]:
        """The cases that this address opened or wrote in, or with a reply to it, sent or not. Oldest first."""
        address = address.lower()
        sql = """
            SELECT number FROM cases WHERE customer = ?
            UNION SELECT case_number FROM letters WHERE sender = ? OR address = ?
        """
        numbers = {number for (number,) in self._execute(sql, [address] * 3)}
        # Only an edit changes where a reply goes, and only mailing it leaves a letter. No index has its recipient.
        sql = """
            SELECT case_number, payload FROM requests
            WHERE replaces IS NOT NULL AND kind = 'draft' AND case_number IS NOT NULL AND LOWER(payload) LIKE ?
        """
        edits = self._execute(sql, [_maybe_to(address)])
        numbers.update(number for number, payload in edits if (decode_json(payload)["to"] or "").lower() == address)
        return sorted(numbers)


def _maybe_to(address: str) -> str:
    """A LIKE pattern that every draft to this address matches, so that few others need parsing."""
    # JSON escapes all that is not ASCII, and two such letters have "i" and "k" in their lower case.
    return '%"to":"' + re.sub(r"[^a-hjl-z0-9@.]+", "%", address[:254]) + "%"
