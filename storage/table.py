"""What every table shares.

SQLModel describes the schema, and queries are built on it with `select()`. What steps, clicks, posts and sweeps run
is written as SQL, and so are the audit chain and whole copies.
"""

import json
from collections.abc import Hashable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from sqlalchemy import BindParameter, Boolean, CursorResult, Executable, Index, Select, String, Text, select, text
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

from sayso.storage.database import Connection


# A registry of our own, so that a user's SQLModel tables may have the same names.
class Row(SQLModel, registry=registry()):
    """Times are seconds since the epoch.

    Rows never meet the ORM, so they are built the short way, which saves a tenth of a step's cost.
    """

    def __init__(self, **values: Any) -> None:
        self.__pydantic_validator__.validate_python(values, self_instance=self)

    @classmethod
    def unchecked(cls, values: dict[str, Any]) -> Self:
        row = object.__new__(cls)
        row.__setstate__({"__dict__": values, "__pydantic_fields_set__": set()})
        return row

    def copied(self, **changes: Any) -> Self:
        return self.unchecked(self.__dict__ | changes)


R = TypeVar("R", bound=Row)


class JsonText(Text):
    """JSON kept as text. In a column declared as JSON, SQLite would turn 1.0 into 1 and round large numbers."""


def json_field(default: Any = None) -> Any:
    """A JSON column. NULL stands for JSON's null."""
    if isinstance(default, dict | list):
        return Field(default_factory=default.copy, sa_type=JsonText, nullable=True)
    return Field(default=default, sa_type=JsonText, nullable=True)


class EnumText(String):
    def bind_expression(self, value: BindParameter[str]) -> BindParameter[str]:
        # Written into the SQL. As a parameter, an index of only that member's rows is ten times slower to count.
        return value.render_literal_execute()


def enum_field(members: type[StrEnum], default: Any = ..., *, stored_default: str | None = None) -> Any:
    """A column of plain text, so that a new member needs no migration."""
    column = {"info": {"members": members}, "server_default": stored_default}
    return Field(default=default, sa_type=EnumText, sa_column_kwargs=column)


def submitter_field(stored_as: str) -> Any:
    """Whoever opened the case, started the run or had a program ask. The column keeps its stored name."""
    return Field(default=None, sa_column_kwargs={"name": stored_as, "key": "submitter"})


def sparse_index(table: str, *columns: str, where: str | None = None, name: str = "", unique: bool = False) -> Index:
    """An index of only the rows that match, by default those where the first column is set."""
    condition = text(where or f"{columns[0]} IS NOT NULL")
    return Index(
        name or "_".join(("ix", table, *columns)),
        *columns,
        sqlite_where=condition,
        postgresql_where=condition,
        unique=unique,
    )


class Layout:
    def __init__(self, name: str) -> None:
        self.table = table = Row.metadata.tables[name]
        # By a row's field, the name of its column.
        self.columns = {column.key: column.name for column in table.columns}
        self.key = table.primary_key.columns[0].name
        self.json = {column.name for column in table.columns if isinstance(column.type, JsonText)}
        self.booleans = {column.name for column in table.columns if isinstance(column.type, Boolean)}
        self.enums = {
            column.name: {member.value: member for member in column.info["members"]}
            for column in table.columns
            if "members" in column.info
        }
        self.select = f"SELECT {', '.join(self.columns.values())} FROM {name}"
        self.get = f"{self.select} WHERE {self.key} = ?"


_layout = cache(Layout)


@cache
def _update_statement(table: str, key: str, *fields: str) -> str:
    columns = map(_layout(table).columns.__getitem__, fields)
    return f"UPDATE {table} SET {' = ?, '.join(columns)} = ? WHERE {key} = ?"


@cache
def _insert_statement(table: str, *fields: str) -> str:
    columns = [_layout(table).columns[field] for field in fields]
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


class Statements:
    """Statements that belong together, inside one transaction."""

    def __init__(self, connection: Connection, signals: set[Hashable]) -> None:
        self._connection, self._execute, self._signals = connection, connection.execute, signals

    def _run(self, statement: Executable) -> "CursorResult[*tuple[Any, ...]]":
        return self._connection.run(statement)

    def _tuples(self, statement: Executable) -> Iterator[tuple[Any, ...]]:
        """The rows as the driver gives them. Wrapping each one would double the time that a report takes."""
        return cast(Iterator[tuple[Any, ...]], self._run(statement).cursor)

    def _values(self, statement: Executable) -> list[Any]:
        """The first column of each row."""
        return [row[0] for row in self._tuples(statement)]


class Table(Statements, Generic[R]):
    """One table's statements."""

    name: ClassVar[str]
    row: type[R]

    def __init__(self, connection: Connection, signals: set[Hashable]) -> None:
        super().__init__(connection, signals)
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
        key, values = self._layout.key, row.__dict__
        if values[key]:
            self._insert(values)
        else:
            [(values[key],)] = self._insert(values | {key: None}, f" RETURNING {key}")
        return row

    def update(self, row: R, **changes: Any) -> None:
        """Change the stored row and this copy of it."""
        key = self._layout.key
        self._execute(_update_statement(self.name, key, *changes), [*self._encode(changes), row.__dict__[key]])
        row.__dict__.update(changes)

    def delete(self, row: R) -> None:
        key = self._layout.key
        self._execute(f"DELETE FROM {self.name} WHERE {key} = ?", [row.__dict__[key]])

    def _insert(self, values: dict[str, Any], clause: str = "") -> Any:
        values = {column: value for column, value in values.items() if value is not None}
        return self._execute(_insert_statement(self.name, *values) + clause, self._encode(values))

    def _select(self, *conditions: Any) -> Select[Any]:
        return select(self._layout.table).where(*conditions)

    def _rows(self, statement: Select[Any]) -> list[R]:
        return [self._decode(stored) for stored in self._tuples(statement)]

    def _row(self, statement: Select[Any]) -> R | None:
        return next(iter(self._rows(statement.limit(1))), None)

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
            encode_json(value) if column in as_json and value is not None else value for column, value in values.items()
        ]

    def _decode(self, stored: Sequence[Any]) -> R:
        values = dict(zip(self._layout.columns, stored, strict=True))
        for column in self._layout.json:
            if (text := values[column]) is not None:
                values[column] = decode_json(text)
        for column in self._layout.booleans:
            values[column] = bool(values[column])
        for column, members in self._layout.enums.items():
            if (text := values[column]) is not None:
                values[column] = members[text]
        return self.row.unchecked(values)


_decoder = json.JSONDecoder()
_encoder = json.JSONEncoder(separators=(",", ":"), allow_nan=False)


def encode_json(value: Any) -> str:
    # The commonest value by far.
    return "{}" if value == {} else _encoder.encode(value)


def decode_json(text: str | None) -> Any:
    if text is None:
        return None
    # We wrote it, so there is no white space to skip.
    return {} if text == "{}" else _decoder.raw_decode(text)[0]
