import asyncio
import subprocess
import sys

import pytest
from library import answer, ask, click, echo, flow, runner_in, sql

from sayso.workflows import AlreadyDecided, Event, Join, SaysoError, UnknownRun, node

SERVER = {
    "policies": {"default": {"approvers": ["ana"]}},
    "roster": {"admins": ["root"], "channel": "C0REVIEW"},
}


def failure_in(folder):
    [(request_id,)] = sql(folder, "SELECT id FROM requests WHERE kind = 'failure' AND status = 'pending'")
    return request_id


def failing_once():
    troubles = [OSError("down")]

    def flaky(node_input):
        yield Event(message="Trying")
        if troubles:
            raise troubles.pop()
        yield node_input

    return flaky


async def test_cancel_closes_the_requests_and_leaves_an_ended_run_alone(tmp_path):
    async with runner_in(tmp_path, flow(ask)) as runner:
        run = await runner.start("flow")
        cancelled = await runner.cancel(run.id)
        assert (cancelled.status, cancelled.pending) == ("cancelled", [])
        with pytest.raises(AlreadyDecided, match="cancelled"):
            await answer(runner, run, "approve")
        done = await answer(runner, await runner.start("flow"), "approve")
        assert await runner.cancel(done.id) == done
        for use in (runner.cancel, runner.get, runner.wait):
            with pytest.raises(UnknownRun):
                await use("run_\ud800")


@pytest.mark.parametrize("policies", [SERVER["policies"], None])
async def test_only_an_admin_can_retry_a_failed_step(tmp_path, policies):
    async with runner_in(tmp_path, flow(ask, failing_once()), **SERVER | {"policies": policies}) as runner:
        run = await answer(runner, await runner.start("flow"), "approve")
        assert (run.status, run.error) == ("failed", "The node 'flaky' failed. OSError: down")
        assert sql(tmp_path, "SELECT address FROM posts WHERE kind = 'escalation'") == [("root",)]
        assert (await click(runner, failure_in(tmp_path), "ana", "retry")).outcome == "not_allowed"
        await click(runner, failure_in(tmp_path), "root", "retry")
        run = await runner.wait(run.id)
    assert (run.status, run.output, run.error) == ("done", "approve", None)
    assert [event.message for event in run.events if event.kind == "event"] == ["Trying"]


@pytest.mark.parametrize(("choice", "status"), [("retry", "done"), ("cancel", "failed")])
async def test_an_answer_beside_a_failed_step_waits_for_the_admin(tmp_path, choice, status):
    async with runner_in(tmp_path, flow((ask, failing_once()), Join("both")), **SERVER) as runner:
        run = await answer(runner, await runner.start("flow", 1), "approve")
        assert run.status == "failed"
        await click(runner, failure_in(tmp_path), "root", choice)
        run = await runner.wait(run.id)
    assert (run.status, run.output) == (status, {"ask": "approve", "flaky": 1} if choice == "retry" else None)
    assert sql(tmp_path, "SELECT * FROM steps") == []


@pytest.mark.parametrize("deployed", [[], [flow(echo)], [flow(ask, echo, version=2)]])
async def test_a_decision_is_kept_until_its_code_returns(tmp_path, deployed):
    async with runner_in(tmp_path, flow(ask, echo), **SERVER) as runner:
        run = await runner.start("flow")
    async with runner_in(tmp_path, *deployed, **SERVER) as runner:
        assert (await answer(runner, run, "kept")).status == "stuck"
    assert sql(tmp_path, "SELECT address FROM posts WHERE kind = 'stuck'") == [("root",)]
    async with runner_in(tmp_path, flow(ask, echo), **SERVER) as runner:
        assert (await runner.wait(run.id)).output == "kept"


async def test_two_versions_are_served_side_by_side(tmp_path):
    old, new = flow(ask, lambda: "old"), flow(ask, lambda: "new", version=2)
    async with runner_in(tmp_path, old) as runner:
        waiting = await runner.start("flow")
    async with runner_in(tmp_path, new, old) as runner:
        runs = [waiting, await runner.start("flow")]
        assert [(await answer(runner, run, "approve")).output for run in runs] == ["old", "new"]


async def test_watch_streams_each_event_once_from_the_start(tmp_path):
    async with runner_in(tmp_path, flow(ask, lambda: Event(message="Bye"))) as runner:
        run, seen = await runner.start("flow"), []
        async for event in runner.watch(run.id):
            seen.append(event)
            if event.kind == "request":
                resuming = asyncio.create_task(answer(runner, run, "approve"))
        assert seen == (await resuming).events
    assert [event.kind for event in seen] == ["start", "request", "answer", "event", "end"]


async def test_closing_releases_those_who_wait_and_reopening_carries_on(tmp_path):
    entered = asyncio.Event()

    async def hang():
        entered.set()
        await asyncio.Event().wait()

    async with runner_in(tmp_path, flow(hang), flow(echo, name="other")) as runner:
        start = asyncio.create_task(runner.start("flow", 7))
        await entered.wait()
        assert (await runner.start("other")).status == "done"
    with pytest.raises(SaysoError, match="not open"):
        await start
    [(run_id,)] = sql(tmp_path, "SELECT id FROM runs WHERE status = 'running'")
    async with runner_in(tmp_path, flow(node(echo, name="hang"))) as runner:
        assert (await runner.wait(run_id)).output == 7


def test_mermaid_shows_routes_joins_and_nesting_with_labels_escaped():
    assert flow(ask, {'a"b': flow(echo, name="inner")}, Join("all")).to_mermaid().splitlines() == [
        "flowchart TD",
        "    n0([START])",
        '    n1["ask"]',
        '    subgraph n2["inner"]',
        "        n2_0([START])",
        '        n2_1["echo"]',
        "        n2_0 --> n2_1",
        "    end",
        '    n3{{"all"}}',
        "    n0 --> n1",
        '    n1 -->|"a#34;b"| n2',
        "    n2 --> n3",
    ]


def test_the_library_imports_nothing_of_slack_or_pydantic_ai():
    code = "import sys, sayso.workflows; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "sayso.workflows.runner" in modules
    assert [name for name in modules if name.startswith(("slack", "pydantic_ai", "aiohttp", "sayso.bot"))] == []
