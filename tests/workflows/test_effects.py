import asyncio
import sys
from contextlib import suppress

import pytest
from library import answer, flow, logged, runner_in, skip, sql, until

from sayso.workflows import NotPerformed, interrupt


class Bank:
    """Raises each of its troubles in turn, then pays."""

    def __init__(self, *troubles):
        self.troubles, self.keys = list(troubles), []

    def __call__(self, key):
        self.keys.append(key)
        if self.troubles:
            raise self.troubles.pop(0)
        return "paid"


def paying(bank, **options):
    async def pay(ctx):
        try:
            return await ctx.once("pay", bank, **options)
        except Exception as error:
            return f"caught {type(error).__name__}"

    return flow(pay)


async def hurried(runner, start):
    task = asyncio.create_task(start)
    while not task.done():
        await skip(runner, 60)
        await asyncio.sleep(0.005)
    return task.result()


async def test_an_effect_before_a_pause_happens_once_per_step(tmp_path):
    bank = Bank()

    async def pay(ctx):
        return [await ctx.once("pay", bank), interrupt("Happy?")]

    async with runner_in(tmp_path, flow(pay)) as runner:
        for _ in range(2):
            assert (await answer(runner, await runner.start("flow"), True)).output == ["paid", True]
    assert len(bank.keys) == len(set(bank.keys)) == len(logged(tmp_path, "perform")) == 2


@pytest.mark.parametrize(("choice", "calls", "output"), [("retry", 2, "paid"), ("done", 1, None)])
async def test_an_unknown_outcome_goes_to_a_person(tmp_path, choice, calls, output):
    async with runner_in(tmp_path, paying(bank := Bank(OSError("reset")))) as runner:
        run = await runner.start("flow")
        assert "reset" in run.pending[0].message
        run = await answer(runner, run, choice)
    assert (run.status, run.output, bank.keys) == ("done", output, bank.keys[:1] * calls)


async def test_not_performed_reaches_the_node_and_leaves_no_doubt(tmp_path):
    async with runner_in(tmp_path, paying(Bank(NotPerformed()))) as runner:
        assert (await runner.start("flow")).output == "caught NotPerformed"
    assert sql(tmp_path, "SELECT * FROM effects") == []


async def test_an_idempotent_effect_is_retried_with_the_same_key(tmp_path):
    async with runner_in(tmp_path, paying(bank := Bank(OSError(), NotPerformed()), idempotent=True)) as runner:
        run = await hurried(runner, runner.start("flow"))
    assert (run.output, bank.keys) == ("paid", bank.keys[:1] * 3)


async def test_retries_are_bounded_and_end_with_a_person(tmp_path):
    async with runner_in(tmp_path, paying(bank := Bank(*[OSError()] * 50), idempotent=True)) as runner:
        run = await hurried(runner, runner.start("flow"))
    assert (len(bank.keys), run.pending[0].payload["effect"]) == (8, "pay")


async def test_a_timeout_that_the_node_catches_still_goes_to_a_person(tmp_path):
    async def pay(ctx):
        async def hang(key):
            timeout.reschedule(0)
            await asyncio.Event().wait()

        with suppress(TimeoutError):
            async with asyncio.timeout(None) as timeout:
                await ctx.once("pay", hang)

    async with runner_in(tmp_path, flow(pay)) as runner:
        assert "Nobody knows" in (await runner.start("flow")).pending[0].message


async def test_a_result_that_is_not_json_still_counts_as_done(tmp_path):
    async with runner_in(tmp_path, paying(lambda key: object())) as runner:
        assert (await runner.start("flow")).output == "caught NotJson"
    assert sql(tmp_path, "SELECT done FROM effects") == [(1,)]


async def test_a_cancelled_run_starts_no_effect_and_names_the_one_under_way(tmp_path):
    entered, release, left, bank = asyncio.Event(), asyncio.Event(), asyncio.Event(), Bank()

    async def slow(key):
        entered.set()
        await release.wait()

    async def pay(ctx):
        try:
            await ctx.once("reserve", slow)
            await ctx.once("pay", bank)
        finally:
            left.set()

    async with runner_in(tmp_path, flow(pay)) as runner:
        start = asyncio.create_task(runner.start("flow"))
        await entered.wait()
        await runner.cancel(sql(tmp_path, "SELECT id FROM runs")[0][0])
        release.set()
        await left.wait()
        assert "'reserve' had begun" in (await start).error
    assert bank.keys == []


DOOMED = """
import asyncio, sys
from sayso.workflows import Runner, Workflow

async def hang(key):
    print(key, flush=True)
    await asyncio.sleep(60)

async def pay(ctx):
    await ctx.once("pay", hang)

async def main():
    async with Runner([Workflow(name="flow", edges=[("START", pay)])], database=sys.argv[1]) as runner:
        await runner.start("flow")

asyncio.run(main())
"""


@pytest.mark.parametrize("idempotent", [False, True])
async def test_a_process_killed_in_an_effect_repeats_it_only_if_that_is_safe(tmp_path, idempotent):
    arguments = ["-c", DOOMED, f"sqlite:///{tmp_path}/runs.db"]
    process = await asyncio.create_subprocess_exec(sys.executable, *arguments, stdout=asyncio.subprocess.PIPE)
    try:
        key = (await process.stdout.readline()).decode().strip()
    finally:
        process.kill()
        await process.communicate()

    async with runner_in(tmp_path, paying(bank := Bank(), idempotent=idempotent)) as runner:
        await until(lambda: sql(tmp_path, "SELECT status FROM runs") != [("running",)])
        run = await runner.get(sql(tmp_path, "SELECT id FROM runs")[0][0])
    if idempotent:
        assert (run.output, bank.keys) == ("paid", [key])
    else:
        assert (run.pending[0].payload["key"], bank.keys) == (key, [])
