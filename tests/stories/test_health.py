"""What the log and /healthz say of a server that runs, but not well."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from library import flow

from sayso import sandbox
from sayso.bot.server import stalls
from sayso.sandbox import ADMIN
from sayso.storage.audit import SYSTEM
from sayso.storage.holds import HoldRow

APP = """
import asyncio, os, signal, time
from sayso.workflows import Workflow

async def look_up():
    time.sleep(2.5)

async def sleepy():
    await asyncio.gather(look_up())

async def frozen():
    os.kill(os.getpid(), signal.SIGSTOP)
    time.sleep(0.3)
    raise ValueError("PRIVATE")

workflows = [Workflow(name=node.__name__, edges=[("START", node)]) for node in (sleepy, frozen)]
"""


async def problems(office):
    return [problem["what"] for problem in (await office.health())[1]["problems"]]


async def test_the_log_names_a_node_that_blocks_and_not_one_that_was_frozen(office):
    def logged(*actions):
        lines = map(json.loads, (office.folder / "serve.log").read_text().splitlines())
        return [line for line in lines if line["action"] in actions or (not actions and line["level"] != "info")]

    (office.folder / "app.py").write_text(APP)
    office.configure(app="app.py", model=None)
    # As systemd and Docker pass it, where Bolt finds it.
    await office.spawn(SLACK_BOT_TOKEN=sandbox.BOT_TOKEN)
    assert logged() == []

    asked = asyncio.create_task(office.run("frozen"))
    await asyncio.to_thread(os.waitid, os.P_PID, office.process.pid, os.WSTOPPED | os.WNOWAIT)
    await asyncio.sleep(1.5)
    office.process.send_signal(signal.SIGCONT)
    await asked
    [failed] = await office.until(lambda: logged("step_failed"))
    assert failed["run"] and "frozen" in failed["step"] and "PRIVATE" not in json.dumps(failed)

    await office.run("sleepy")
    [blocked] = await office.until(lambda: logged("loop_blocked"))
    assert blocked["node"] == "sleepy" and blocked["where"].endswith("app.py:6 in look_up")
    [problem] = await problems(office)
    assert "sleepy" in problem and len(logged("loop_blocked")) == 1


@pytest.fixture
def touchy(monkeypatch):
    monkeypatch.setattr(stalls, "GLANCE_SECONDS", 0.02)
    monkeypatch.setattr(stalls, "STALL_SECONDS", 0.2)


def compute(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


async def busy():
    compute(0.4)


async def in_one_call():
    sum(range(60_000_000))


def threaded():
    time.sleep(0.4)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux tells what a thread has used.")
async def test_health_names_nodes_that_compute_for_long_and_later_forgets_them(office, touchy):
    await office.open(flow(busy, threaded, in_one_call), model=None)
    # The watcher misses one long call if that begins during a glance, and here it glances very often.
    for _ in range(8):
        await office.run("flow")
        await office.quiet()
        if "in_one_call" in (named := [problem.split()[2] for problem in await problems(office)]):
            break
    assert named == ["busy", "in_one_call"]
    await office.advance(seconds=stalls.REMEMBERED_SECONDS)
    assert await problems(office) == []


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux tells what a thread has used.")
async def test_a_quick_node_is_not_blamed_when_others_take_its_processor(office, touchy):
    cores, took = os.sched_getaffinity(0), []

    async def quick():
        began = time.monotonic()
        compute(0.08)
        took.append(time.monotonic() - began)

    await office.open(flow(quick), model=None)
    os.sched_setaffinity(0, {min(cores)})
    rivals = [subprocess.Popen(["sh", "-c", "ulimit -t 3; while :; do :; done"]) for _ in range(5)]
    try:
        await office.run("flow")
        await office.until(lambda: took)
    finally:
        os.sched_setaffinity(0, cores)
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert took[0] > stalls.STALL_SECONDS and await problems(office) == []


async def test_health_is_degraded_while_an_admin_is_asked_about_an_effect(office):
    async def pay(ctx):
        await ctx.once("pay", lambda key: 1 / 0)

    await office.open(flow(pay), model=None)
    await office.run("flow")
    card = await office.card(button="Mark done", to=ADMIN)
    assert await problems(office) == ["Nobody knows the outcome of 1 effect."]
    await office.slack.click(ADMIN, card, "Mark done")
    assert await problems(office) == []


async def test_a_restore_is_not_worded_as_a_pause(office):
    await office.open(model=None)
    await office.server.engine.store.write(lambda tx: tx.holds.add(HoldRow(actor=SYSTEM, at=office.clock.now())))
    [problem] = await problems(office)
    assert "restored" in problem and "no decision" in problem
