"""A case's queue, owner and time to reply. Who is away or editing, internal notes, spam, and the search index."""

from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("cases", sa.Column("queue", sa.String(), nullable=False, server_default="default"))
    op.add_column("cases", sa.Column("routed", sa.Text()))
    op.add_column("cases", sa.Column("mailbox", sa.String()))
    op.add_column("cases", sa.Column("owner", sa.String()))
    op.add_column("cases", sa.Column("snoozed_until", sa.Float()))
    op.add_column("cases", sa.Column("snoozed_for", sa.Float(), nullable=False, server_default="0"))
    op.add_column("cases", sa.Column("waiting_since", sa.Float()))
    op.add_column("cases", sa.Column("reply_by", sa.Float()))
    op.add_column("cases", sa.Column("urgent", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute("UPDATE cases SET mailbox = 'default' WHERE number IN (SELECT case_number FROM letters)")
    _sparse_index("cases", "owner")
    _sparse_index("cases", "snoozed_until")
    op.add_column("skipped_mail", sa.Column("mailbox", sa.String(), nullable=False, server_default="default"))
    op.add_column("skipped_mail", sa.Column("queue", sa.String(), nullable=False, server_default="default"))

    op.create_table(
        "absences",
        sa.Column("person", sa.String(), primary_key=True),
        sa.Column("until", sa.Float()),
    )
    op.create_table(
        "open_forms",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("request_id", sa.String(), nullable=False, index=True),
        sa.Column("person", sa.String(), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("until", sa.Float(), nullable=False),
    )
    op.create_table(
        "notes",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("case_number", sa.Integer(), nullable=False, index=True),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("author", sa.String(), nullable=False),
        sa.Column("asked", sa.Text()),
        sa.Column("text", sa.Text()),
    )
    op.create_table(
        "spam_senders",
        sa.Column("address", sa.String(), primary_key=True),
        sa.Column("case_number", sa.Integer(), nullable=False, index=True),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("actor", sa.String(), nullable=False),
    )
    op.create_table(
        "closings",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("actor", sa.String(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("ranges", sa.Text()),
        sa.Column("below", sa.Integer(), nullable=False),
        sa.Column("closed", sa.Text()),
    )
    op.add_column("runs", sa.Column("replaces", sa.String()))
    _add_turns()
    _add_search()
    _add_times()


def _add_turns() -> None:
    op.create_table(
        "admissions",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("run_id", sa.String(), nullable=False, index=True),
        sa.Column("queue", sa.String(), nullable=False),
        sa.Column("source", sa.String(), nullable=False),
        sa.Column("imported", sa.Boolean(), nullable=False),
        sa.Column("urgent", sa.Boolean(), nullable=False),
        sa.Column("reply_by", sa.Float(), nullable=False),
        sa.Column("since", sa.Float(), nullable=False),
        sa.Column("admitted", sa.Boolean(), nullable=False),
        sa.Column("placed_at", sa.Float()),
    )
    in_order = ["urgent", "imported", "queue", "reply_by", "since", "id", "source"]
    op.create_index("ix_admissions_waiting", "admissions", in_order, **_only("admitted = FALSE"))
    op.create_index("ix_admissions_admitted", "admissions", ["id"], **_only("admitted = TRUE"))
    op.execute(
        """INSERT INTO admissions (run_id, queue, source, imported, urgent, reply_by, since, admitted)
        SELECT run_id, 'default', '(imports)', TRUE, FALSE, 1e12, created_at, admitted
        FROM imports JOIN runs ON runs.id = run_id WHERE ended_at IS NULL ORDER BY imports.id"""
    )
    op.drop_table("imports")
    op.add_column("posts", sa.Column("rank", sa.Integer(), nullable=False, server_default="2"))
    op.add_column("posts", sa.Column("reply_by", sa.Float(), nullable=False, server_default="1000000000000"))
    op.execute("""UPDATE posts SET rank = 1
        WHERE NOT EXISTS (SELECT 1 FROM runs WHERE runs.id = run_id AND case_number IS NOT NULL)""")
    op.create_index(
        "ix_posts_in_order", "posts", ["address", "rank", "reply_by", "due_at", "id"], **_only("due_at IS NOT NULL")
    )
    op.drop_index("ix_requests_policy_rung_created_at_requester_quorum_id", "requests")
    op.add_column("requests", sa.Column("rank", sa.Integer(), nullable=False, server_default="1"))
    op.add_column("requests", sa.Column("reply_by", sa.Float(), nullable=False, server_default="1000000000000"))
    op.execute("UPDATE requests SET rank = 2 WHERE status = 'pending' AND case_number IS NOT NULL")
    pending = ["policy", "rung", "rank", "reply_by", "created_at", "case_number", "id", "requester", "quorum"]
    op.create_index("ix_requests_pending", "requests", pending, **_only("status = 'pending'"))
    op.drop_index("ix_runs_status_created_at_id", "runs")
    op.create_index("ix_runs_open", "runs", ["status", "created_at", "case_number", "id"], **_only("ended_at IS NULL"))
    op.add_column("runs", sa.Column("rank", sa.Integer(), nullable=False, server_default="2"))
    op.add_column("runs", sa.Column("reply_by", sa.Float(), nullable=False, server_default="1000000000000"))
    op.create_index("ix_runs_in_order", "runs", ["rank", "reply_by", "created_at", "id"], **_only("ended_at IS NULL"))


def _add_search() -> None:
    op.create_table(
        "case_words",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("case_number", sa.Integer(), nullable=False, index=True),
        sa.Column("words", sa.String(), nullable=False),
    )
    if op.get_bind().dialect.name == "sqlite":
        op.execute("CREATE VIRTUAL TABLE case_index USING fts5(words, content='', tokenize='ascii', detail='none')")
    else:
        vector = "array_to_tsvector(string_to_array(btrim(words), ' '))"
        op.execute(f"ALTER TABLE case_words ADD COLUMN vector tsvector GENERATED ALWAYS AS ({vector}) STORED")
        op.execute("CREATE INDEX case_index ON case_words USING gin (vector)")


def _add_times() -> None:
    for name in ("due_soon_at", "flagged_at", "check_at"):
        op.add_column("cases", sa.Column(name, sa.Float()))
    _sparse_index("cases", "flagged_at")
    _sparse_index("cases", "check_at")
    replies = op.create_table(
        "replies",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("case_number", sa.Integer(), nullable=False, index=True),
        sa.Column("at", sa.Float(), nullable=False, index=True),
        sa.Column("queue", sa.String(), nullable=False),
        sa.Column("source", sa.String(), nullable=False),
        sa.Column("approvers", sa.Text()),
        sa.Column("waiting_since", sa.Float()),
        sa.Column("reply_by", sa.Float()),
    )
    op.create_index("ix_requests_step_id", "requests", ["step_id"], **_only("receipt = 'passed_on'"))
    _fill_in_waits(replies)


# What began or ended a wait, in order. Erasure leaves all of it.
_HISTORY = """
    SELECT case_number, created_at AS at, 1 AS place, 'run' AS what, id AS run_id, '' AS source, '' AS approvers
    FROM runs WHERE case_number IS NOT NULL
    UNION ALL SELECT case_number, COALESCE(
        (SELECT MAX(started_at) FROM effects WHERE effects.run_id = requests.run_id AND effects.kind = 'reply'),
        decided_at
    ), 2, 'reply', run_id, id, voters
    FROM requests WHERE case_number IS NOT NULL AND kind = 'draft' AND receipt IN ('sent', 'not_sent')
    UNION ALL SELECT case_number, at, 2, action, run_id, '', '[]'
    FROM audit WHERE case_number IS NOT NULL AND action IN ('colleague_answer', 'answered_by_mail')
    ORDER BY 1, 2, 3, 4 DESC"""


def _fill_in_waits(table: sa.Table) -> None:
    """The replies so far, and since when each case without one has waited."""
    run = op.get_bind().exec_driver_sql
    logged = "SELECT run_id FROM audit WHERE outcome = 'accepted' AND action = "
    voided, reopened = ({id for (id,) in run(f"{logged}'{action}'")} for action in ("void", "reopen"))
    replies: list[dict[str, Any]] = []
    waits = []
    for number, history in groupby(run(_HISTORY).all(), lambda row: row[0]):
        since = last_run = answer = None
        for _, at, _, what, run_id, source, approvers in history:
            if what == "run":
                if run_id not in reopened and not (since and last_run in voided):
                    since = at
                last_run = run_id
            elif what == "answered_by_mail":
                # It follows the colleague's answer that voided the draft.
                if answer:
                    answer["waiting_since"], since = since, None
            else:
                reply = {"case_number": number, "at": at, "queue": "default", "source": source, "approvers": approvers}
                replies.append(reply | {"waiting_since": since if what == "reply" else None})
                since, answer = (None, answer) if what == "reply" else (since, replies[-1])
        if since:
            waits.append({"number": number, "since": since})
    op.bulk_insert(table, replies)
    if waits:
        op.get_bind().execute(sa.text("UPDATE cases SET waiting_since = :since WHERE number = :number"), waits)


def _sparse_index(table: str, column: str) -> None:
    op.create_index(f"ix_{table}_{column}", table, [column], **_only(f"{column} IS NOT NULL"))


def _only(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}
