"""`verify` holds the requests and votes to the chain."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from library import click, flow, runner_in

from sayso.storage.store import Store
from sayso.storage.transaction import Tx
from sayso.workflows import Context, interrupt
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.complaints.loop import complaint_loop

AMOUNT = {"type": "object", "properties": {"amount": {"type": "integer"}}, "required": ["amount"]}


async def pay(ctx: Context):
    interrupt("Why not?", response_schema=bool)
    amount = interrupt("How much?", response_schema=AMOUNT, policy="pair")
    if interrupt({"to": "dana", **amount}, response_schema=bool):
        await ctx.once("pay", lambda key: None)


@pytest.fixture
async def file(tmp_path):
    policies = {"default": {"approvers": ["ana", "ben"]}, "pair": {"approvers": ["ana", "ben"], "quorum": 2}}
    async with runner_in(tmp_path, flow(pay), policies=policies) as runner:
        run = await runner.start("flow")
        await click(runner, run.pending[0].id, "ben", "reject", "Too soon")
        run = await runner.wait(run.id)
        for by, answer in (("ana", {"amount": 9}), ("ana", {"amount": 5}), ("ben", {"amount": 5}), ("ana", True)):
            run = await runner.resume(run.pending[0].id, answer, by=by)
        assert run.status == "done"
    return tmp_path / "runs.db"


def broken_by(file, script):
    with closing(sqlite3.connect(shutil.copy(file, file.with_name("changed.db")))) as database:
        database.executescript(script)
        assert database.total_changes or not script
        return Tx(database).audit.verify()


def cut_before(action):
    return f"""
        DROP TRIGGER audit_no_delete;
        DELETE FROM audit WHERE seq >= (SELECT MAX(seq) FROM audit WHERE action = '{action}');
        UPDATE audit_head SET (seq, hash) = (SELECT seq, hash FROM audit ORDER BY seq DESC LIMIT 1);
    """


CHANGES = {
    "UPDATE requests SET payload = replace(payload, 'dana', 'eve')": "question was changed",
    "UPDATE requests SET recipient = 'eve@example.com'": "question was changed",
    """UPDATE requests SET details = '{"redirect_to":"eve"}'""": "question was changed",
    "UPDATE requests SET payload = NULL, message = NULL, erased = TRUE": "question was changed",
    "UPDATE requests SET payload = 'no JSON'": "cannot be read",
    "UPDATE requests SET answer = replace(answer, '5', '500')": "outcome was changed",
    "UPDATE requests SET voters = replace(voters, 'ana', 'eve')": "outcome was changed",
    "UPDATE requests SET status = 'approved' WHERE status = 'rejected'": "outcome was changed",
    "UPDATE requests SET status = 'pending', voters = '[]' WHERE status = 'approved'": "outcome was changed",
    "UPDATE votes SET voter = 'eve' WHERE action = 'approve'": "not in the log",
    "UPDATE votes SET action = 'approve' WHERE action = 'reject'": "not in the log",
    "UPDATE votes SET answer = replace(answer, '5', '9')": "vote was changed",
    """UPDATE votes SET note = '"Fraud"' WHERE action = 'reject'""": "vote was changed",
    "DELETE FROM votes WHERE voter = 'ben' AND action = 'answer'": "vote was removed",
    "DELETE FROM requests WHERE status = 'rejected'": "was removed",
    "UPDATE requests SET quorum = 1": "quorum was changed",
    "UPDATE requests SET policy = 'lax'": "quorum was changed",
    cut_before("perform"): "not in the log",
    cut_before("approve"): "not in the log",
    cut_before("request"): "not in the log",
}


def test_each_change_to_what_was_decided_is_found(file):
    assert broken_by(file, "") is None
    for script, reason in CHANGES.items():
        assert reason in getattr(broken_by(file, script), "reason", "nothing"), script


def test_the_log_shows_each_question_without_keeping_it_twice(file):
    with closing(sqlite3.connect(file)) as database:
        details = [detail for entry, detail in Tx(database).audit.entries() if entry.action in ("request", "approve")]
        assert not database.execute("SELECT 1 FROM audit_details WHERE detail LIKE '%dana%'").fetchall()
    assert details[-2:] == [{"kind": "confirm", "policy": "default", "payload": {"to": "dana", "amount": 5}}, None]


async def test_entries_from_before_the_seals_hold_their_rows_too(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "old.db")) as old:
        old.executescript((Path(__file__).parents[1] / "formats/0001.sql").read_text())
    async with Store(f"sqlite:///{file}") as store:
        assert await store.read(lambda tx: tx.audit.verify()) is None
    for script in (
        "UPDATE requests SET payload = replace(payload, 'dana@', 'eve@')",
        "UPDATE votes SET voter = 'eve'",
        """UPDATE requests SET voters = '["eve"]' WHERE status = 'approved'""",
        """UPDATE requests SET status = 'approved', voters = '["ana"]' WHERE status = 'pending' AND quorum = 2""",
        "UPDATE requests SET status = 'pending', voters = '[]' WHERE status = 'approved'",
    ):
        assert broken_by(file, script), script


@pytest.mark.parametrize("approvers", [["ana"], ["ana", "ben"]])
async def test_an_editors_vote_is_sealed_and_a_cancelled_request_stays_closed(tmp_path, approvers):
    policies = {"default": {"approvers": approvers, "quorum": len(approvers)}}
    async with runner_in(tmp_path, complaint_loop, policies=policies) as runner:
        complaint = read_complaint("It is late", "dana@example.com").as_input(1)
        edited, cancelled = [await runner.start("complaint", complaint) for _ in range(2)]
        await runner.resume(edited.pending[0].id, {"type": "edit", "text": "Sorry."}, by="ana")
        await runner.cancel(cancelled.id)
    assert broken_by(tmp_path / "runs.db", "") is None
    for script in (
        "DELETE FROM votes",
        """UPDATE votes SET note = '"Why not"'""",
        "UPDATE requests SET status = 'answered' WHERE replaces IS NOT NULL",
        """UPDATE requests SET status = 'approved', voters = '["ana"]', quorum = 1, answer = '1' WHERE replaces > ''""",
        "UPDATE requests SET status = 'pending' WHERE status = 'cancelled'",
    ):
        assert broken_by(tmp_path / "runs.db", script), script
