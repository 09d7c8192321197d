"""Start-up, memory, idle CPU and click to ack, for a real `sayso serve` against the sandbox.

    python benchmarks/serving.py [--waiting 100000] [--one-core] [--per-second 50]

With `--waiting`, it measures again on a database in which that many requests wait. With `--one-core`, all of the
server's threads share one core. Needs Linux, for /proc.
"""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager
from operator import truediv
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from aiohttp.test_utils import RawTestServer

from sayso.storage.posts import PostKind
from sayso.storage.requests import RequestKind
from sayso.storage.runs import RunStatus
from sayso.storage.steps import StepStatus
from sayso.workflows.complaints.intake.intake import Intake

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from harness import SAYSO, Office

from sayso.bot.settings.file import load_settings
from sayso.sandbox import ANA, SAM, Sandbox
from sayso.storage.posts import PostRow
from sayso.storage.store import Store
from sayso.workflows.approvals.asking import make_request
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.desk.search import catch_up, is_behind
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.graph.turn_ends import Question

CLICKS, STARTS = 500, 9
IDLE_SECONDS = 20
missed = []


def report(name, value, unit, most=None):
    verdict = "" if most is None else f"  (at most {most:g}: {'met' if value <= most else 'MISSED'})"
    print(f"{name:<60}{value:>9.2f} {unit}{verdict}", flush=True)
    if most is not None and value > most:
        missed.append(name)
    return value


def megabytes(process):
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@asynccontextmanager
async def office_with(waiting):
    with TemporaryDirectory() as folder:
        async with Sandbox() as box:
            office = Office(Path(folder), box)
            office.configure()
            await seed(load_settings(office.folder / "sayso.toml"), waiting)
            try:
                yield office
            finally:
                await office.stop()


async def seed(settings, count):
    """The rows of cases whose card is out, written directly: going through Slack would take an hour."""

    def add(tx, numbers):
        scope = Scope(tx, time.time(), settings.roster())
        for number in numbers:
            # Not the customers who write later, whose new cases would have these cards drawn again.
            complaint = read_complaint("Late. " * 50, f"waiting{number}@example.com")
            case, _ = Intake(Catalog([complaint_loop])).open(scope, complaint)
            [run] = tx.runs.of_case(case.number)
            [step] = tx.steps.of_run(run.id)
            question = Question(kind=RequestKind.PLAIN, decisions=["approve", "reject"], message="Sorry. " * 80)
            request = make_request(scope, question, run_id=run.id, step_id=step.id, case_number=case.number)
            tx.requests.update(request, delivered_at=scope.now, due_at=scope.now + 7200)
            tx.steps.park(step, StepStatus.WAITING, request_id=request.id)
            tx.runs.update(run, status=RunStatus.WAITING)
            where = {"address": request.channel, "channel": request.channel, "ts": f"1.{number}"}
            tx.posts.add(PostRow(kind=PostKind.CARD, run_id=run.id, request_id=request.id, **where))
        while is_behind(scope):
            catch_up(scope)
        while tx.search.needs_filling():
            tx.search.fill()

    async with Store(settings.database) as store:
        for start in range(0, count, 1000):
            await store.write(lambda tx, start=start: add(tx, range(start, min(count, start + 1000))))


async def restart(office, options):
    """Returns the seconds from start to healthy."""
    await office.kill()
    began = time.perf_counter()
    await office.spawn()
    assert (await office.health())[0] == 200
    seconds = time.perf_counter() - began
    if options.one_core:
        for thread in os.listdir(f"/proc/{office.process.pid}/task"):
            os.sched_setaffinity(int(thread), [min(os.sched_getaffinity(0))])
    return seconds


async def start_ups(offices, options):
    """They take turns, since a machine's speed drifts by more than any difference between them."""
    times = [[] for _ in offices]
    for _ in range(STARTS):
        for office, own in zip(offices, times, strict=True):
            own.append(await restart(office, options))
            await office.kill()
    return times


@asynccontextmanager
async def recording(slack):
    """Keep what Slack sends, in place of delivering it."""
    requests = []

    async def keep(request):
        signed = {name: value for name, value in request.headers.items() if name.startswith(("X-Slack", "Content-T"))}
        requests.append((signed, await request.text()))
        return web.Response()

    async with RawTestServer(keep) as recorder:
        url, slack.bot_url = slack.bot_url, f"http://127.0.0.1:{recorder.port}"
        yield requests
        slack.bot_url = url


