"""Columns for what was read out of names and JSON: an effect's kind, and a request's visit, recipient and erasure."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_ROWS_AT_ONCE = 2000


def upgrade() -> None:
    op.add_column("effects", sa.Column("kind", sa.String(), nullable=False, server_default="call"))
    op.add_column("requests", sa.Column("visit", sa.Integer()))
    op.add_column("requests", sa.Column("recipient", sa.String()))
    op.add_column("requests", sa.Column("erased", sa.Boolean(), nullable=False, server_default=sa.false()))
    _execute("UPDATE requests SET erased = TRUE, details = '{}' WHERE details = :mark", {"mark": '{"erased":true}'})
    _fill_requests()
    _mark_replies()
    _mark_questions_about_effects()
    only = sa.text("recipient IS NOT NULL")
    op.create_index("ix_requests_recipient", "requests", ["recipient"], sqlite_where=only, postgresql_where=only)


def _fill_requests() -> None:
    for rows in _batches("requests", "step_id, CASE WHEN kind = 'draft' THEN payload END", "step_id IS NOT NULL"):
        values = [
            {"id": id, "visit": int(step_id.rpartition("@")[2]), "recipient": _recipient(draft)}
            for id, step_id, draft in rows
        ]
        _execute("UPDATE requests SET visit = :visit, recipient = :recipient WHERE id = :id", values)


def _recipient(draft: str | None) -> str | None:
    to = json.loads(draft)["to"] if draft else None
    return to.lower() if to and len(to) <= 254 and to.isprintable() else None


def _mark_replies() -> None:
    for rows in _batches("effects", "run_id, about", "about IS NOT NULL"):
        if replies := [{"id": id} for id, run_id, about in rows if _is_reply(run_id, json.loads(about))]:
            _execute("UPDATE effects SET kind = 'reply' WHERE id = :id", replies)


def _mark_questions_about_effects() -> None:
    for rows in _batches("requests", "run_id, payload, details", "kind = 'effect' AND NOT erased"):
        for id, run_id, payload, details in rows:
            kind = "reply" if _is_reply(run_id, json.loads(payload)["about"]) else "call"
            marked = json.dumps({**json.loads(details), "kind": kind}, separators=(",", ":"))
            _execute("UPDATE requests SET details = :marked WHERE id = :id", {"id": id, "marked": marked})


def _is_reply(run_id: str, about: Any) -> bool:
    """A node may have had any name, so a reply is known by being about a draft that its run had approved."""
    if not isinstance(about, dict) or about.keys() != {"to", "subject"}:
        return False
    approved = (
        "SELECT payload FROM requests WHERE run_id = :run AND status = 'approved' AND kind = 'draft' AND NOT erased"
    )
    return any(about.items() <= json.loads(draft).items() for draft in _execute(approved, {"run": run_id}).scalars())


def _batches(table: str, columns: str, condition: str) -> Iterator[list[Any]]:
    """The rows that match, each with its id first."""
    sql = f"SELECT id, {columns} FROM {table} WHERE id > :last AND {condition} ORDER BY id LIMIT {_ROWS_AT_ONCE}"
    last = ""
    while rows := list(_execute(sql, {"last": last})):
        yield rows
        last = rows[-1][0]


def _execute(sql: str, parameters: Any) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(sql), parameters)
