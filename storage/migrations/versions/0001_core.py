"""Cases, runs, requests, the outbox and the audit chain."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _only(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}


def upgrade() -> None:
    op.create_table(
        "audit",
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("form", sa.Integer(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("run_id", sa.String()),
        sa.Column("request_id", sa.String()),
        sa.Column("case_number", sa.Integer()),
        sa.Column("actor", sa.String(), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("outcome", sa.String(), nullable=False),
        sa.Column("digest", sa.String()),
        sa.Column("hash", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("seq"),
    )
    op.create_index("ix_audit_run_id", "audit", ["run_id"], **_only("run_id IS NOT NULL"))
    op.create_table(
        "audit_details",
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("salt", sa.String(), nullable=False),
        sa.Column("detail", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("seq"),
    )
    op.create_table(
        "audit_head",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("hash", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "cases",
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("origin", sa.String()),
        sa.Column("submitter", sa.String()),
        sa.Column("customer", sa.String()),
        sa.Column("created_at", sa.Float(), nullable=False),
        sa.PrimaryKeyConstraint("number"),
    )
    op.create_index("ix_cases_customer", "cases", ["customer"], **_only("customer IS NOT NULL"))
    op.create_index("ix_cases_origin", "cases", ["origin"], **_only("origin IS NOT NULL"))
    op.create_table(
        "effects",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("case_number", sa.Integer()),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("done", sa.Boolean(), nullable=False),
        sa.Column("started_at", sa.Float(), nullable=False),
        sa.Column("about", sa.Text()),
        sa.Column("result", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_effects_case_number", "effects", ["case_number"], **_only("case_number IS NOT NULL"))
    op.create_index("ix_effects_run_id", "effects", ["run_id"])
    op.create_table(
        "events",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("step", sa.String()),
        sa.Column("data", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_events_run_id", "events", ["run_id"])
    op.create_table(
        "files",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("folder", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("step_id", sa.String(), nullable=False),
        sa.Column("content", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_files_path", "files", ["run_id", "folder", "name"], unique=True)
    op.create_table(
        "posts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("run_id", sa.String()),
        sa.Column("request_id", sa.String()),
        sa.Column("event_id", sa.Integer()),
        sa.Column("details", sa.Text()),
        sa.Column("address", sa.String(), nullable=False),
        sa.Column("parent_id", sa.Integer()),
        sa.Column("part", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Float()),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("tried_at", sa.Float()),
        sa.Column("error", sa.String()),
        sa.Column("compact", sa.Boolean(), nullable=False),
        sa.Column("channel", sa.String()),
        sa.Column("ts", sa.String()),
        sa.Column("shown", sa.String()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_posts_due_at", "posts", ["due_at"], **_only("due_at IS NOT NULL"))
    op.create_index("ix_posts_error", "posts", ["error"], **_only("error IS NOT NULL"))
    op.create_index("ix_posts_parent_id", "posts", ["parent_id"], **_only("parent_id IS NOT NULL"))
    op.create_index("ix_posts_request_id", "posts", ["request_id"], **_only("request_id IS NOT NULL"))
    op.create_index("ix_posts_run_id", "posts", ["run_id"], **_only("run_id IS NOT NULL"))
    op.create_table(
        "requests",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("run_id", sa.String()),
        sa.Column("step_id", sa.String()),
        sa.Column("case_number", sa.Integer()),
        sa.Column("interrupt_id", sa.String()),
        sa.Column("replaces", sa.String()),
        sa.Column("requester", sa.String()),
        sa.Column("created_at", sa.Float(), nullable=False),
        sa.Column("policy", sa.String()),
        sa.Column("quorum", sa.Integer(), nullable=False),
        sa.Column("channel", sa.String()),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("decided_at", sa.Float()),
        sa.Column("voters", sa.Text()),
        sa.Column("answer", sa.Text()),
        sa.Column("receipt", sa.String()),
        sa.Column("delivered_at", sa.Float()),
        sa.Column("due_at", sa.Float()),
        sa.Column("expires_at", sa.Float()),
        sa.Column("reminders", sa.Integer(), nullable=False),
        sa.Column("rung", sa.Integer(), nullable=False),
        sa.Column("invalid_answers", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("decisions", sa.Text()),
        sa.Column("schema_type", sa.String()),
        sa.Column("response_schema", sa.Text()),
        sa.Column("message", sa.Text()),
        sa.Column("payload", sa.Text()),
        sa.Column("details", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "ix_requests_created_at", "requests", ["created_at"], **_only("status = 'pending' AND channel IS NULL")
    )
    op.create_index("ix_requests_due_at", "requests", ["due_at"], **_only("due_at IS NOT NULL"))
    op.create_index("ix_requests_expires_at", "requests", ["expires_at"], **_only("expires_at IS NOT NULL"))
    op.create_index("ix_requests_replaces", "requests", ["replaces"], **_only("replaces IS NOT NULL"))
    op.create_index("ix_requests_run_id_status", "requests", ["run_id", "status"], **_only("run_id IS NOT NULL"))
    op.create_table(
        "runs",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("workflow", sa.String(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("case_number", sa.Integer()),
        sa.Column("starter", sa.String()),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("created_at", sa.Float(), nullable=False),
        sa.Column("ended_at", sa.Float()),
        sa.Column("decision_id", sa.String()),
        sa.Column("visits", sa.Text()),
        sa.Column("writers", sa.Text()),
        sa.Column("error", sa.Text()),
        sa.Column("output", sa.Text()),
        sa.Column("state", sa.Text()),
        sa.Column("input", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_runs_case_number", "runs", ["case_number"], **_only("case_number IS NOT NULL"))
    op.create_table(
        "steps",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("parent_id", sa.String()),
        sa.Column("node", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("due_at", sa.Float()),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("request_id", sa.String()),
        sa.Column("slot", sa.String()),
        sa.Column("branch", sa.Text()),
        sa.Column("memo", sa.Text()),
        sa.Column("input", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_steps_due_at", "steps", ["due_at"], **_only("due_at IS NOT NULL"))
    op.create_index("ix_steps_run_id", "steps", ["run_id"])
    op.create_index("ix_steps_status", "steps", ["status"], **_only("status = 'stuck'"))
    op.create_table(
        "votes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("request_id", sa.String(), nullable=False),
        sa.Column("voter", sa.String(), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("answer", sa.Text()),
        sa.Column("note", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_votes_request_id", "votes", ["request_id"])
    op.execute("INSERT INTO audit_head (id, seq, hash) VALUES (1, 0, '')")
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "CREATE FUNCTION audit_refuse() RETURNS trigger LANGUAGE plpgsql AS "
            "$$ BEGIN RAISE EXCEPTION 'the audit log is append-only'; END $$"
        )
        refuse = "FOR EACH ROW EXECUTE FUNCTION audit_refuse()"
    else:
        refuse = "BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END"
    for change in ("UPDATE", "DELETE"):
        op.execute(f"CREATE TRIGGER audit_no_{change.lower()} BEFORE {change} ON audit {refuse}")
