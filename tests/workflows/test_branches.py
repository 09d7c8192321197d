import asyncio
import json

import pytest
from library import answer, ask, echo, flow, runner_in, sql

from sayso.workflows import Event, Join, RequestInput, Workflow, interrupt, node


def asking(name, key=None):
    def sign():
        said = interrupt(name)
        return Event(state={key: name} if key else None, output=said)

    return node(sign, name=name)


def writing(name):
    return node(lambda: Event(state={"k": name}), name=name)


async def answer_in_order(runner, run, names):
    for name in names:
        [request] = [request for request in run.pending if request.payload == name]
        run = await runner.resume(request.id, name.upper(), by="ana")
    return run


@pytest.mark.parametrize("order", ["abc", "cab", None])
async def test_a_join_fires_once_however_its_branches_are_answered(tmp_path, order):
    calls = []
    quick, after = node(lambda: calls.append("quick"), name="quick"), node(echo, name="after")
    async with runner_in(tmp_path, flow((*map(asking, "abc"), quick), Join("all"), after)) as runner:
        run = await runner.start("flow")
        if order:
            await answer_in_order(runner, run, order)
        else:
            await asyncio.gather(*(answer_in_order(runner, run, name) for name in "abc"))
        assert (await runner.wait(run.id)).output == {"a": "A", "b": "B", "c": "C", "quick": None}
    assert calls == ["quick"]
    assert json.loads(sql(tmp_path, "SELECT visits FROM runs")[0][0])["after"] == 1


@pytest.mark.parametrize("order", ["ab", "ba"])
async def test_two_branches_may_not_write_one_key(tmp_path, order):
    async with runner_in(tmp_path, flow((asking("a", "k"), flow(asking("b", "k"), name="inner")))) as runner:
        run = await answer_in_order(runner, await runner.start("flow"), order)
    assert (run.status, run.state) == ("failed", {"k": order[0]})
    assert "'k'" in run.error and "its own key" in run.error


@pytest.mark.parametrize("order", ["abc", "cab"])
async def test_a_branch_outside_the_join_conflicts_whether_it_is_early_or_late(tmp_path, order):
    a, b, c = asking("a"), asking("b"), asking("c", "k")
    workflow = Workflow(name="flow", edges=[("START", (a, b, c)), ((a, b), Join("both"), writing("after"))])
    async with runner_in(tmp_path, workflow) as runner:
        assert "parallel branch" in (await answer_in_order(runner, await runner.start("flow"), order)).error


async def test_a_loop_may_fan_out_join_and_rewrite_its_keys(tmp_path):
    def count(n=0):
        return Event(state={"n": n + 1, "k": "count"}, route="again" if n < 4 else "stop")

    top = writing("top")
    workflow = flow(top, (writing("left"), echo), Join("both"), count, {"again": top, "stop": writing("last")})
    async with runner_in(tmp_path, workflow) as runner:
        run = await runner.start("flow")
    assert (run.status, run.state) == ("done", {"n": 5, "k": "last"})


async def test_a_loop_that_sheds_branches_carries_no_history_of_them(tmp_path):
    async with runner_in(tmp_path, Workflow(name="flow", edges=[("START", ask, (echo, ask))])) as runner:
        run = await runner.start("flow")
        for _ in range(10):
            run = await answer(runner, run, "approve")
    [(branch,)] = sql(tmp_path, "SELECT branch FROM steps")
    assert len(json.loads(branch)) == 1


async def test_a_join_that_a_branch_routes_past_fails_instead_of_waiting_for_ever(tmp_path):
    pick, left, join = node(lambda: Event(route="away"), name="pick"), writing("left"), Join("both")
    edges = [("START", (pick, left)), (left, join), (pick, {"on": join, "away": echo})]
    async with runner_in(tmp_path, Workflow(name="flow", edges=edges)) as runner:
        assert "still waits for 'pick'" in (await runner.start("flow")).error


async def test_a_workflow_pauses_at_any_depth_over_a_restart(tmp_path):
    inner = flow(lambda node_input: RequestInput(payload=node_input), name="inner")
    workflow = flow(flow(flow(inner, name="middle"), name="outer"), echo)
    async with runner_in(tmp_path, workflow) as runner:
        run = await runner.start("flow", "in")
    assert (run.pending[0].payload, run.events[-1].step) == ("in", "outer@1/middle@1/inner@1/<lambda>@1")
    async with runner_in(tmp_path, workflow) as runner:
        assert (await answer(runner, run, "out")).output == "out"
