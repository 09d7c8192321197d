"""The database's full-text index of the sources, and how many sources have each term.

Terms come here as letters and digits, and nothing is ranked here, so both databases find the same sources.
"""

import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlmodel import Field

from sayso.storage.database import Connection
from sayso.storage.table import Row

# How many bytes of terms one transaction sweeps, and in how many sources at most.
_SWEPT_BYTES, _SWEPT_SOURCES = 40_000, 300


class TermRow(Row):
    term: str = Field(primary_key=True)
    sources: int


class TermTable(TermRow, table=True):
    __tablename__ = "source_terms"
    __table_args__ = ({"sqlite_with_rowid": False},)


class Except(NamedTuple):
    """The precedents that a search leaves out: those of this case, and those from this time or later."""

    case: int | None = None
    since: float | None = None

    def covers(self, case: int | None, at: float | None) -> bool:
        is_late = self.since is not None and at is not None and at >= self.since
        return is_late or (case is not None and case == self.case)


_ALLOWED = "COALESCE(case_number != ?, TRUE) AND COALESCE(at < ?, TRUE)"


class SourceIndex(ABC):
    # The `key` and `value` of each member of a JSON object, which is a parameter.
    _members: str

    def __init__(self, connection: Connection) -> None:
        self._execute, self._executemany = connection.execute, connection.executemany

    def add(self, terms: Mapping[int, str]) -> None:
        """By the source's id."""
        self._count(terms.values(), +1)

    def remove(self, terms: Sequence[str]) -> None:
        if counts := self._count(terms, -1):
            unused = f"term IN (SELECT key FROM {self._members}) AND sources = 0"
            self._execute(f"DELETE FROM source_terms WHERE {unused}", [json.dumps(counts)])

    def counts(self, terms: Collection[str]) -> dict[str, int]:
        """How many sources have each. A term that none has is left out."""
        count = "SELECT sources FROM source_terms WHERE term = key"
        rows = self._execute(f"SELECT key, ({count}) FROM {self._members}", [json.dumps(dict.fromkeys(terms))])
        return {term: sources for term, sources in rows if sources}

    def having(self, terms: Sequence[str], but: Except, most: int) -> list[int]:
        """The newest sources that have all these terms."""
        [(ids,)] = self._having(terms, but, most)
        return list(map(int, ids.split(","))) if ids else []

    def needs_sweeping(self) -> bool:
        return False

    def sweep(self) -> None:  # noqa: B027
        """Take a step towards an index that holds nothing of the sources that were removed."""

    def rebuild(self) -> None:  # noqa: B027
        """Take in rows that were copied, all at once."""

    def _count(self, terms: Iterable[str], sign: int) -> dict[str, int]:
        found = Counter(" ".join(terms).split())
        if counts := {term: sign * found[term] for term in sorted(found)}:
            self._execute(
                f"""INSERT INTO source_terms (term, sources)
                SELECT key, CAST(value AS INTEGER) FROM {self._members} WHERE TRUE
                ON CONFLICT (term) DO UPDATE SET sources = source_terms.sources + excluded.sources""",
                [json.dumps(counts)],
            )
        return counts

    @abstractmethod
    def _having(self, terms: Sequence[str], but: Except, most: int) -> Iterable[tuple[str | None]]:
        """As one text, which is much quicker to hand over than thousands of rows."""


class PostgresIndex(SourceIndex):
    """The database keeps it current."""

    _members = "json_each_text(CAST(? AS json))"

    def _having(self, terms: Sequence[str], but: Except, most: int) -> Iterable[tuple[str | None]]:
        # Without statistics, as just after `sayso learn`, the planner may read every row instead.
        self._execute("SET LOCAL enable_seqscan = off")
        sql = f"""SELECT string_agg(CAST(id AS text), ',') FROM (
            SELECT id FROM sources WHERE array_to_tsvector(string_to_array(terms, ' ')) @@ CAST(? AS tsquery)
            AND {_ALLOWED} ORDER BY id + 0 DESC LIMIT ?) AS newest"""
        return list(self._execute(sql, [" & ".join(terms), *but, most]))


class SqliteIndex(SourceIndex):
    """FTS5 keeps deleted entries in its segments, and rebuilding them at once would hold up every click.

    So there are two tables. After a removal the spare one is filled bit by bit, and then takes the live one's place.
    """

    _members = "json_each(?)"

    def add(self, terms: Mapping[int, str]) -> None:
        super().add(terms)
        self._insert(self._state()[0], list(terms.items()))

    def remove(self, terms: Sequence[str]) -> None:
        super().remove(terms)
        if terms:
            self._execute("UPDATE source_index_state SET is_stale = 1")

    def needs_sweeping(self) -> bool:
        _, is_stale, swept_to = self._state()
        return bool(is_stale) or swept_to is not None

    def sweep(self) -> None:
        live, _, swept_to = self._state()
        if swept_to is None:
            # What is removed from now on may have been swept already, and needs another round.
            self._execute("UPDATE source_index_state SET is_stale = 0, swept_to = 0")
        if rows := self._next_after(swept_to or 0):
            self._insert(1 - live, rows)
            self._execute("UPDATE source_index_state SET swept_to = ?", [rows[-1][0]])
        else:
            self._execute(f"INSERT INTO source_index_{live} (source_index_{live}) VALUES ('delete-all')")
            self._execute("UPDATE source_index_state SET live = 1 - live, swept_to = NULL")

    def rebuild(self) -> None:
        self._execute(f"INSERT INTO source_index_{self._state()[0]} (rowid, terms) SELECT id, terms FROM sources")

    def _state(self) -> tuple[int, int, int | None]:
        [(live, is_stale, swept_to)] = self._execute("SELECT live, is_stale, swept_to FROM source_index_state")
        return live, is_stale, swept_to

    def _next_after(self, id: int) -> list[tuple[int, str]]:
        rows, size = [], 0
        cursor = self._execute("SELECT id, terms FROM sources WHERE id > ? ORDER BY id LIMIT ?", [id, _SWEPT_SOURCES])
        while size < _SWEPT_BYTES and (row := cursor.fetchone()):
            rows.append(row)
            size += len(row[1])
        cursor.close()
        return rows

    def _insert(self, table: int, rows: Sequence[tuple[int, str]]) -> None:
        self._executemany(f"INSERT INTO source_index_{table} (rowid, terms) VALUES (?, ?)", rows)

    def _having(self, terms: Sequence[str], but: Except, most: int) -> Iterable[tuple[str | None]]:
        index = f"source_index_{self._state()[0]}"
        sql = f"""SELECT group_concat(id) FROM (
            SELECT id FROM {index} CROSS JOIN sources WHERE {index} MATCH ? AND id = {index}.rowid
            AND {_ALLOWED} ORDER BY {index}.rowid DESC LIMIT ?)"""
        return list(self._execute(sql, [" ".join(f'"{term}"' for term in terms), *but, most]))


def index_on(connection: Connection) -> SourceIndex:
    return (SqliteIndex if connection.dialect == "sqlite" else PostgresIndex)(connection)
