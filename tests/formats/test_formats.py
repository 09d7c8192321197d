"""What any release stored opens, whole, in this one.

Each `NNNN.sql` is a dump of that format with work in every state. After adding a migration, add its dump with
`python tests/formats/test_formats.py`. Change neither an older dump nor the workflows below.
"""

import asyncio
import math
import sqlite3
import sys
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

# For when this is run as a script.
sys.path.insert(0, str(Path(__file__).parents[1]))

from shelf import Shelves, open_shelves

from sayso.storage.copying import copy_database
from sayso.storage.external import SubmissionRow, TokenRow, WebhookRow
from sayso.storage.migrate import REVISIONS
from sayso.storage.requests import RequestStatus
from sayso.storage.store import Store
from sayso.workflows import Agent, Context, Event, Gate, Join, RequestInput, Runner, Workflow, interrupt
from sayso.workflows.approvals.deciding import Attempt, decide
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.verdicts import Verdict
from sayso.workflows.complaints.attachments import for_model
from sayso.workflows.complaints.erasure import Target, erase
from sayso.workflows.complaints.intake.admission import admit
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.complaints.intake.incoming import Attachment, CustomerMail, MachineMail
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.intake.limits import Limits
from sayso.workflows.complaints.intake.skipped import mail_of
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.engine.holds import set_hold
from sayso.workflows.engine.runs import start_run
from sayso.workflows.external import requests as external
from sayso.workflows.external.outcomes import answer_of, latest
from sayso.workflows.external.results import report
from sayso.workflows.external.uses import use

HERE = Path(__file__).parent
AMOUNT = {"type": "object", "properties": {"amount": {"type": "integer"}}, "required": ["amount"]}
# The clock stands still at this while a dump is made, so that a retry stays ahead then and is due ever after.
DUMPED_AT = 1_700_000_000.0
RECEIPT = Attachment("receipt.pdf", "application/pdf", b"%PDF-1.7\n\x00\xff")


def open_runner(database, *, is_mended, paid):
    """Until it `is_mended`, one node hangs, one raises, two lose their effects' results and one is missing."""

    async def hang():
        await asyncio.sleep(0 if is_mended else 3600)
        return "went on"

    def crash():
        return "mended" if is_mended else 1 / 0

    async def pay(ctx: Context):
        return await ctx.once("pay", lambda key: paid.append("effect") or 1 / is_mended)

    async def charge(ctx: Context):
        return await ctx.once("charge", lambda key: paid.append(key) or 1 / is_mended, idempotent=True)

    async def ship(ctx: Context):
        return await ctx.once("ship", lambda key: paid.append("shipped") or "shipped")

    def board():
        return RequestInput(message="Both?", policy="pair")

    def twice():
        yield Event(state={"asked": True})
        yield [interrupt("One?"), interrupt("Two?", response_schema=AMOUNT)]

    def legal():
        return RequestInput(message="Legal?")

    def finance():
        return "fine"

    def refund(amount: int):
        paid.append(amount)

    def model(messages, info):
        return ModelResponse([ToolCallPart("refund", {"amount": 30}) if len(messages) == 1 else TextPart("Refunded")])

    cashier = Agent(name="cashier", model=FunctionModel(model), tools=[refund], interrupt_on={"refund": True})
    gate = Gate(decisions=["approve", "edit"], policy="pair")
    clerk = Agent(name="clerk", model=FunctionModel(model), tools=[refund], interrupt_on={"refund": gate})
    inner = Workflow(name="inner", edges=[("START", (legal, finance), Join("both"))])
    nodes = {"running": hang, "failed": crash, "unsure": pay, "twice": twice, "nested": inner, "agent": cashier}
    nodes |= {"done": finance, "cancelled": legal, "erased": legal, "stuck": legal}
    nodes |= {"retrying": charge, "braked": ship, "quorum": board, "edited": clerk}
    workflows = [Workflow(name=name, edges=[("START", node)]) for name, node in nodes.items()]
    join = Join("both")
    workflows.append(Workflow(name="held", edges=[("START", crash, join), ("START", legal, finance, join)]))
    policies = {"default": {"approvers": ["ana"]}, "pair": {"approvers": ["ana", "ben"], "quorum": 2}}
    runner = Runner([complaint_loop, *workflows], database=database, policies=policies)
    runner._engine.roster.admins, runner._engine.roster.channel = ["ana"], "C0REVIEW"
    return runner