async def replay(office, requests, per_second):
    """The sandbox is busy with the server's mails, drafts and cards, and would add its own delays to each ack."""
    script, url, pipe = Path(__file__).with_name("replay.py"), f"{office.slack.bot_url}/slack/events", subprocess.PIPE
    sender = await asyncio.create_subprocess_exec(sys.executable, script, url, str(per_second), stdin=pipe, stdout=pipe)
    printed, _ = await sender.communicate(json.dumps(requests).encode())
    assert sender.returncode == 0
    return json.loads(printed)


async def click_to_ack(office, options, *, delay=0, fresh=False):
    """Each ack in ms. One click in five asks for a new draft; the others send a mail."""
    slack = office.slack
    known = len(slack.messages())
    for number in range(CLICKS):
        assert (await slack.command(SAM, "/complaint", f"c{number}@example.com Parcel {known + number} is late")).ok
    await office.until(lambda: len(slack.messages()) >= known + CLICKS, timeout=120)
    cards = [card.copy() for card in slack.messages()[known:]]
    await slack.click(ANA, cards[0], "Revise")
    form = await slack.modal(ANA)
    async with recording(slack) as requests:
        for number, card in enumerate(cards):
            if number % 5:
                await slack.click(ANA, card, "Approve")
                continue
            # A slow Slack opens no modal in time, so one that was opened before is aimed at each card in turn.
            aimed = form.copy()
            aimed.spec = {**form.spec, "private_metadata": f"{card.blocks[-1]['elements'][0]['value']} revise"}
            await slack.submit(ANA, aimed, {"Feedback": "Shorter"})

    if fresh:
        await restart(office, options)
    mails = len(office.mailbox.mails)
    slack.faults.delay = office.model.delay = delay
    seconds = await replay(office, requests, options.per_second)
    slack.faults.delay = office.model.delay = 0
    await office.until(lambda: len(office.mailbox.mails) - mails == CLICKS * 4 // 5, timeout=120)
    await office.until(lambda: len(slack.messages()) == known + CLICKS * 6 // 5, timeout=120)
    return [each * 1000 for each in seconds]


def p99(values):
    return statistics.quantiles(values, n=100)[98]


async def measure(office, options, memory_without=None):
    await restart(office, options)
    await asyncio.sleep(2)
    memory = report("Memory when healthy", megabytes(office.process), "MB", 120)
    if memory_without:
        report("Memory against none waiting", memory / memory_without, "x", 1.1)
    before = cpu_seconds(office.process)
    await asyncio.sleep(IDLE_SECONDS)
    report("Idle CPU", (cpu_seconds(office.process) - before) / IDLE_SECONDS * 100, "%", 1)
    for name, how in {
        f"Click to ack, p99 at {options.per_second} a second": {},
        "The same just after a start, while the model's client loads": {"fresh": True},
        "The same while Slack and the model each take 5 s": {"delay": 5},
    }.items():
        report(name, p99(await click_to_ack(office, options, **how)), "ms", 100)
    report("Memory after that, with the model's client loaded", megabytes(office.process), "MB")
    await office.kill()
    return memory


def help_seconds():
    began = time.perf_counter()
    subprocess.run([SAYSO, "--help"], check=True, capture_output=True)
    return time.perf_counter() - began


async def main(options):
    report("sayso --help, median of 9", statistics.median(help_seconds() for _ in range(9)), "s", 0.3)
    counts, memory = sorted({0, options.waiting}), None
    async with AsyncExitStack() as stack:
        offices = [await stack.enter_async_context(office_with(count)) for count in counts]
        times = await start_ups(offices, options)
        for count, office, own in zip(counts, offices, times, strict=True):
            print(f"\nWith {count:,} requests waiting")
            report(f"From start to healthy, median of {STARTS}", statistics.median(own), "s", 2)
            if count:
                report("Start-up against none waiting", statistics.median(map(truediv, own, times[0])), "x", 1.1)
            memory = await measure(office, options, memory)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--waiting", type=int, default=0)
    parser.add_argument("--one-core", action="store_true")
    parser.add_argument("--per-second", type=int, default=50)
    asyncio.run(main(parser.parse_args()))
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)
