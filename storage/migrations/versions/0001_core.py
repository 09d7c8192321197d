"""The first format."""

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
    op.create_index("ix_audit_request_id", "audit", ["request_id"], **_only("run_id IS NULL"))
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
    op.create_index("ix_events_at_data", "events", ["at", "data"], **_only("kind = 'model'"))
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
        "imports",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("admitted", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_imports_admitted", "imports", ["admitted", "id"])
    op.create_table(
        "letters",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("case_number", sa.Integer(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("request_id", sa.String()),
        sa.Column("message_id", sa.String()),
        sa.Column("ancestors", sa.Text()),
        sa.Column("sender", sa.String()),
        sa.Column("address", sa.String()),
        sa.Column("waiting", sa.Text()),
        sa.Column("original", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_letters_address", "letters", ["address"], **_only("address IS NOT NULL"))
    op.create_index("ix_letters_case_number", "letters", ["case_number"])
    op.create_index("ix_letters_id", "letters", ["id"], **_only("waiting IS NOT NULL"))
    op.create_index("ix_letters_message_id", "letters", ["message_id"], **_only("message_id IS NOT NULL"))
    op.create_index("ix_letters_sender", "letters", ["sender"], **_only("sender IS NOT NULL"))
    op.create_table(
        "mailboxes",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("uid_validity", sa.BigInteger(), nullable=False),
        sa.Column("last_uid", sa.BigInteger(), nullable=False),
        sa.Column("history_uid", sa.BigInteger(), nullable=False),
        sa.Column("retry", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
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
        sa.Column("failing_since", sa.Float()),
        sa.Column("compact", sa.Boolean(), nullable=False),
        sa.Column("channel", sa.String()),
        sa.Column("ts", sa.String()),
        sa.Column("shown", sa.String()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_posts_address", "posts", ["address"], **_only("kind IN ('escalation', 'digest')"))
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
    op.create_index("ix_requests_decided_at", "requests", ["decided_at"], **_only("decided_at IS NOT NULL"))
    op.create_index("ix_requests_decided_at_quorum", "requests", ["decided_at", "quorum"], **_only("quorum > 1"))
    op.create_index("ix_requests_due_at", "requests", ["due_at"], **_only("due_at IS NOT NULL"))
    op.create_index("ix_requests_expires_at", "requests", ["expires_at"], **_only("expires_at IS NOT NULL"))
    op.create_index(
        "ix_requests_policy_rung_created_at_requester_quorum_id",
        "requests",
        ["policy", "rung", "created_at", "requester", "quorum", "id"],
        **_only("status = 'pending'"),
    )
    op.create_index("ix_requests_receipt", "requests", ["receipt"], **_only("receipt = 'retrying'"))
    op.create_index("ix_requests_replaces", "requests", ["replaces"], **_only("replaces IS NOT NULL"))
    op.create_index(
        "ix_requests_requester", "requests", ["requester"], **_only("requester IS NOT NULL AND run_id IS NULL")
    )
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
        sa.Column("erased_at", sa.Float()),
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
    op.create_index(
        "ix_runs_ended_at_id", "runs", ["ended_at", "id"], **_only("erased_at IS NULL AND ended_at IS NOT NULL")
    )
    op.create_index(
        "ix_runs_starter_created_at_ended_at_id",
        "runs",
        ["starter", "created_at", "ended_at", "id"],
        **_only("starter IS NOT NULL"),
    )
    op.create_index("ix_runs_status_created_at_id", "runs", ["status", "created_at", "id"], **_only("ended_at IS NULL"))
    op.create_table("seen_mail", sa.Column("digest", sa.String(), nullable=False), sa.PrimaryKeyConstraint("digest"))
    op.create_table(
        "steps",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("parent_id", sa.String()),
        sa.Column("node", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("due_at", sa.Float()),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("job_id", sa.BigInteger()),
        sa.Column("position", sa.Integer(), nullable=False),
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
        "submissions",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("token", sa.String(), nullable=False),
        sa.Column("key_digest", sa.String()),
        sa.Column("body_digest", sa.String()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "ix_submissions_key_digest_token",
        "submissions",
        ["key_digest", "token"],
        unique=True,
        **_only("key_digest IS NOT NULL"),
    )
    op.create_table(
        "switches",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("actor", sa.String(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "tokens",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("policies", sa.Text()),
        sa.Column("workflows", sa.Text()),
        sa.Column("created_at", sa.Float(), nullable=False),
        sa.Column("revoked_at", sa.Float()),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_index("ix_tokens_digest", "tokens", ["digest"], unique=True)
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
    op.create_table(
        "webhooks",
        sa.Column("request_id", sa.String(), nullable=False),
        sa.Column("token", sa.String(), nullable=False),
        sa.Column("url", sa.String(), nullable=False),
        sa.Column("due_at", sa.Float()),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("request_id"),
    )
    op.create_index("ix_webhooks_token_due_at", "webhooks", ["token", "due_at"], **_only("due_at IS NOT NULL"))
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