def ask_over_http(scope):
    tables = scope.tx
    tables.tokens.add(TokenRow(name="ci", digest="0" * 64, policies=["default"], created_at=scope.now))
    request = external.ask(scope, external.question("ci", "default", "Deploy?", None, None), "sam")
    tables.submissions.add(SubmissionRow(id=request.id, token="ci", key_digest="key", body_digest="body"))
    # Only a server calls webhooks, and none runs here.
    tables.webhooks.add(WebhookRow(request_id=request.id, token="ci", url="https://hook.invalid/"))


def approve_over_http(scope, name):
    request = external.ask(scope, external.question("ci", "default", f"Deploy {name}?", None, None), "sam")
    scope.tx.submissions.add(SubmissionRow(id=request.id, token="ci", key_digest=name))
    return decide(scope, request.id, Attempt("ana", "approve"), Verdict(RequestStatus.APPROVED, True)).request


def use_it(scope, id, key=None, report_within=None):
    return use(scope, scope.tx.requests[id], "ci", key=key, report_within=report_within)


def use_over_http(scope):
    """One approval has its result, and the other's is promised."""
    reported, promised = (approve_over_http(scope, name) for name in ("reported", "promised"))
    for request in (reported, promised):
        assert use_it(scope, request.id, "first", report_within=60) is None
    assert report(scope, reported, "ci", ok=False, message="The disk is full") is None


def take_mails(scope, complaint):
    """Each has a file. One opens a case that waits to be admitted, and the other is skipped."""
    intake = Intake(Catalog([complaint_loop]), keeps_attachments=True)
    mail = CustomerMail(
        digest="1",
        complaint=replace(complaint, cc=("kim@example.com",)),
        original=complaint.text,
        message_id="<1@example.com>",
        ancestors=(),
        attachments=(RECEIPT,),
    )
    intake.take_mail(scope, mail, imported=True)
    intake.take_mail(scope, MachineMail(digest="2", reason="list mail", mail=replace(mail, message_id=None)))


async def add_sources(shelves):
    """The last one is removed, and its id must not come again."""
    await shelves.file(kettles=("Descaling", "Limescale comes off with citric acid."))
    tent, _, gone = await shelves.learn("The tent poles snapped", "水壶漏水了", "The zebra", at=DUMPED_AT)
    await shelves.store.write(lambda tx: tx.vectors.put("small 2", {tent: b"\x7f\x81"}))
    await shelves.remove(gone)


