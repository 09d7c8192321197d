import asyncio

import pytest
from library import ask, echo, flow, runner_in

from sayso.workflows import Event, InvalidWorkflow, Join, RequestInput, Runner, Workflow, node


def edges(*chains):
    return Workflow(name="flow", edges=chains)


def third(): ...


def positional(value, /): ...


@pytest.mark.parametrize(
    ("build", "remedy"),
    [
        (lambda: flow(ask, node(echo, name="ask")), "two nodes are named 'ask'. Rename"),
        (lambda: edges(("START", ask), (echo, third)), "from START to 'echo'. Add one"),
        (lambda: edges((ask, echo)), 'Begin one edge with "START"'),
        (lambda: edges("START", ask), "Write each as a tuple"),
        (lambda: flow(ask, "END"), "'END' is no node. Use a function"),
        (lambda: flow({"a": ask}), "must follow a node"),
        (lambda: flow(ask, {1.5: echo}), "1.5 cannot be a route. Use text"),
        (lambda: flow(ask, {"a": echo, "b": third}, Join("j")), "never both run. Fan out"),
        (lambda: flow(ask, Join("j"), echo, Join("j")), "runs only after it. Lead the loop"),
        (lambda: edges(("START", (ask, Join("j"))), (ask, Join("j"))), "Put a node between"),
        (lambda: flow(positional), "Remove the /"),
        (lambda: flow(ask, name="two words"), "Use one word"),
        (lambda: flow(ask, version=0), "from 1 up"),
        (lambda: flow(ask, starters="U0ANA"), "must be a list"),
        (lambda: Runner(flow(ask)), "in a list"),
        (lambda: Runner([ask]), "is no Workflow. Build one"),
        (lambda: Runner([flow(ask), flow(echo)]), "another name or version"),
        (lambda: Runner([], policies={"p": {"approvers": []}}), "'p', approvers"),
        (lambda: Runner([], policies={"p": {"approvers": ["a"], "remind_every": 5}}), "with its unit"),
    ],
)
def test_a_mistake_in_building_names_its_remedy(build, remedy):
    with pytest.raises(InvalidWorkflow, match=remedy):
        build()


def typed(node_input: int): ...


def raising(error):
    def fail():
        raise error

    return fail


@pytest.mark.parametrize(
    ("function", "then", "remedy"),
    [
        (lambda: Event(route="c"), {"a": echo}, "Its routes are 'a'"),
        (lambda: Event(route=["a"]), {"a": echo}, "Its routes are 'a'"),
        (lambda: Event(route="c"), echo, "Add a dict of routes"),
        (lambda: None, {"a": echo}, "Yield Event(route=…)"),
        (lambda absent: None, echo, "no key 'absent'. Set it"),
        (typed, echo, "'node_input' cannot be filled"),
        (lambda: {1, 2}, echo, "Use a list"),
        (lambda: Event(state={"x": float("inf")}), echo, "finite number"),
        (lambda: Event(message=5), echo, "must be text"),
        (lambda: RequestInput(payload="x" * 300_000), echo, "256 KB"),
        (lambda: RequestInput(policy="absent"), echo, "Choose from: default"),
        (lambda ctx: [ctx.once("pay", print)], echo, "Write `async def`"),
        (lambda: None, None, "limit of 20 steps"),
        (raising(SystemExit(3)), echo, "SystemExit"),
        (raising(StopIteration()), echo, "StopIteration"),
        (raising(asyncio.CancelledError()), echo, "CancelledError"),
        (raising(BaseException("odd")), echo, "odd"),
    ],
)
async def test_a_mistake_in_running_fails_that_run_alone_and_names_the_node(tmp_path, function, then, remedy):
    culprit = node(function, name="culprit")
    workflows = [flow(culprit, then or culprit, max_steps=20), flow(echo, name="sound")]
    async with runner_in(tmp_path, *workflows, policies={"default": {"approvers": ["ana"]}}) as runner:
        failed, sound = await asyncio.gather(runner.start("flow", "text"), runner.start("sound"))
    assert (failed.status, sound.status) == ("failed", "done")
    assert "'culprit'" in failed.error
    assert remedy in failed.error


async def test_an_unknown_workflow_lists_the_known_ones(tmp_path):
    async with runner_in(tmp_path, flow(ask)) as runner:
        with pytest.raises(InvalidWorkflow, match="Choose from: flow"):
            await runner.start("flwo")
