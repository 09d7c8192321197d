"""Which sources are passages, and of which files."""

from collections.abc import Iterable

from sqlmodel import col, select, update

from sayso.storage.sources import SourceRow, SourceTable
from sayso.storage.table import Table

_shelf, _origin = col(SourceTable.shelf), col(SourceTable.origin)


class Passages(Table[SourceRow]):
    name = "sources"
    row = SourceRow

    def shelves(self, prefix: str) -> list[str]:
        return self._values(select(_shelf).where(_shelf.startswith(prefix)).distinct())

    def origins(self, shelf: str) -> list[str]:
        return self._values(select(_origin).where(_shelf == shelf).distinct())

    def of(self, shelf: str, origin: str) -> list[tuple[int, str, str]]:
        """Each one's id, heading and text."""
        passages = select(SourceTable.id, SourceTable.heading, SourceTable.text)
        return list(self._tuples(passages.where(_shelf == shelf, _origin == origin)))

    def relabel(self, shelf: str, origins: Iterable[str], *, to: str) -> None:
        """They keep their ids, and with those their places in the index."""
        self._run(update(self._layout.table).where(_shelf == shelf, _origin.in_(origins)).values(origin=to))

    def relabel_one(self, shelf: str, origin: str, *, to: str) -> None:
        for id in self._values(select(SourceTable.id).where(_shelf == shelf, _origin == origin).limit(1)):
            self._execute("UPDATE sources SET origin = ? WHERE id = ?", [to, id])
