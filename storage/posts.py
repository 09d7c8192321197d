"""A post is one message to people. Those with a `due_at` are the outbox.

A row holds ids and never text: the message is drawn from the current state when it is delivered, so several changes
in a row need only one update.
"""

from enum import StrEnum

from sqlmodel import Field, col, func, select
from typing_extensions import TypedDict

from sayso.storage.ranks import NEVER, Rank, rank_of
from sayso.storage.runs import RunStatus
from sayso.storage.table import Row, Table, enum_field, json_field, sparse_index

POSTS_DUE = "posts due"
REDRAW = "revision = revision + 1, due_at = COALESCE(due_at, ?)"
# The lane of all files, which go one at a time and beside the messages.
FILES_LANE = ("", False)
_IN_ORDER = "ORDER BY rank, reply_by, due_at, id"
_TO_PEOPLE = "kind IN ('escalation', 'digest')"
# For how long later posts may pass one without giving it a turn.
PASSING_SECONDS = 30


class PostKind(StrEnum):
    CARD = "card"
    # A copy of the card, for one person.
    ESCALATION = "escalation"
    # Many escalations in one.
    DIGEST = "digest"
    REMINDER = "reminder"
    # A case is about to miss its time to reply.
    DUE_SOON = "due_soon"
    # Of a case: to someone who has gained or lost it, and in its card's thread when its snooze is over.
    HANDOVER = "handover"
    WOKEN = "woken"
    # An internal note: in its card's thread, or to a colleague whom it asks.
    NOTE = "note"
    # An admin closed many cases at once.
    CLOSED = "closed"
    # News of a run.
    OPENED = "receipt"
    MESSAGE = "message"
    ENDING = "outcome"
    STUCK = "stuck"
    # What someone wrote in a form that came too late. `seq` is the log's entry that holds it.
    RETURNED = "returned"
    # A mail's attachment in a card's thread, and the message there that names those that are missing.
    FILE = "file"
    FILES_NOTE = "files_note"
    # For the admins: the hold was put on, is still on or was lifted; and where the audit log ends.
    HOLD = "brake"
    WITNESS = "witness"
    # For the admins too: programs used approvals, and their promised reports did not come.
    UNREPORTED = "unreported"
    # And the day's limit of model calls is reached.
    MODEL_LIMIT = "model_limit"
    # What showed an open request when a backup was taken. Slack may know better by now, so only an erasure redraws it.
    RETIRED = "retired"
    # What showed a case in a queue that it has left. It is blank for good, and no longer counts as a card.
    MOVED = "moved"


class PostDetails(TypedDict, total=False):
    # Of an escalation: why, if it may be folded into a digest, when, and whether it has reached the admins.
    reason: str | None
    at: float
    admins: bool
    # Of an ending, and of a hold.
    status: RunStatus
    by: str
    paused: bool
    # Of a stuck run.
    node: str
    # Of a witness: the log's last entry.
    seq: int
    hash: str
    # Of a file: which it is, Slack's id for it, and the error for which it was given up.
    attachment: int
    file: str | None
    given_up: str | None
    # The ids of earlier attempts that Slack said it did not have. A slow one may have been completed since.
    doubtful: list[str]
    # Of a flag: whom it mentions.
    to: list[str]
    # Of a note: which it is.
    note: int
    # Of many closed cases: the ranges of their numbers, how many were closed, and how many stayed open.
    ranges: list[list[int]]
    closed: int
    left: int
    # Of missing reports: the first few requests. `left` counts the rest.
    requests: list[str]
    # Of the limit of model calls, beside `at` for the day's end.
    calls: int
    # Its case has left the queue, so Slack's copy must go.
    moved: bool
    # Of a handover, beside `by`: whose the case is now.
    owner: str | None
    # Of any post, until it is delivered: what Slack said beside its `error`.
    refusal: list[str]


class PostRow(Row):
    id: int = Field(default=0, primary_key=True)
    kind: PostKind = enum_field(PostKind)
    run_id: str | None = None
    request_id: str | None = None
    event_id: int | None = None
    details: PostDetails = json_field({})
    # A channel or a person.
    address: str
    # The post in whose thread it goes.
    parent_id: int | None = None
    # Text that does not fit follows in the thread, as parts 1, 2 and so on.
    part: int = 0

    # Its place in the outbox, from its case as that was when it was queued. Only cards and flags go by `reply_by`.
    rank: int = Field(default=Rank.ORDINARY.value, sa_column_kwargs={"server_default": "2"})
    reply_by: float = Field(default=NEVER, sa_column_kwargs={"server_default": f"{NEVER:.0f}"})
    # In the future only for a post that has had an attempt. See `queues.py`.
    due_at: float | None = None
    # Goes up with each change, so that one made during a delivery is not lost.
    revision: int = 0
    attempts: int = 0
    # By the wall clock: when a first attempt began whose outcome is not known.
    tried_at: float | None = None
    # The lasting reason, if any, why it cannot be delivered.
    error: str | None = None
    failing_since: float | None = None
    # Set once the full message was refused as too large.
    compact: bool = False

    # Where it landed, and a digest of what it shows. A file has no `ts`, and `shown` is that of its thread.
    channel: str | None = None
    ts: str | None = None
    shown: str | None = None


class PostTable(PostRow, table=True):
    __tablename__ = "posts"
    __table_args__ = (
        sparse_index("posts", "due_at"),
        sparse_index(
            "posts", "address", "rank", "reply_by", "due_at", "id", where="due_at IS NOT NULL", name="ix_posts_in_order"
        ),
        sparse_index("posts", "request_id"),
        sparse_index("posts", "run_id"),
        sparse_index("posts", "parent_id"),
        sparse_index("posts", "error"),
        sparse_index("posts", "address", where=_TO_PEOPLE),
    )


