"""What a draft may be given to read: passages of the team's knowledge, and precedents."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Index
from sqlmodel import Field

from sayso.storage.source_index import index_on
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
    # In lower case, for erasure. It has no index, in which SQLite would leave pieces of erased addresses.
    customer: str | None = None
    # When it was answered or, if nobody knows, learned.
    at: float | None = None
    # What the index finds it by: each term once, with a space between them.
    terms: str = ""


class SourceTable(SourceRow, table=True):
    __tablename__ = "sources"
    __table_args__ = (
        *(Index(f"ix_sources_shelf_{name}", "shelf", name) for name in ("origin", "id")),
        *(sparse_index("sources", name) for name in ("case_number", "at")),
        {"sqlite_autoincrement": True},
    )


class Sources(Table[SourceRow]):
    name = "sources"
    row = SourceRow

    def put(self, rows: Sequence[SourceRow]) -> None:
        """Store them, and index their terms."""
        index_on(self._connection).add({self.add(row).id: row.terms for row in rows})

    def remove(self, ids: Iterable[int]) -> None:
        """From the index too, and with their vectors."""
        removed: list[str] = []
        for id in list(ids):
            removed += (terms for (terms,) in self._execute("DELETE FROM sources WHERE id = ? RETURNING terms", [id]))
            self._execute("DELETE FROM source_vectors WHERE id = ?", [id])
        index_on(self._connection).remove(removed)

    def among(self, ids: Sequence[int]) -> list[SourceRow]:
        """Those that are still there, in this order."""
        rows = {row.id: row for row in self._each(f"WHERE id IN ({', '.join('?' * len(ids))})", *ids)} if ids else {}
        return [rows[id] for id in ids if id in rows]

    def after(self, shelf: str, id: int, most: int) -> list[SourceRow]:
        return self._all("WHERE shelf = ? AND id > ? ORDER BY id LIMIT ?", shelf, id, most)

    def last_id(self) -> int:
        """The highest that was ever given out, which may have been removed since."""
        if self._connection.dialect == "sqlite":
            sql = "SELECT MAX(seq) FROM sqlite_sequence WHERE name = 'sources'"
        else:
            sql = "SELECT last_value FROM sources_id_seq WHERE is_called"
        return next((id for (id,) in self._execute(sql).fetchall() if id), 0)

    def go_on_after(self, id: int) -> None:
        """For a copy, whose drafts may name a precedent that was erased."""
        if self._connection.dialect == "sqlite":
            self._execute("DELETE FROM sqlite_sequence WHERE name = 'sources'")
            self._execute("INSERT INTO sqlite_sequence (name, seq) VALUES ('sources', ?)", [id])
        elif id:
            self._execute("SELECT setval('sources_id_seq', ?)", [id])
