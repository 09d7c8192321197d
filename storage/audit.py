"""The audit chain: append-only, and each entry's hash covers the one before.

An entry's detail may be personal, so the chain covers only its salted digest. The detail and its salt are stored
beside the chain, and erasing them leaves it valid.
"""

import hashlib
import json
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby
from typing import Any

from sqlmodel import Field

from sayso.storage import seals
from sayso.storage.requests import Requests, Votes
from sayso.storage.table import Row, Table, encode_json, sparse_index

SYSTEM = "system"
# Before its name, where an operator's rule decides in a person's place.
RULE = "rule:"
# What `_hash` covers and how. A change to it needs a new number, and the old form kept for old entries.
FORM = 1
_HASHED = ("seq", "at", "run_id", "request_id", "case_number", "actor", "action", "outcome", "digest")
_APPEND = f"INSERT INTO audit (form, {', '.join(_HASHED)}, hash) VALUES ({', '.join('?' * (len(_HASHED) + 2))})"
_ENDS = "outcome = 'accepted' AND action IN ('cancel', 'withdraw', 'void', 'erase')"
# Rows that no transaction writes without an entry.
_UNLOGGED = {
    "the request": "SELECT id FROM requests EXCEPT SELECT request_id FROM audit WHERE action = 'request'",
    "the run": "SELECT id FROM runs EXCEPT SELECT run_id FROM audit",
    "a vote on": "SELECT request_id FROM votes EXCEPT SELECT id FROM requests",
    "the reopening of": (
        "SELECT id FROM requests WHERE status = 'pending' AND (run_id IN "
        f"(SELECT run_id FROM audit WHERE {_ENDS}) OR id IN (SELECT request_id FROM audit WHERE {_ENDS}))"
    ),
    "the renewal of the approval": (
        "SELECT request_id FROM audit WHERE action = 'use' AND outcome = 'accepted' EXCEPT SELECT request_id FROM uses"
    ),
    "an effect of": (
        "SELECT run_id FROM effects WHERE done GROUP BY run_id HAVING COUNT(*) > "
        "(SELECT COUNT(*) FROM audit WHERE audit.run_id = effects.run_id AND action IN ('perform', 'done'))"
    ),
}
_dump = json.JSONEncoder(default=repr).encode


class Outcome(StrEnum):
    """What came of an attempt."""

    ACCEPTED = "accepted"
    NOT_ALLOWED = "not_allowed"
    ALREADY_DECIDED = "already_decided"
    INVALID = "invalid"


class EntryRow(Row):
    seq: int = Field(primary_key=True)
    form: int = FORM
    at: float
    run_id: str | None = None
    request_id: str | None = None
    case_number: int | None = None
    actor: str
    action: str
    outcome: str
    digest: str | None = None
    hash: str = ""


class EntryTable(EntryRow, table=True):
    __tablename__ = "audit"
    __table_args__ = (
        sparse_index("audit", "run_id"),
        sparse_index("audit", "request_id", where="run_id IS NULL"),
        sparse_index("audit", "at", where="action = 'skip_mail'", name="ix_audit_skipped"),
    )


class DetailTable(Row, table=True):
    __tablename__ = "audit_details"

    seq: int = Field(primary_key=True)
    salt: str
    detail: str


class HeadTable(Row, table=True):
    """One row that names the last entry, so that a chain cut short is noticed."""

    __tablename__ = "audit_head"

    id: int = Field(primary_key=True)
    seq: int
    hash: str


@dataclass(frozen=True)
class Break:
    seq: int
    reason: str


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _hash(form: int, previous: str, *hashed: Any) -> str:
    return _sha256(_dump([form, previous, *hashed]))


