"""What any release stored opens, whole, in this one.

Each `NNNN.sql` is a dump of that format with runs in every state. After adding a migration, add its dump with
`python tests/formats/test_formats.py`. Change neither an older dump nor the workflows below.
"""

import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from sayso.storage.migrate import REVISIONS
from sayso.workflows import Agent, Context, Event, Join, RequestInput, Runner, Workflow, interrupt
from sayso.workflows.complaints.cases import open_case, read_complaint
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.erasure import Owner, erase

HERE = Path(__file__).parent
AMOUNT = {"type": "object", "properties": {"amount": {"type": "integer"}}, "required": ["amount"]}


def open_runner(folder, *, is_mended, paid):
    """Until it `is_mended`, one node hangs, one raises, one loses its effect's result and one is missing."""

    async def hang():
        await asyncio.sleep(0 if is_mended else 3600)
        return "went on"

    def crash():
        return "mended" if is_mended else 1 / 0

    async def pay(ctx: Context):
        return await ctx.once("pay", lambda key: paid.append("effect") or 1 / is_mended)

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
    inner = Workflow(name="inner", edges=[("START", (legal, finance), Join("both"))])
    nodes = {"running": hang, "failed": crash, "unsure": pay, "twice": twice, "nested": inner, "agent": cashier}
    nodes |= {"done": finance, "cancelled": legal, "erased": legal, "stuck": legal}
    workflows = [Workflow(name=name, edges=[("START", node)]) for name, node in nodes.items()]
    policies = {"default": {"approvers": ["ana"]}}
    runner = Runner([complaint_loop, *workflows], database=f"sqlite:///{folder}/runs.db", policies=policies)
    runner._engine.roster.admins, runner._engine.roster.channel = ["ana"], "C0REVIEW"
    return runner


async def dump(folder):
    async with open_runner(folder, is_mended=False, paid=[]) as runner:
        names = ("failed", "unsure", "twice", "nested", "agent", "done", "cancelled", "erased", "stuck")
        runs = {name: await runner.start(name, "input") for name in names}
        await runner.resume(runs["twice"].pending[0].id, True, by="ana")
        await runner.cancel(runs["cancelled"].id)
        await runner._engine.write(lambda scope: erase(scope, Owner("run", runs["erased"].id)))
        runner._engine.catalog._workflows.pop(("stuck", 1))
        await runner.resume(runs["stuck"].pending[0].id, "approve", by="ana")
        complaint = read_complaint("The parcel is late", "dana@example.com")
        await runner._engine.write(lambda scope: open_case(scope, complaint_loop, complaint, submitter="sam"))
        await runner.wait(await runner._engine.read(lambda scope: scope.tx.runs.of_case(1)[0].id))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(runner.start("running"), 0.5)
    with closing(sqlite3.connect(f"{folder}/runs.db")) as database:
        return "\n".join(database.iterdump()) + "\n"


@pytest.mark.parametrize("revision", REVISIONS)
async def test_every_run_that_this_format_stored_can_be_finished(tmp_path, revision):
    with closing(sqlite3.connect(tmp_path / "runs.db")) as database:
        database.executescript((HERE / f"{revision}.sql").read_text())
        stored = database.execute("SELECT workflow, id, status FROM runs").fetchall()
    assert {status for *_, status in stored} == {"running", "waiting", "done", "failed", "cancelled", "stuck"}

    answers = {"complaint": {"type": "approve"}, "failed": "retry", "unsure": "done", "twice": {"amount": 5}}
    answers |= {"nested": "approve", "agent": {"type": "approve"}}
    ends, paid = {}, []
    async with open_runner(tmp_path, is_mended=True, paid=paid) as runner:
        for name, id, _ in stored:
            for request in await runner._engine.store.read(lambda tx, id=id: tx.requests.pending(id)):
                await runner.resume(request.id, answers[name], by="ana")
            run = await runner.wait(id)
            ends[name] = run.output if run.status == "done" else run.status
        assert await runner._engine.store.read(lambda tx: tx.audit.verify()) is None
    assert paid == [30]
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
        "complaint": None,
    }


if __name__ == "__main__":
    if (target := HERE / f"{REVISIONS[-1]}.sql").exists():
        sys.exit(f"{target} exists already.")
    with TemporaryDirectory() as folder:
        target.write_text(asyncio.run(dump(folder)))