class Posts(Table[PostRow]):
    name = "posts"
    row = PostRow

    def add(self, row: PostRow) -> PostRow:
        self._signals.add(POSTS_DUE)
        row.rank = Rank.NO_CASE.value
        case = "SELECT urgent, reply_by FROM cases WHERE number = (SELECT case_number FROM runs WHERE id = ?)"
        for urgent, reply_by in self._execute(case, [row.run_id]).fetchall():
            row.rank = rank_of(urgent)
            if reply_by and row.kind in (PostKind.CARD, PostKind.ESCALATION, PostKind.DUE_SOON):
                row.reply_by = reply_by
        return super().add(row)

    def refresh(self, request_id: str, now: float) -> None:
        """Have every card of the request drawn again. Their overflow is of the question, which never changes."""
        self._execute(
            f"UPDATE posts SET {REDRAW} WHERE request_id = ? AND kind IN ('card', 'escalation') AND part = 0",
            [now, request_id],
        )
        self._signals.add(POSTS_DUE)

    def redraw(self, post: PostRow, now: float) -> None:
        self._execute(f"UPDATE posts SET {REDRAW} WHERE id = ?", [now, post.id])
        self._signals.add(POSTS_DUE)

    def mark_tried(self, post_id: int, at: float) -> bool:
        """Note the first attempt. Returns False if someone else has made it since the post was read."""
        sql = "UPDATE posts SET tried_at = ? WHERE id = ? AND tried_at IS NULL AND ts IS NULL"
        return bool(self._execute(sql, [at, post_id]).rowcount)

    def move(self, request_id: str, *, to: str, now: float) -> None:
        """Have these posts show another request, down to the overflow in their threads."""
        self._execute(f"UPDATE posts SET request_id = ?, {REDRAW} WHERE request_id = ?", [to, now, request_id])

    def card(self, request_id: str) -> PostRow | None:
        return self._first("WHERE request_id = ? AND kind = 'card' AND part = 0 ORDER BY id", request_id)

    def latest_card(self, run_id: str, *, before: int = 2**62) -> PostRow | None:
        return self._first(
            "WHERE run_id = ? AND kind = 'card' AND part = 0 AND id < ? ORDER BY id DESC", run_id, before
        )

    def of_case(self, number: int) -> list[PostRow]:
        return self._all("WHERE run_id IN (SELECT id FROM runs WHERE case_number = ?) ORDER BY id", number)

    def thread(self, parent_id: int) -> list[PostRow]:
        return self._all("WHERE parent_id = ? ORDER BY id", parent_id)

    def files(self, case_number: int, address: str) -> list[PostRow]:
        """The case's files in one channel, unless they were erased."""
        runs = "SELECT id FROM runs WHERE case_number = ? AND erased_at IS NULL"
        return self._all(
            f"WHERE run_id IN ({runs}) AND kind = 'file' AND address = ? ORDER BY id", case_number, address
        )

    def latest_to(self, person: str, kind: PostKind, most: int) -> list[PostRow]:
        clause = f"WHERE {_TO_PEOPLE} AND address = ? AND kind = ? AND part = 0 ORDER BY id DESC LIMIT ?"
        return self._all(clause, person, kind, most)

    def unsent_to(self, person: str) -> list[PostRow]:
        """The escalations that were never tried, and are in no digest."""
        untouched = "ts IS NULL AND tried_at IS NULL AND parent_id IS NULL"
        return self._all(f"WHERE due_at IS NOT NULL AND address = ? AND kind = 'escalation' AND {untouched}", person)

    def lanes(self, now: float) -> list[tuple[str, bool]]:
        """Each (address, is an update) that has something due."""
        rows = self._execute(
            "SELECT DISTINCT address, ts IS NOT NULL, kind = 'file' FROM posts WHERE due_at <= ?", [now]
        )
        return [FILES_LANE if is_file else (address, bool(update)) for address, update, is_file in rows]

    def next_in(self, address: str, update: bool, now: float, *, after: PostRow | None = None) -> PostRow | None:
        """`after` is the last post, as it was when it was due. Some take turns, so that a flood starves nothing."""
        posted = "IS NOT NULL" if update else "IS NULL"
        lane = f"WHERE due_at <= ? AND address = ? AND ts {posted} AND kind != 'file'"
        first = self._first(f"{lane} {_IN_ORDER}", now, address)
        if first and after and after.due_at and first.rank == after.rank:
            if first.rank == Rank.URGENT:
                return self._first(f"{lane} AND rank = ? {_IN_ORDER}", now, address, Rank.NO_CASE.value) or first
            if first.reply_by < NEVER:
                return self._first(f"{lane} ORDER BY due_at, id", after.due_at - PASSING_SECONDS, address) or first
        return first

    def next_file(self, now: float) -> PostRow | None:
        return self._first(f"WHERE due_at <= ? AND kind = 'file' {_IN_ORDER}", now)

    def failing(self) -> list[PostRow]:
        return self._rows(self._select(col(PostTable.error).is_not(None)))

    def failures(self) -> list[tuple[str, str, int]]:
        """Each (error, address) that holds posts back, and how many."""
        error, address = col(PostTable.error), col(PostTable.address)
        counts = select(error, address, func.count()).where(error.is_not(None)).group_by(error, address)
        return list(self._tuples(counts))
