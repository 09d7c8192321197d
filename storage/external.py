"""What external programs leave here: their tokens, what each one submitted, and the webhooks that they are owed."""

from sqlmodel import Field, col

from sayso.storage.posts import POSTS_DUE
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
        return self._row(self._select(TokenTable.digest == digest, col(TokenTable.revoked_at).is_(None)))

    def by_name(self) -> list[TokenRow]:
        return self._rows(self._select().order_by(TokenTable.name))


class SubmissionRow(Row):
    # The request's or the run's.
    id: str = Field(primary_key=True)
    token: str
    # Digests of the idempotency key, and of the body under that key. Neither gives its text away.
    key_digest: str | None = None
    body_digest: str | None = None


class SubmissionTable(SubmissionRow, table=True):
    __tablename__ = "submissions"
    __table_args__ = (sparse_index("submissions", "key_digest", "token", unique=True),)


class Submissions(Table[SubmissionRow]):
    name = "submissions"
    row = SubmissionRow

    def with_key(self, token: str, key_digest: str) -> SubmissionRow | None:
        return self._row(self._select(SubmissionTable.key_digest == key_digest, SubmissionTable.token == token))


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
