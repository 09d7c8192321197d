"""Finding and removing personal text. Who did what, and when, stays."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from unicodedata import normalize

from sqlalchemy import Column, ColumnElement, null
from sqlalchemy.orm import aliased
from sqlmodel import and_, col, delete, not_, or_, select, update

from sayso.storage.audit import DetailTable, EntryTable
from sayso.storage.cases import CaseTable
from sayso.storage.effects import EffectTable
from sayso.storage.external import SubmissionTable
from sayso.storage.files import FileTable
from sayso.storage.notes import NoteTable
from sayso.storage.posts import POSTS_DUE, PostTable
from sayso.storage.requests import Receipt, RequestStatus, RequestTable, VoteTable
from sayso.storage.runs import EventTable, RunTable
from sayso.storage.spam import SpamTable
from sayso.storage.table import JsonText, Row, Statements, decode_json, encode_json
from sayso.storage.uses import UseTable

_KEPT_OF_EVENTS = ("request", "by", "status", "tool", "model", "tokens_in", "tokens_out")
_BLANK_RUN = {**dict.fromkeys(("input", "output", "error")), "state": "{}", "writers": "{}"}
_BLANK_REQUEST = {
    **dict.fromkeys(("message", "payload", "answer", "response_schema", "interrupt_id", "recipient")),
    **{"decisions": "[]", "details": "{}", "erased": True},
}


# The tables that hold personal text, and those of their columns that do without being JSON.
PERSONAL = {
    "cases": ("customer",),
    "letters": ("sender", "address"),
    "attachments": (),
    "skipped_mail": ("sender",),
    "notes": (),
    "case_words": ("words",),
    "sources": ("text", "reply"),
    "spam_senders": ("address",),
    "runs": (),
    "steps": (),
    "events": (),
    "effects": ("name",),
    "files": ("name",),
    "requests": ("recipient", "interrupt_id"),
    "votes": (),
    "uses": (),
    "audit_details": ("detail",),
}
_PAGE = 500


class Owner(NamedTuple):
    """What a row belongs to. The first that is set counts."""

    skipped: int | None
    case: int | None
    run: str | None
    request: str | None


# For each part of an `Owner`: the table whose key it is, and its name in the others.
_OWNERS = {"skipped_mail": "skipped_id", "cases": "case_number", "runs": "run_id", "requests": "request_id"}


class Erasure(Statements):
    def texts_like(self, address: str) -> Iterator[tuple[Owner, Iterator[str]]]:
        """Every row that may have the address, and some that do not. Its texts are read only if they are asked for."""
        # What JSON escapes, what LIKE reads as a sign, and what it cannot match in both letter cases, matches anything.
        pattern = re.sub(r"[^a-z0-9@.-]+", "%", f" {normalize('NFC', address).lower()} ")
        for name, plain in PERSONAL.items():
            table = Row.metadata.tables[name]
            texts = [column for column in table.columns if isinstance(column.type, JsonText) or column.name in plain]
            key, *_ = table.primary_key
            # A detail's entry says whose it is.
            owning = Row.metadata.tables["audit"] if name == "audit_details" else table
            owners = (key if name == home else owning.c.get(column, null()) for home, column in _OWNERS.items())
            rows = select(key).add_columns(*owners).where(or_(*(text.ilike(pattern) for text in texts)))
            rows = rows if owning is table else rows.where(owning.c.seq == key)
            # In pages, since PostgreSQL's driver holds all of an answer in memory.
            page = rows = rows.order_by(key).limit(_PAGE)
            while found := list(self._tuples(page)):
                for id, *owner in found:
                    yield Owner(*owner), self._texts(texts, key, id)
                page = rows.where(key > found[-1][0])

    def _texts(self, columns: list[Column[Any]], key: Column[Any], id: object) -> Iterator[str]:
        [row] = self._tuples(select(*columns).where(key == id))
        yield from filter(None, row)

    def old_runs(self, before: float, most: int) -> list[str]:
        """Runs that ended before then, in no case that was open since."""
        other = aliased(RunTable)
        open_since = select(other.id).where(
            other.case_number == RunTable.case_number, or_(col(other.ended_at).is_(None), col(other.ended_at) >= before)
        )
        old = select(RunTable.id).where(col(RunTable.erased_at).is_(None), col(RunTable.ended_at) < before)
        return self._values(old.where(~open_since.exists()).limit(most))

    def old_requests(self, before: float, most: int) -> list[str]:
        """Requests without a run that were closed before then. One that has a successor goes with that."""
        old = select(RequestTable.id).where(
            col(RequestTable.run_id).is_(None),
            not_(RequestTable.erased),
            col(RequestTable.decided_at) < before,
            RequestTable.status != RequestStatus.REPLACED,
            col(RequestTable.receipt).is_distinct_from(Receipt.PASSED_ON),
        )
        return self._values(old.limit(most))

    def blank_case(self, number: int) -> None:
        self._run(update(CaseTable).where(col(CaseTable.number) == number).values(customer=None, routed=None))
        for table in (NoteTable, SpamTable):
            self._run(delete(table).where(col(table.case_number) == number))
        self._forget(and_(col(EntryTable.run_id).is_(None), EntryTable.case_number == number))

    def blank_run(self, run_id: str, now: float) -> None:
        self._run(update(RunTable).where(col(RunTable.id) == run_id).values(**_BLANK_RUN, erased_at=now))
        for id, data in list(self._tuples(select(EventTable.id, EventTable.data).where(EventTable.run_id == run_id))):
            kept = {key: value for key, value in decode_json(data).items() if key in _KEPT_OF_EVENTS}
            if (text := encode_json(kept)) != data:
                self._run(update(EventTable).where(col(EventTable.id) == id).values(data=text))
        self._run(update(EffectTable).where(col(EffectTable.run_id) == run_id).values(name="", about=None, result=None))
        self._run(delete(FileTable).where(col(FileTable.run_id) == run_id))
        self._blank_requests(col(RequestTable.run_id) == run_id)
        self._forget(col(EntryTable.run_id) == run_id)
        self._redraw(col(PostTable.run_id) == run_id, now)

    def blank_request(self, request_id: str, now: float) -> None:
        self._blank_requests(col(RequestTable.id) == request_id)
        self._run(update(UseTable).where(col(UseTable.request_id) == request_id).values(message=None))
        # Whoever guessed the arguments could check them against it.
        self._run(update(SubmissionTable).where(col(SubmissionTable.id) == request_id).values(call_digest=None))
        self._forget(and_(col(EntryTable.run_id).is_(None), EntryTable.request_id == request_id))
        self._redraw(col(PostTable.request_id) == request_id, now)

    def _blank_requests(self, which: ColumnElement[bool]) -> None:
        self._run(update(RequestTable).where(which).values(_BLANK_REQUEST))
        ids = select(RequestTable.id).where(which)
        self._run(update(VoteTable).where(col(VoteTable.request_id).in_(ids)).values(answer=None, note=None))

    def _forget(self, entries: ColumnElement[bool]) -> None:
        """Without its salt, an entry's digest says nothing about the text."""
        self._run(delete(DetailTable).where(col(DetailTable.seq).in_(select(EntryTable.seq).where(entries))))

    def _redraw(self, which: ColumnElement[bool], now: float) -> None:
        self._run(update(PostTable).where(which).values(revision=PostTable.revision + 1, due_at=now))
        self._signals.add(POSTS_DUE)
