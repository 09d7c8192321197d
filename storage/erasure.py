"""Removing personal text. Who did what, and when, stays."""

from sqlalchemy import ColumnElement
from sqlalchemy.orm import aliased
from sqlmodel import and_, col, delete, not_, or_, select, update

from sayso.storage.audit import DetailTable, EntryTable
from sayso.storage.cases import CaseTable
from sayso.storage.effects import EffectTable
from sayso.storage.files import FileTable
from sayso.storage.posts import POSTS_DUE, PostTable
from sayso.storage.requests import RequestStatus, RequestTable, VoteTable
from sayso.storage.runs import EventTable, RunTable
from sayso.storage.table import Statements, decode_json, encode_json

_KEPT_OF_EVENTS = ("request", "by", "status", "tool", "model", "tokens_in", "tokens_out")
_BLANK_RUN = {**dict.fromkeys(("input", "output", "error")), "state": "{}", "writers": "{}"}
_BLANK_REQUEST = {
    **dict.fromkeys(("message", "payload", "answer", "response_schema", "interrupt_id", "recipient")),
    **{"decisions": "[]", "details": "{}", "erased": True},
}


class Erasure(Statements):
    def old_runs(self, before: float, most: int) -> list[str]:
        """Runs that ended before then, in no case that was open since."""
        other = aliased(RunTable)
        open_since = select(other.id).where(
            other.case_number == RunTable.case_number, or_(col(other.ended_at).is_(None), col(other.ended_at) >= before)
        )
        old = select(RunTable.id).where(col(RunTable.erased_at).is_(None), col(RunTable.ended_at) < before)
        return self._values(old.where(~open_since.exists()).limit(most))

    def old_requests(self, before: float, most: int) -> list[str]:
        """Requests without a run that were closed before then. One that was edited goes with its replacement."""
        old = select(RequestTable.id).where(
            col(RequestTable.run_id).is_(None),
            not_(RequestTable.erased),
            col(RequestTable.decided_at) < before,
            RequestTable.status != RequestStatus.REPLACED,
        )
        return self._values(old.limit(most))

    def blank_case(self, number: int) -> None:
        self._run(update(CaseTable).where(col(CaseTable.number) == number).values(customer=None))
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