async def dump(folder):
    runner = open_runner(f"sqlite:///{folder}/runs.db", is_mended=False, paid=[])
    engine = runner._engine
    engine.clock.now = lambda: DUMPED_AT

    async def start_until(name, is_there):
        run = await engine.write(lambda scope: start_run(scope, engine.catalog.find(name), "input"))
        async with asyncio.timeout(60):
            while not is_there(*await engine.store.read(lambda tx: tx.steps.of_run(run.id))):
                await asyncio.sleep(0.01)

    async with runner:
        names = ("failed", "unsure", "twice", "nested", "agent", "done", "cancelled", "erased", "stuck")
        runs = {name: await runner.start(name, "input") for name in (*names, "held", "quorum", "edited")}
        for name, answer in {"twice": True, "held": "approve", "quorum": "approve"}.items():
            await runner.resume(runs[name].pending[0].id, answer, by="ana")
        edit = {"type": "edit", "args": {"amount": 20}}
        await engine.approvals.decide(await engine.approvals.find(runs["edited"].pending[0].id), "ana", "edit", edit)
        await runner.cancel(runs["cancelled"].id)
        await engine.write(lambda scope: erase(scope, Target("run", runs["erased"].id)))
        engine.catalog._workflows.pop(("stuck", 1))
        await runner.resume(runs["stuck"].pending[0].id, "approve", by="ana")
        complaint = read_complaint("The parcel is late", "dana@example.com")
        await engine.write(lambda scope: Intake(Catalog([complaint_loop])).open(scope, complaint, submitter="sam"))
        await runner.wait(await engine.read(lambda scope: scope.tx.runs.of_case(1)[0].id))
        await engine.write(lambda scope: take_mails(scope, complaint))
        await engine.write(ask_over_http)
        await engine.write(use_over_http)
        await add_sources(Shelves(engine.store))
        await start_until("retrying", lambda step: step.attempts)
        await engine.write(lambda scope: set_hold(scope, "ana", on=True))
        await start_until("braked", lambda step: step.status == "braked")
        await start_until("running", bool)
    with closing(sqlite3.connect(f"{folder}/runs.db")) as database:
        # Python cannot dump a virtual table. The cases' index is empty, as after any erasure.
        indexes = dict(database.execute("SELECT name, sql || ';' FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL%'"))
        for name in indexes:
            database.execute(f"DROP TABLE {name}")
        refill = "INSERT INTO source_index_0 (rowid, terms) SELECT id, terms FROM sources;"
        return "\n".join([*database.iterdump(), *indexes.values(), refill]) + "\n"


@pytest.mark.parametrize("revision", REVISIONS)
async def test_all_that_this_format_stored_can_be_finished_in_place_or_after_a_copy(tmp_path, revision, database):
    with closing(sqlite3.connect(tmp_path / "runs.db")) as old:
        old.executescript((HERE / f"{revision}.sql").read_text())
        stored = old.execute("SELECT workflow || COALESCE(case_number, ''), id, status FROM runs").fetchall()
        steps = set(old.execute("SELECT node, status, due_at IS NOT NULL, attempts FROM steps"))
        [(charge_key,)] = old.execute("SELECT id FROM effects WHERE name = 'charge'")
    assert {status for *_, status in stored} == {"running", "waiting", "done", "failed", "cancelled", "stuck"}
    assert {("ship", "braked", False, 0), ("charge", "ready", True, 1), ("legal", "ready", False, 0)} <= steps
    if database.startswith("postgresql"):
        copy_database(f"sqlite:///{tmp_path}/runs.db", database)

    approve = {"type": "approve"}
    answers = {"complaint1": approve, "complaint2": approve, "agent": approve, "edited": approve}
    answers |= {"failed": "retry", "held": "retry", "unsure": "done", "twice": {"amount": 5}}
    answers |= {"nested": "approve", "quorum": "approve"}
    ends, paid = {}, []
    async with open_runner(database, is_mended=True, paid=paid) as runner:
        engine = runner._engine
        assert await engine.write(lambda scope: set_hold(scope, "ana", on=False)) == "accepted"
        await engine.write(lambda scope: admit(scope, engine.catalog, Queues(), Limits()))
        for name, id, _ in stored:
            await runner.wait(id)
            for request in await engine.store.read(lambda tx, id=id: tx.requests.pending(id)):
                # Where it takes two, Ana's vote is in the dump.
                await runner.resume(request.id, answers[name], by="ben" if request.quorum == 2 else "ana")
            run = await runner.wait(id)
            ends[name] = run.output if run.status == "done" else run.status

        asked = await engine.store.read(lambda tx: tx.submissions.with_key("ci", "key"))
        await engine.approvals.decide(await engine.approvals.find(asked.id), "ana", "approve")
        assert await engine.store.read(lambda tx: answer_of(latest(tx, asked.id))) is True
        assert await engine.write(lambda scope: use_it(scope, asked.id)) is None
        [webhook] = await engine.read(lambda scope: scope.tx.webhooks.due(math.inf, 2))
        assert webhook.request_id == asked.id
        assert await engine.store.read(lambda tx: tx.audit.verify()) is None
    assert Counter(paid) == Counter([30, 20, charge_key, "shipped"])
    assert ends == {
        "running": "went on",
        "failed": "mended",
        "unsure": None,
        "twice": [True, {"amount": 5}],
        "nested": {"legal": "approve", "finance": "fine"},
        "agent": "Refunded",
        "done": "fine",
        "cancelled": "cancelled",
        "erased": "cancelled",
        "stuck": "approve",
        "complaint1": None,
        "complaint2": None,
        "retrying": 1,
        "braked": "shipped",
        "held": {"crash": "mended", "finance": "fine"},
        "quorum": "approve",
        "edited": "Refunded",
    }


