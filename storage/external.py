"""What external programs leave here: their tokens, what each one submitted, and the webhooks that they are owed."""

from sqlalchemy import Index
from sqlalchemy.orm import aliased
from sqlmodel import Field, col, select

from sayso.storage.posts import POSTS_DUE
from sayso.storage.requests import RequestStatus, RequestTable
from sayso.storage.table import Row, Table, json_field, sparse_index


class TokenRow(Row):
    # What was submitted belongs to the name, so that a token can be replaced while its requests are open.
    name: str = Field(primary_key=True)
    digest: str = Field(index=True, unique=True)
    policies: list[str] = json_field([])
    workflows: list[str] = json_field([])
    created_at: float
    revoked_at: float | None = None
    # By a restore, since it may have been revoked after the backup.
    suspended_at: float | None = None


class TokenTable(TokenRow, table=True):
    __tablename__ = "tokens"


class Tokens(Table[TokenRow]):
    name = "tokens"
    row = TokenRow

    def unrevoked(self, digest: str) -> TokenRow | None:
        return self._first("WHERE digest = ? AND revoked_at IS NULL", digest)

    def by_name(self) -> list[TokenRow]:
        return self._rows(self._select().order_by(TokenTable.name))


class SubmissionRow(Row):
    # The request's or the run's.
    id: str = Field(primary_key=True)
    token: str
    # Digests of the idempotency key, and of the body under that key. Neither gives its text away.
    key_digest: str | None = None
    body_digest: str | None = None
    # Of the token and its tool call, for as long as the same call may find this request, or be a repeat of it.
    call_digest: str | None = None
    # Set once the caller was told that it was turned down: to the digest of that call's key, if it had one.
    heard_by: str | None = None


class SubmissionTable(SubmissionRow, table=True):
    __tablename__ = "submissions"
    __table_args__ = (
        sparse_index("submissions", "key_digest", "token", unique=True),
        sparse_index("submissions", "call_digest"),
        Index("ix_submissions_token_id", "token", "id"),
    )


class Submissions(Table[SubmissionRow]):
    name = "submissions"
    row = SubmissionRow

    def with_key(self, token: str, key_digest: str) -> SubmissionRow | None:
        return self._first("WHERE key_digest = ? AND token = ?", key_digest, token)

    def with_call(self, call_digest: str) -> list[SubmissionRow]:
        return self._all("WHERE call_digest = ?", call_digest)

    def withdrawn_by(self, request_id: str) -> str | None:
        """The person who withdrew a request that has no run, if one did."""
        entry = "run_id IS NULL AND request_id = ? AND action = 'withdraw' AND outcome = 'accepted'"
        rows = self._execute(f"SELECT actor FROM audit WHERE {entry}", [request_id]).fetchall()
        return rows[0][0] if rows else None

    def request_ids(self, token: str, status: RequestStatus | None, *, before: str | None, most: int) -> list[str]:
        """Newest first, since an id begins with its time.

        With a `status`, those that have it, and all in whose place another request stands.
        """
        id = col(RequestTable.id if status else SubmissionTable.id)
        own = select(id).where(SubmissionTable.id == RequestTable.id, SubmissionTable.token == token)
        page = (own if before is None else own.where(id < before)).order_by(id.desc()).limit(most)
        if not status:
            return self._values(page)
        # A query for each, so that it reads an index.
        as_asked = self._values(page.where(col(RequestTable.run_id).is_(None), RequestTable.status == status))
        later = aliased(RequestTable)
        succeeded = self._values(page.where(id.in_(select(later.replaces).where(col(later.replaces).is_not(None)))))
        return sorted({*as_asked, *succeeded}, reverse=True)[:most]


class WebhookRow(Row):
    """It is due once its request is settled, and deleted once it is delivered or given up."""

    request_id: str = Field(primary_key=True)
    token: str
    url: str
    due_at: float | None = None
    attempts: int = 0


class WebhookTable(WebhookRow, table=True):
    __tablename__ = "webhooks"
    __table_args__ = (sparse_index("webhooks", "token", "due_at", where="due_at IS NOT NULL"),)


class Webhooks(Table[WebhookRow]):
    name = "webhooks"
    row = WebhookRow

    def queue(self, request_id: str, now: float) -> None:
        """Make the webhook due that waits for this request, or for one that it replaced."""
        sql = (
            "UPDATE webhooks SET due_at = ? WHERE request_id IN (WITH RECURSIVE chain(id) AS ("
            "SELECT id FROM requests WHERE id = ? UNION SELECT replaces FROM requests JOIN chain USING (id)"
            ") SELECT id FROM chain)"
        )
        if self._execute(sql, [now, request_id]).rowcount:
            self._signals.add(POSTS_DUE)

    def due(self, now: float, most_per_token: int) -> list[WebhookRow]:
        clause = "WHERE token = ? AND due_at <= ? ORDER BY due_at LIMIT ?"
        tokens = self._execute("SELECT name FROM tokens WHERE suspended_at IS NULL").fetchall()
        return [row for (token,) in tokens for row in self._all(clause, token, now, most_per_token)]
