"""What every table shares.

SQLModel describes the schema. Statements are plain SQL on the driver, several times faster than the ORM.
"""

import json
from collections.abc import Hashable, Iterator
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from sqlalchemy import Boolean, Index, Text, text
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

from sayso.storage.database import Connection


# A registry of our own, so that a user's SQLModel tables may have the same names.
class Row(SQLModel, registry=registry()):
    """Times are seconds since the epoch."""


R = TypeVar("R", bound=Row)


class JsonText(Text):
    """JSON kept as text. In a column declared as JSON, SQLite would turn 1.0 into 1 and round large numbers."""


def json_field(default: Any = None) -> Any:
    """A JSON column. NULL stands for JSON's null."""
    return Field(default=default, sa_type=JsonText, nullable=True)


def sparse_index(table: str, *columns: str, where: str | None = None, unique: bool = False) -> Index:
    """An index of only the rows that match, by default those where the first column is set."""
    condition = text(where or f"{columns[0]} IS NOT NULL")
    name = "_".join(("ix", table, *columns))
    return Index(name, *columns, sqlite_where=condition, postgresql_where=condition, unique=unique)


class Layout:
    def __init__(self, name: str) -> None:
        table = Row.metadata.tables[name]
        self.columns = [column.name for column in table.columns]
        self.key = table.primary_key.columns[0].name
        self.json = {column.name for column in table.columns if isinstance(column.type, JsonText)}
        self.booleans = {column.name for column in table.columns if isinstance(column.type, Boolean)}
        self.select = f"SELECT {', '.join(self.columns)} FROM {name}"
        self.get = f"{self.select} WHERE {self.key} = ?"


_layout = cache(Layout)


class Table(Generic[R]):
    """One table's statements, inside one transaction."""

    name: ClassVar[str]
    row: type[R]

    def __init__(self, connection: Connection, signals: set[Hashable]) -> None:
        self._execute = connection.execute
        self._signals = signals
        self._layout = _layout(self.name)

    def get(self, key: object) -> R | None:
        rows = self._execute(self._layout.get, [key]).fetchall()
        return self._decode(rows[0]) if rows else None

    def __getitem__(self, key: object) -> R:
        row = self.get(key)
        if row is None:
            raise KeyError(f"{self.name} has no row {key!r}")
        return row

    def add(self, row: R) -> R:
        """Insert the row, and number it if it has no key yet."""
        key = self._layout.key
        values = {column: value for column, value in row.__dict__.items() if value is not None}
        if not values.get(key):
            values.pop(key, None)
        sql = f"INSERT INTO {self.name} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})"
        if key in values:
            self._execute(sql, self._encode(values))
        else:
            [(row.__dict__[key],)] = self._execute(f"{sql} RETURNING {key}", self._encode(values))
        return row

    def update(self, row: R, **changes: Any) -> None:
        """Change the stored row and this copy of it."""
        key = self._layout.key
        sql = f"UPDATE {self.name} SET {' = ?, '.join(changes)} = ? WHERE {key} = ?"
        self._execute(sql, [*self._encode(changes), row.__dict__[key]])
        row.__dict__.update(changes)

    def delete(self, row: R) -> None:
        key = self._layout.key
        self._execute(f"DELETE FROM {self.name} WHERE {key} = ?", [row.__dict__[key]])

    def _each(self, clause: str, *parameters: object) -> Iterator[R]:
        return map(self._decode, self._execute(f"{self._layout.select} {clause}", parameters))

    def _all(self, clause: str, *parameters: object) -> list[R]:
        return list(self._each(clause, *parameters))

    def _first(self, clause: str, *parameters: object) -> R | None:
        rows = self._all(f"{clause} LIMIT 1", *parameters)
        return rows[0] if rows else None

    def _encode(self, values: dict[str, Any]) -> list[Any]:
        as_json = self._layout.json
        return [
            _encode_json(value) if column in as_json and value is not None else value
            for column, value in values.items()
        ]

    def _decode(self, stored: tuple[Any, ...]) -> R:
        values = dict(zip(self._layout.columns, stored, strict=True))
        for column in self._layout.json:
            if values[column] is not None:
                values[column] = _decode_json(values[column])[0]
        for column in self._layout.booleans:
            values[column] = bool(values[column])
        # What `model_construct` does, less its search for aliases and defaults, which was a tenth of a step's cost.
        row = object.__new__(self.row)
        row.__setstate__({"__dict__": values, "__pydantic_fields_set__": set()})
        return row


_encode_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode
# We wrote it, so there is no white space to skip.
_decode_json = json.JSONDecoder().raw_decode