class Audit(Table[EntryRow]):
    name = "audit"
    row = EntryRow

    def append(
        self,
        action: str,
        *,
        at: float,
        actor: str = SYSTEM,
        outcome: Outcome = Outcome.ACCEPTED,
        run_id: str | None = None,
        request_id: str | None = None,
        case_number: int | None = None,
        detail: dict[str, Any] | None = None,
    ) -> None:
        seq, previous = self.head()
        seq, digest = seq + 1, None
        if detail:
            salt, text = secrets.token_hex(16), encode_json(detail)
            digest = _sha256(salt + text)
            self._execute("INSERT INTO audit_details (seq, salt, detail) VALUES (?, ?, ?)", [seq, salt, text])
        hashed = (seq, float(at), run_id, request_id, case_number, actor, action, outcome, digest)
        hash = _hash(FORM, previous, *hashed)
        self._execute(_APPEND, [FORM, *hashed, hash])
        self._execute("UPDATE audit_head SET seq = ?, hash = ?", [seq, hash])

    def head(self) -> tuple[int, str]:
        rows = self._execute("SELECT seq, hash FROM audit_head").fetchall()
        return rows[0] if rows else (0, "")

    def entries(
        self, run_id: str | None = None, *, request_id: str | None = None
    ) -> Iterator[tuple[EntryRow, dict[str, Any] | None]]:
        """Every entry, one run's, or those of one request without a run, in order and with its detail."""
        requests = Requests(self._connection, self._signals)
        for entry, _, text in self._with_details(run_id, request_id):
            made = requests.get(entry.request_id) if text and entry.action == "request" else None
            yield entry, seals.unsealed(json.loads(text), made) if text else None

    def detail(self, seq: int) -> dict[str, Any]:
        """Empty if the entry has none, or it was erased."""
        rows = self._execute("SELECT detail FROM audit_details WHERE seq = ?", [seq]).fetchall()
        return json.loads(rows[0][0]) if rows else {}

    def with_hash(self, hash: str) -> EntryRow | None:
        return self._first("WHERE hash = ?", hash)

    def verify(self) -> Break | None:
        """The first place where the chain is broken, or else one where the tables contradict it."""
        return self._broken_link() or self._changed_request() or self._missing_entries()

    def _broken_link(self) -> Break | None:
        seq, previous = 0, ""
        erased = self._erased()
        for entry, salt, text in self._with_details(None):
            seq += 1
            if entry.seq != seq:
                return Break(seq, "it is missing")
            if entry.hash != _hash(entry.form, previous, *(getattr(entry, column) for column in _HASHED)):
                return Break(seq, "it was changed")
            if text is not None and _sha256(f"{salt}{text}") != entry.digest:
                return Break(seq, "its detail was changed")
            if text is None and entry.digest and seq > max(erased.get(owner, 0) for owner in _owners(entry)):
                return Break(seq, "its detail was removed, and no erasure is on record")
            previous = entry.hash
        if (seq, previous) != self.head():
            return Break(min(seq + 1, max(seq, self.head()[0])), "the end of the log was removed or replaced")
        return None

    def _changed_request(self) -> Break | None:
        requests, votes = Requests(self._connection, self._signals), Votes(self._connection, self._signals)
        sql = (
            "SELECT request_id, seq, at, actor, action, digest, detail FROM audit LEFT JOIN audit_details USING (seq) "
            "WHERE request_id IS NOT NULL AND outcome = 'accepted' ORDER BY request_id, seq"
        )
        for id, rows in groupby(self._execute(sql), key=lambda row: row[0]):
            log = [
                seals.Logged(seq, at, actor, action, json.loads(text) if text else None if digest else {})
                for _, seq, at, actor, action, digest, text in rows
            ]
            if log[0].action != "request":
                continue
            try:
                found = seals.difference(requests[id], votes.on(id), log)
            except (KeyError, ValueError, TypeError, AttributeError):
                found = log[0].seq, "it was removed, or cannot be read"
            if found:
                return Break(found[0], f"the request {id} is not as logged, since {found[1]}")
        return None

    def _missing_entries(self) -> Break | None:
        for what, sql in _UNLOGGED.items():
            for (id,) in self._execute(f"{sql} LIMIT 1").fetchall():
                return Break(
                    self.head()[0] + 1, f"{what} {id} is not in the log, so entries were removed or rows added"
                )
        return None

    def _erased(self) -> dict[object, int]:
        """For each case, run and request that was erased, when that last happened."""
        entries = self._each("WHERE action = 'erase' AND outcome = 'accepted' ORDER BY seq")
        return {owner: entry.seq for entry in entries for owner in _owners(entry) if owner is not None}

    def _with_details(
        self, run_id: str | None, request_id: str | None = None
    ) -> Iterator[tuple[EntryRow, str | None, str | None]]:
        columns = ", ".join(f"audit.{column}" for column in self._layout.columns)
        where, parameters = ("WHERE run_id = ?", [run_id]) if run_id else ("", [])
        if request_id:
            where, parameters = "WHERE run_id IS NULL AND request_id = ?", [request_id]
        sql = f"SELECT {columns}, salt, detail FROM audit LEFT JOIN audit_details USING (seq) {where} ORDER BY seq"
        for row in self._execute(sql, parameters):
            yield self._decode(row[:-2]), row[-2], row[-1]


def _owners(entry: EntryRow) -> tuple[object, ...]:
    return entry.case_number, entry.run_id, entry.request_id
