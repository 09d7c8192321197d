"""A join's cost grows in step with its branches. Work is counted in calls, which a busy machine does not change."""

import json
import random
import sys
from contextlib import contextmanager
from itertools import combinations, permutations

import pytest
from library import answer, ask, echo, flow, runner_in, sql

from sayso.workflows import Event, InvalidWorkflow, Join, Runner, Workflow, node


@contextmanager
def counted_calls():
    calls = [0]

    def count(frame, event, argument):
        calls[0] += 1

    sys.setprofile(count)
    try:
        yield calls
    finally:
        sys.setprofile(None)


async def work():
    return "done"


def nodes(prefix, width):
    return tuple(node(work, name=f"{prefix}{number}") for number in range(width))


def plain(width):
    return [("START", nodes("a", width), Join("all"))]


def two_stages(width):
    return [("START", nodes("a", width), Join("half"), nodes("b", width), Join("all"))]


def long_branches(width):
    return [("START", *pair, Join("all")) for pair in zip(nodes("a", width), nodes("b", width), strict=True)]


def forked_branches(width):
    forks = enumerate(nodes("a", width))
    return [("START", fork, nodes(f"b{n}_", 2), Join(f"both{n}"), Join("all")) for n, fork in forks]


def nested_branches(width):
    return [("START", tuple(flow(work, name=f"a{number}") for number in range(width)), Join("all"))]


@pytest.mark.parametrize("shape", [plain, two_stages, long_branches, forked_branches, nested_branches])
async def test_a_branch_costs_the_same_in_a_wide_join(tmp_path, shape, monkeypatch):
    # Only this thread's calls are counted, so every commit is kept in it.
    monkeypatch.setattr("sayso.storage.writer.QUICK_SECONDS", 1000)

    async def calls_per_branch(width):
        edges = shape(width)
        with counted_calls() as building:
            workflow = Workflow(name="flow", edges=edges)
        async with runner_in(tmp_path, workflow) as runner:
            with counted_calls() as running:
                run = await runner.start("flow")
        assert (run.status, len(run.output)) == ("done", width)
        return building[0] / width, running[0] / width

    narrow, wide = await calls_per_branch(15), await calls_per_branch(120)
    assert wide[0] < 1.25 * narrow[0] and wide[1] < 1.25 * narrow[1]
    assert sql(tmp_path, "SELECT * FROM steps") == []


async def test_a_join_that_an_earlier_release_left_half_way_finishes(tmp_path):
    early, later = nodes("early", 2), node(ask, name="later")
    workflow = flow((ask, *early, later), Join("all"))
    async with runner_in(tmp_path, workflow) as runner:
        run = await runner.start("flow")
    sql(tmp_path, "DELETE FROM steps WHERE status = 'arrived'")
    stored = {"early0": 0, "early1": 1}, {"missing": ["ask", "later"]}, {"ask@1": [1, 2]}
    sql(tmp_path, "UPDATE steps SET input = ?, memo = ?, branch = ? WHERE node = 'all'", *map(json.dumps, stored))
    async with runner_in(tmp_path, workflow) as runner:
        run = await answer(runner, await runner.resume(run.pending[1].id, "L", by="ana"), "A")
    assert list(run.output.items()) == [("ask", "A"), ("early0", 0), ("early1", 1), ("later", "L")]


async def test_a_branch_that_was_taken_out_does_not_count_for_one_that_is_awaited(tmp_path):
    later = node(ask, name="later")
    async with runner_in(tmp_path, flow((ask, work, later), Join("all"))) as runner:
        run = await runner.start("flow")
    async with runner_in(tmp_path, flow((ask, later), Join("all"))) as runner:
        run = await answer(runner, await runner.resume(run.pending[0].id, "A", by="ana"), "L")
    assert run.output == {"ask": "A", "later": "L"}


async def test_a_branch_that_arrives_twice_waits_for_the_next_round(tmp_path):
    def twice(n=0):
        return Event(state={"n": n + 1}, output=n, route=None if n else "again")

    join = Join("both")
    edges = [("START", (twice, ask), join, echo), (twice, {"again": twice})]
    async with runner_in(tmp_path, Workflow(name="flow", edges=edges)) as runner:
        run = await runner.start("flow")
        outputs = sql(tmp_path, "SELECT parent_id, input FROM steps WHERE status = 'arrived' ORDER BY id")
        assert outputs == [(f"{run.id}/both@1", "0"), (f"{run.id}/both@2", "1")]
        await runner.cancel(run.id)
    assert sql(tmp_path, "SELECT * FROM steps") == []


def can_fire(routes):
    """The rule, pair by pair. `routes` is source, route, targets."""

    def reach(start):
        seen = [start]
        for name in seen:
            seen += {t for targets in routes.get(name, {}).values() for t in targets} - {*seen, "join"}
        return seen

    def leads(fork, branch, goal):
        return goal == fork if branch == "join" else goal in reach(branch)

    sources = [name for name, own in routes.items() if any("join" in targets for targets in own.values())]
    return set(sources) <= set(reach("START")) and all(
        any(
            leads(fork, one, first) and leads(fork, other, second)
            for fork, own in routes.items()
            for targets in own.values()
            for one, other in permutations({*targets, *own.get(None, [])}, 2)
        )
        for first, second in combinations(sources, 2)
    )


def test_a_join_is_refused_exactly_when_two_of_its_sources_never_both_run():
    chance, verdicts = random.Random(1), []
    known = {each.name: each for each in (*nodes("n", 5), Join("join"))}
    while len(verdicts) < 400:
        routes = {"START": {None: chance.sample(list(known)[:-1], chance.randint(1, 2))}}
        for name in known:
            taken = chance.sample([None, "x", "y"], chance.randint(0, 3))
            routes[name] = {route: chance.sample(list(known), chance.choice([1, 1, 1, 2])) for route in taken}
        edges = []
        for name, own in routes.items():
            for route, names in own.items():
                targets = tuple(map(known.get, names))
                edges.append((known.get(name, name), {route: targets} if route else targets))
        try:
            Workflow(name="flow", edges=edges)
            verdicts.append(True)
        except InvalidWorkflow as error:
            if "can never fire" not in str(error):
                continue
            verdicts.append(False)
        assert verdicts[-1] == can_fire(routes), routes
    assert 50 < sum(verdicts) < 350


async def test_joins_within_joins_finish_on_either_database(database):
    inner = Workflow(name="inner", edges=forked_branches(2))
    async with Runner([flow((inner, work), Join("all"))], database=database) as runner:
        run = await runner.start("flow")
    both = {f"both{n}": {f"b{n}_0": "done", f"b{n}_1": "done"} for n in range(2)}
    assert run.output == {"inner": both, "work": "done"}
