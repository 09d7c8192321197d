"""Start-up, memory, idle CPU and click to ack, for a real `sayso serve` against the sandbox.

    python benchmarks/serving.py [--waiting 100000]

With `--waiting`, it measures again on a database in which that many requests wait. Needs Linux, for /proc.
"""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from contextlib import asynccontextmanager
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
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.graph.turn_ends import Question

CLICKS, PER_SECOND = 500, 50
IDLE_SECONDS = 20
missed = []


def report(name, value, unit, most=None):
    verdict = "" if most is None else f"  (at most {most:g}: {'met' if value <= most else 'MISSED'})"
    print(f"{name:<58}{value:>9.2f} {unit}{verdict}", flush=True)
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
            case, _ = Intake(complaint_loop).open(scope, read_complaint("Late. " * 50, f"c{number}@example.com"))
            [run] = tx.runs.of_case(case.number)
            [step] = tx.steps.of_run(run.id)
            question = Question(kind=RequestKind.PLAIN, decisions=["approve", "reject"], message="Sorry. " * 80)
            request = make_request(scope, question, run_id=run.id, step_id=step.id, case_number=case.number)
            tx.requests.update(request, delivered_at=scope.now, due_at=scope.now + 7200)
            tx.steps.park(step, StepStatus.WAITING, request_id=request.id)
            tx.runs.update(run, status=RunStatus.WAITING)
            where = {"address": request.channel, "channel": request.channel, "ts": f"1.{number}"}
            tx.posts.add(PostRow(kind=PostKind.CARD, run_id=run.id, request_id=request.id, **where))

    async with Store(settings.database) as store:
        for start in range(0, count, 1000):
            await store.write(lambda tx, start=start: add(tx, range(start, min(count, start + 1000))))


async def start_up(office):
    times = []
    for _ in range(5):
        await office.kill()
        began = time.perf_counter()
        await office.spawn()
        assert (await office.health())[0] == 200
        times.append(time.perf_counter() - began)
    return statistics.median(times)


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


async def replay(office, requests):
    """The sandbox is busy with the server's mails, drafts and cards, and would add its own delays to each ack."""
    script, url, pipe = Path(__file__).with_name("replay.py"), f"{office.slack.bot_url}/slack/events", subprocess.PIPE
    sender = await asyncio.create_subprocess_exec(sys.executable, script, url, str(PER_SECOND), stdin=pipe, stdout=pipe)
    printed, _ = await sender.communicate(json.dumps(requests).encode())
    assert sender.returncode == 0
    return json.loads(printed)


async def click_to_ack(office, delay):
    """Each ack in ms. One click in five asks for a new draft; the others send a mail."""
    slack = office.slack
    known = len(slack.messages())
    # With no model at hand yet, the first of these loads its client.
    complaints = (f"c{number}@example.com Parcel {known + number} is late" for number in range(CLICKS))
    for text in complaints:
        assert (await slack.command(SAM, "/complaint", text)).ok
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

    mails = len(office.mailbox.mails)
    slack.faults.delay = office.model.delay = delay
    seconds = await replay(office, requests)
    slack.faults.delay = office.model.delay = 0
    await office.until(lambda: len(office.mailbox.mails) - mails == CLICKS * 4 // 5, timeout=120)
    await office.until(lambda: len(slack.messages()) == known + CLICKS * 6 // 5, timeout=120)
    return [each * 1000 for each in seconds]


def p99(values):
    return statistics.quantiles(values, n=100)[98]


async def measure(waiting, without=None):
    print(f"\nWith {waiting:,} requests waiting")
    async with office_with(waiting) as office:
        seconds = report("From start to healthy, median of 5", await start_up(office), "s", 2)
        await asyncio.sleep(2)
        memory = report("Memory when healthy", megabytes(office.process), "MB", 120)
        if without:
            report("Start-up against none waiting", seconds / without[0], "x", 1.1)
            report("Memory against none waiting", memory / without[1], "x", 1.1)
        before = cpu_seconds(office.process)
        await asyncio.sleep(IDLE_SECONDS)
        report("Idle CPU", (cpu_seconds(office.process) - before) / IDLE_SECONDS * 100, "%", 1)
        report(f"Click to ack, p99 at {PER_SECOND} a second", p99(await click_to_ack(office, 0)), "ms", 100)
        report("The same while Slack and the model each take 5 s", p99(await click_to_ack(office, 5)), "ms", 100)
        report("Memory after that, with the model's client loaded", megabytes(office.process), "MB")
    return seconds, memory


def help_seconds():
    began = time.perf_counter()
    subprocess.run([SAYSO, "--help"], check=True, capture_output=True)
    return time.perf_counter() - began


async def main(waiting):
    report("sayso --help, median of 9", statistics.median(help_seconds() for _ in range(9)), "s", 0.3)
    without = await measure(0)
    if waiting:
        await measure(waiting, without)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--waiting", type=int, default=0)
    asyncio.run(main(parser.parse_args().waiting))
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)
