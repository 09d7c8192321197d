"""A request is one pause, and its votes are what people said to it."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import false
from sqlmodel import Field, col, select

from sayso.storage.ranks import NEVER, Rank, rank_of
from sayso.storage.table import Row, Table, decode_json, enum_field, json_field, sparse_index, submitter_field

# In the order in which their steps were made, whichever of those asked first.
_PENDING = "WHERE run_id = ? AND status = 'pending' ORDER BY (SELECT position FROM steps WHERE steps.id = step_id)"

# The voters of a call that a rule has decided, as a pattern.
_BY_A_RULE = '["rule:%'


class RequestKind(StrEnum):
    """What a request asks. Its rules are registered in `workflows/wiring.py`, and its view in `bot/slack/kinds`."""

    PLAIN = "plain"
    CONFIRM = "confirm"
    FORM = "form"
    # Whether an effect happened.
    EFFECT = "effect"
    # What to do about a failed step.
    FAILURE = "failure"
    TOOL = "tool"
    DRAFT = "draft"


class RequestStatus(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    ANSWERED = "answered"
    REVISED = "revised"
    REJECTED = "rejected"
    REPLACED = "replaced"
    EXPIRED = "expired"
    CANCELLED = "cancelled"


class Receipt(StrEnum):
    """What came of an approval."""

    HELD = "braked"
    UNKNOWN = "unknown"
    # Of a tool call.
    RAN = "ran"
    NOT_PERFORMED = "not_performed"
    # Its facts changed before it could run, so it is asked again.
    OUTDATED = "outdated"
    # Of a reply.
    SENT = "sent"
    NOT_SENT = "not_sent"
    # It went on to another policy's card.
    PASSED_ON = "passed_on"
    RETRYING = "retrying"
    REFUSED = "refused"
    BOUNCED = "bounced"

    @property
    def is_provisional(self) -> bool:
        """Whether it promises more, and so is untrue once the run has ended."""
        return self in (Receipt.HELD, Receipt.RETRYING)

    @property
    def is_last_word(self) -> bool:
        """Whether it is news from the other end, which outranks whatever the step saw."""
        return self is Receipt.BOUNCED


class RequestRow(Row):
    id: str = Field(primary_key=True)
    run_id: str | None = None
    step_id: str | None = None
    # Which visit to its node the step is, from 1.
    visit: int | None = None
    case_number: int | None = None
    interrupt_id: str | None = None
    replaces: str | None = None
    submitter: str | None = submitter_field("requester")
    created_at: float

    # Who decides. Both policy and channel are empty if a bare Runner without policies asked.
    policy: str | None = None
    quorum: int = 1
    channel: str | None = None

    status: RequestStatus = enum_field(RequestStatus, RequestStatus.PENDING)
    decided_at: float | None = None
    voters: list[str] = json_field([])
    answer: Any = json_field()
    receipt: Receipt | None = enum_field(Receipt, None)
    # Once it is, nothing of the question is left but its kind.
    erased: bool = Field(default=False, sa_column_kwargs={"server_default": false()})

    delivered_at: float | None = None
    due_at: float | None = None
    expires_at: float | None = None
    reminders: int = 0
    # How many rungs of the ladder were reached. The one after the last of `escalate_to` is the admins.
    rung: int = 0
    invalid_answers: int = 0
    # Its place in the inbox. Copied from its case, so that one index has the order.
    rank: int = Field(default=Rank.NO_CASE.value, sa_column_kwargs={"server_default": "1"})
    reply_by: float = Field(default=NEVER, sa_column_kwargs={"server_default": f"{NEVER:.0f}"})

    # The question, which never changes.
    kind: RequestKind = enum_field(RequestKind)
    # Where what is approved would go, in lower case, for looking it up.
    recipient: str | None = None
    decisions: list[str] = json_field([])
    schema_type: str | None = None
    response_schema: dict[str, Any] | None = json_field()
    message: str | None = json_field()
    payload: Any = json_field()
    # What the card shows beside the payload, typed by each kind.
    details: Mapping[str, object] = json_field({})


class RequestTable(RequestRow, table=True):
    __tablename__ = "requests"
    __table_args__ = (
        sparse_index("requests", "run_id", "status"),
        sparse_index("requests", "replaces"),
        sparse_index("requests", "recipient"),
        sparse_index("requests", "due_at"),
        sparse_index("requests", "expires_at"),
        sparse_index("requests", "created_at", where="status = 'pending' AND channel IS NULL"),
        # For the inbox.
        sparse_index(
            "requests",
            *("policy", "rung", "rank", "reply_by", "created_at", "case_number", "id", "submitter", "quorum"),
            where="status = 'pending'",
            name="ix_requests_pending",
        ),
        sparse_index(
            "requests", "submitter", where="requester IS NOT NULL AND run_id IS NULL", name="ix_requests_requester"
        ),
        sparse_index("requests", "receipt", where="receipt = 'retrying'"),
        # For a token's list of its requests.
        sparse_index("requests", "status", "id", where="run_id IS NULL"),
        # For the report.
        sparse_index("requests", "decided_at"),
        sparse_index("requests", "decided_at", "quorum", where="quorum > 1"),
        sparse_index("requests", "step_id", where="receipt = 'passed_on'"),
    )


class Decided(NamedTuple):
    """Who settled a request, and when."""

    id: str
    voters: list[str]
    at: float


class Requests(Table[RequestRow]):
    name = "requests"
    row = RequestRow

    def add(self, row: RequestRow) -> RequestRow:
        if row.case_number:
            case = self._execute("SELECT urgent, reply_by FROM cases WHERE number = ?", [row.case_number])
            for urgent, reply_by in case.fetchall():
                row.rank, row.reply_by = rank_of(urgent), reply_by or NEVER
        return super().add(row)

    def decided(self, request_id: str | None) -> Decided | None:
        if request_id is None:
            return None
        [(voters, at)] = self._execute("SELECT voters, decided_at FROM requests WHERE id = ?", [request_id])
        return Decided(request_id, decode_json(voters), at)

    def of_run(self, run_id: str) -> list[RequestRow]:
        return self._all("WHERE run_id = ? ORDER BY created_at, id", run_id)

    def of_kind(self, run_id: str, kind: RequestKind) -> list[RequestRow]:
        """Newest first."""
        return self._all("WHERE run_id = ? AND kind = ? ORDER BY created_at DESC", run_id, kind)

    def latest(self, run_id: str, kind: RequestKind, policy: str) -> RequestRow | None:
        clause = "WHERE run_id = ? AND kind = ? AND policy = ? ORDER BY created_at DESC"
        return self._first(clause, run_id, kind, policy)

    def pending(self, run_id: str) -> list[RequestRow]:
        return self._all(_PENDING, run_id)

    def questions(self, run_id: str) -> list[tuple[str, str | None, Any, dict[str, Any] | None, str | None]]:
        """Each (id, message, payload, response schema, policy) that the run's nodes are waiting on."""
        columns = "id, kind, message, payload, response_schema, policy"
        rows = self._execute(f"SELECT {columns} FROM requests {_PENDING}", [run_id])
        return [
            (id, decode_json(message), decode_json(payload), decode_json(schema), policy)
            for id, kind, message, payload, schema, policy in rows
            if kind != RequestKind.FAILURE
        ]

    def turned_down(self, run_id: str) -> list[RequestRow]:
        return self._all("WHERE run_id = ? AND status IN ('rejected', 'replaced')", run_id)

    def replacement(self, request_id: str) -> RequestRow | None:
        return self._first("WHERE replaces = ?", request_id)

    def without_a_run(self, *, by_rules_too: bool) -> Iterator[RequestRow]:
        """Each as its caller made it, oldest first."""
        clause = "WHERE run_id IS NULL AND replaces IS NULL AND (? = 1 OR voters NOT LIKE ?) ORDER BY created_at, id"
        return self._each(clause, int(by_rules_too), _BY_A_RULE)

    def count_by_rule(self) -> list[tuple[str, str, int]]:
        """Each (rule, status, count) of the calls that rules have decided."""
        sql = "SELECT voters, status, COUNT(*) FROM requests WHERE run_id IS NULL AND voters LIKE ? GROUP BY 1, 2"
        rows = self._execute(f"{sql} ORDER BY 1, 2", [_BY_A_RULE])
        return [(decode_json(by)[0], status, count) for by, status, count in rows]

    def without_cards(self) -> list[RequestRow]:
        rows = self._select(RequestTable.status == RequestStatus.PENDING, col(RequestTable.channel).is_(None))
        return self._rows(rows.order_by(col(RequestTable.created_at)))

    def overdue(self, now: float, most: int) -> list[RequestRow]:
        return self._all("WHERE due_at <= ? ORDER BY due_at LIMIT ?", now, most)

    def expired(self, now: float, most: int) -> list[RequestRow]:
        return self._all("WHERE expires_at <= ? ORDER BY expires_at LIMIT ?", now, most)

    def settle(
        self, row: RequestRow, status: RequestStatus, *, at: float, voters: list[str], answer: Any = None
    ) -> bool:
        """Close the request if it is still pending. Of several callers, exactly one gets True."""
        changes = {"status": status, "decided_at": at, "voters": voters, "answer": answer}
        changes |= {"due_at": None, "expires_at": None}
        sql = f"UPDATE requests SET {' = ?, '.join(changes)} = ? WHERE id = ? AND status = 'pending'"
        if not self._execute(sql, [*self._encode(changes), row.id]).rowcount:
            return False
        row.__dict__.update(changes)
        self._signals.add(row.id)
        return True


class VoteRow(Row):
    id: int = Field(default=0, primary_key=True)
    request_id: str = Field(index=True)
    voter: str
    action: str
    at: float
    answer: Any = json_field()
    # A reason given beside the answer.
    note: str | None = json_field()


class VoteTable(VoteRow, table=True):
    __tablename__ = "votes"


class Votes(Table[VoteRow]):
    name = "votes"
    row = VoteRow

    def insert(self, row: VoteRow) -> None:
        """Like `add`, but without asking for its number, which costs as much as the insert."""
        self._insert(vars(row) | {"id": None})

    def on(self, request_id: str) -> list[VoteRow]:
        return self._all("WHERE request_id = ? ORDER BY id", request_id)

    def open_requests(self) -> list[str]:
        """The ids of the pending requests that have a vote."""
        has_vote = select(VoteTable.id).where(VoteTable.request_id == RequestTable.id).exists()
        shared = select(RequestTable.id).where(RequestTable.status == RequestStatus.PENDING, RequestTable.quorum > 1)
        return self._values(shared.where(has_vote))
