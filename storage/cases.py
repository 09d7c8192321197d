"""A case is one customer's complaint. It owns successive runs, since a customer may write again."""

from sqlmodel import Field

from sayso.storage.table import Row, Table, sparse_index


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


class Cases(Table[CaseRow]):
    name = "cases"
    row = CaseRow

    def from_origin(self, origin: str, *, since: float = 0) -> CaseRow | None:
        return self._first("WHERE origin = ? AND created_at >= ? ORDER BY number DESC", origin, since)
