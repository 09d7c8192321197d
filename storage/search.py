"""Each case's words, and the database's full-text index of them.

The words come here split and in lower case, so both databases find the same cases.
"""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from sqlmodel import Field

from sayso.storage.database import Connection
from sayso.storage.table import Row, Table

# How many cases one transaction adds to SQLite's index.
_FILLED_AT_ONCE = 500
_IS_CURRENT = "words NOT LIKE ' %'"
_FILLED_TO = "(SELECT COALESCE(MAX(id), 0) FROM case_index_docsize)"


class WordsRow(Row):
    id: int = Field(default=0, primary_key=True)
    case_number: int = Field(index=True)
    # Each once, with a space between them.
    words: str


class WordsTable(WordsRow, table=True):
    __tablename__ = "case_words"


class Term(NamedTuple):
    word: str
    is_prefix: bool


class _Matches(NamedTuple):
    table: str
    key: str
    condition: str
    parameters: list[str]


class Search(Table[WordsRow]):
    name = "case_words"
    row = WordsRow

    def changes(self, after: int, most: int) -> list[tuple[int, int | None]]:
        """The log's entries after this one, each with its case. Whatever gives a case new text is logged."""
        sql = "SELECT seq, case_number FROM audit WHERE seq > ? ORDER BY seq LIMIT ?"
        return list(self._execute(sql, [after, most]))

    def put(self, number: int, words: str) -> None:
        old = self._current(number)
        if old and old.words == words:
            return
        self._reindex(number, old.words if old else None, words)
        if old:
            self._discard(old)
        self.add(WordsRow(case_number=number, words=words))

    def erase_case(self, number: int) -> None:
        if row := self._current(number):
            self._discard(row)
            self._purge()

    def find(self, terms: Sequence[Term], queues: Sequence[str], *, inside: bool, below: int, most: int) -> list[int]:
        """The newest cases that have every term, and are inside these queues or else outside them."""
        among = f"AND queue {'' if inside else 'NOT'} IN ({', '.join('?' * len(queues))})" if queues else ""
        found: list[int] = []
        for table, key, condition, words in self._matches(terms):
            sql = f"""SELECT number FROM {table} CROSS JOIN cases
                WHERE {condition} AND number = {key} AND {key} < ? {among} ORDER BY {key} DESC LIMIT ?"""
            found += (number for (number,) in self._execute(sql, [*words, below, *queues, most - len(found)]))
        return found

    def needs_filling(self) -> bool:
        return False

    def fill(self) -> None:
        """Add some of the cases that the index lacks."""

    def _current(self, number: int) -> WordsRow | None:
        return self._first(f"WHERE case_number = ? AND {_IS_CURRENT}", number)

    def _discard(self, row: WordsRow) -> None:
        self.delete(row)

    def _reindex(self, number: int, old: str | None, new: str) -> None: ...

    def _purge(self) -> None: ...

    @abstractmethod
    def _matches(self, terms: Sequence[Term]) -> list[_Matches]:
        """Where to look, from the newest cases down."""


class PostgresSearch(Search):
    """The database keeps the column `vector` and its index current."""

    def _matches(self, terms: Sequence[Term]) -> list[_Matches]:
        query = " & ".join(f"'{word}'" + ":*" * is_prefix for word, is_prefix in terms)
        return [_Matches("case_words", "case_number", "vector @@ CAST(? AS tsquery)", [query])]


class SqliteSearch(Search):
    """FTS5 keeps a deleted word in its segments, and rebuilding them at once would hold up every click.

    So an erasure empties the index, which is then filled again from the lowest number up. Meanwhile, and after a
    copy, the cases above are read one by one.
    """

    def needs_filling(self) -> bool:
        return self._first(f"WHERE case_number > {_FILLED_TO} AND {_IS_CURRENT}") is not None

    def fill(self) -> None:
        self._execute(
            f"""INSERT INTO case_index (rowid, words) SELECT case_number, words FROM case_words
            WHERE case_number > {_FILLED_TO} AND {_IS_CURRENT} ORDER BY case_number LIMIT {_FILLED_AT_ONCE}"""
        )

    def _discard(self, row: WordsRow) -> None:
        """In place. A row that shrinks or goes has SQLite move its neighbours, which leaves pieces of them behind."""
        self.update(row, words=" " * len(row.words.encode()))

    def _reindex(self, number: int, old: str | None, new: str) -> None:
        if not self._execute(f"SELECT 1 WHERE ? <= {_FILLED_TO}", [number]).fetchall():
            return
        if old is not None:
            self._execute("INSERT INTO case_index (case_index, rowid, words) VALUES ('delete', ?, ?)", [number, old])
        self._execute("INSERT INTO case_index (rowid, words) VALUES (?, ?)", [number, new])

    def _purge(self) -> None:
        self._execute("INSERT INTO case_index (case_index) VALUES ('delete-all')")

    def _matches(self, terms: Sequence[Term]) -> list[_Matches]:
        query = " ".join(f'"{word}"' + "*" * is_prefix for word, is_prefix in terms)
        has_each = " AND instr(' ' || words || ' ', ?)" * len(terms)
        words = [f" {word}" + " " * (not is_prefix) for word, is_prefix in terms]
        return [
            _Matches("case_words", "case_number", f"case_number > {_FILLED_TO}{has_each}", words),
            _Matches("case_index", "case_index.rowid", "case_index MATCH ?", [query]),
        ]


def search_on(connection: Connection, signals: set[Hashable]) -> Search:
    return (SqliteSearch if connection.dialect == "sqlite" else PostgresSearch)(connection, signals)
