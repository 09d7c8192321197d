"""What a draft may be given to read: passages of the team's knowledge, and precedents."""

from collections.abc import Iterable

from sqlmodel import Field

from sayso.storage.table import Row, Table, sparse_index


class SourceRow(Row):
    # Drafts name a precedent by it, so it is never given out twice.
    id: int = Field(default=0, primary_key=True)
    # What is searched together: one folder's passages, or one queue's precedents.
    shelf: str
    # By which it is known again on its shelf.
    origin: str
    # A passage, or a precedent's complaint. This is what is searched, with the heading.
    text: str
    heading: str | None = None
    # A passage's, inside its folder.
    file: str | None = None
    # The rest is a precedent's. One that was learned has no case.
    reply: str | None = None
    case_number: int | None = None
    # In lower case, for erasure.
    customer: str | None = None
    # When it was answered or, if nobody knows, learned.
    at: float | None = None


class SourceTable(SourceRow, table=True):
    __tablename__ = "sources"
    __table_args__ = (
        sparse_index("sources", "shelf", "origin"),
        *(sparse_index("sources", name) for name in ("case_number", "customer", "at")),
        {"sqlite_autoincrement": True},
    )


class Sources(Table[SourceRow]):
    name = "sources"
    row = SourceRow

    def remove(self, ids: Iterable[int]) -> None:
        """From the index too."""
        for id in ids:
            self._execute("DELETE FROM sources WHERE id = ?", [id])