@pytest.mark.parametrize("revision", [each for each in REVISIONS if each >= "0004"])
async def test_files_and_skipped_mail_that_this_format_stored_are_whole(tmp_path, revision, database):
    load(revision, tmp_path, database)
    async with Store(database) as store:
        files, [mail] = await store.read(lambda tx: (for_model(tx, 2), tx.mails.of_case(2)))
        skipped = await store.read(lambda tx: mail_of(tx, tx.skipped[1]))
    assert [(file.name, file.content) for file in (*files, *skipped.attachments)] == [
        (RECEIPT.name, RECEIPT.content)
    ] * 2
    assert (skipped.complaint.text, skipped.complaint.email) == ("The parcel is late", "dana@example.com")
    assert mail.cc == list(skipped.complaint.cc) == ["kim@example.com"]


def load(revision, folder, database, change=""):
    with closing(sqlite3.connect(folder / "runs.db")) as old:
        old.executescript((HERE / f"{revision}.sql").read_text() + change)
    if database.startswith("postgresql"):
        copy_database(f"sqlite:///{folder}/runs.db", database)


async def test_an_approval_from_before_format_0006_counts_as_used(tmp_path, database):
    load(
        "0005",
        tmp_path,
        database,
        f"UPDATE requests SET status = 'approved', decided_at = {DUMPED_AT} WHERE run_id IS NULL",
    )
    async with Store(database) as store:
        id = await store.read(lambda tx: tx.submissions.with_key("ci", "key").id)
        obstacle = await store.write(lambda tx: use_it(Scope(tx, DUMPED_AT, Roster()), id))
    assert obstacle.code == "used" and "upgrade" in obstacle.words


@pytest.mark.parametrize("revision", [each for each in REVISIONS if each >= "0006"])
async def test_uses_and_results_that_this_format_stored_still_count(tmp_path, revision, database):
    load(revision, tmp_path, database)

    def check(tx):
        reported, promised = (tx.submissions.with_key("ci", name).id for name in ("reported", "promised"))
        assert (tx.uses[reported].status, tx.uses[reported].message) == ("failed", "The disk is full")
        assert [each.request_id for each in tx.uses.overdue(math.inf, 2)] == [promised]
        scope = Scope(tx, DUMPED_AT, Roster())
        assert use_it(scope, reported, "first") is None
        assert use_it(scope, reported, "second").code == "used"

    async with Store(database) as store:
        await store.write(check)


@pytest.mark.parametrize("revision", [each for each in REVISIONS if each >= "0007"])
async def test_sources_that_this_format_stored_are_found(tmp_path, revision, database):
    load(revision, tmp_path, database)
    async with open_shelves(database) as shelves:
        await shelves.keep_up()
        assert await shelves.files("How do I descale it?") == ["kettles"]
        assert (await shelves.precedents("A pole is snapping"), await shelves.precedents("我的水壶")) == ([2], [3])
        assert await shelves.store.read(lambda tx: tx.vectors.among("small 2", [2])) == {2: b"\x7f\x81"}
        assert await shelves.learn("The lamp flickers") == [5]


if __name__ == "__main__":
    if (target := HERE / f"{REVISIONS[-1]}.sql").exists():
        sys.exit(f"{target} exists already.")
    with TemporaryDirectory() as folder:
        target.write_text(asyncio.run(dump(folder)))
