"""Home, `/sayso find` and `sayso report` stay quick with 100,000 cases stored.

A few cases go through the real server, and SQL then copies their rows, spread over a year. The audit log is not
copied, since none of them reads it. There are two databases: a history, in which one case in five still waits, and a
backlog, in which all do. About a tenth of the cases are in an urgent queue, a third have an owner, and one in a
hundred is snoozed. Home is timed from opening the tab until the sandbox has the view, a search until its answer,
and the report as the whole command, over all the cases. Each figure is the median of five.

Exits 1 if a target is missed.
"""

import argparse
import asyncio
import json
import logging
import os
import sqlite3
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from functools import partial
from math import inf
from pathlib import Path
from statistics import median

import structlog

from sayso import sandbox
from sayso.bot.server.serving import serving
from sayso.bot.settings.file import load_settings
from sayso.sandbox import ADMIN, ANA, LEAD, REVIEW, SAM, SAMPLES, Sandbox
from sayso.storage.ranks import Rank
from sayso.workflows.complaints.desk.search import keep_index

HOME_SECONDS, FIND_SECONDS, REPORT_SECONDS = 0.3, 0.3, 3
YEAR = 360 * 86400
# For each case that is copied, the buttons that its reviewer presses.
MIXES = {"history": [["Approve"], ["Revise", "Approve"], ["Edit"], ["Reject"], []], "backlog": [[]]}
TYPED = {"Revise": {"Feedback": "Be warmer."}, "Edit": {"Reply": "We are sorry."}, "Reject": {"Reason": "Spam."}}

IDS = {"id", "run_id", "request_id", "step_id", "replaces", "decision_id"}
MOMENTS = {
    "at",
    "created_at",
    "ended_at",
    "decided_at",
    "delivered_at",
    "started_at",
    "waiting_since",
    "reply_by",
    "due_soon_at",
}

# Primes, so that each falls evenly on every kind of case.
DESK = f"""
    UPDATE cases SET queue = 'legal', urgent = TRUE WHERE number % 11 = 0;
    UPDATE cases SET owner = CASE WHEN number % 7 < 3 THEN '{ANA}' ELSE '{LEAD}' END WHERE number % 3 = 0;
    UPDATE case_words SET words = words || ' order' || case_number WHERE words NOT LIKE ' %';
    UPDATE cases SET snoozed_until = {time.time()} + 86400 WHERE number % 101 = 0 AND NOT urgent;
    UPDATE runs SET rank = {Rank.URGENT} WHERE case_number % 11 = 0;
    UPDATE requests SET rank = {Rank.URGENT} WHERE case_number % 11 = 0;
"""


@asynccontextmanager
async def office(folder: Path) -> AsyncIterator[tuple[Sandbox, Callable[[], Awaitable[bool]]]]:
    """The server in its sandbox, and a way to ask whether it has nothing left to do."""
    async with Sandbox() as box:
        (folder / ".env").write_text(
            f"SLACK_BOT_TOKEN={sandbox.BOT_TOKEN}\nSLACK_SIGNING_SECRET={sandbox.SIGNING_SECRET}\n"
        )
        (folder / "sayso.toml").write_text(
            f'http = {{port = 0}}\npolicies.default.approvers = ["{ANA}", "{LEAD}"]\n'
            f'slack = {{channel = "{REVIEW}", admins = ["{ADMIN}"], api_url = "{box.api_url}", pace = false}}\n'
            'complaints.reply_within = "365d"\nqueues.legal = {words = ["lawyer"], urgent = true}\n'
            f'model = {{name = "scripted", base_url = "{box.model_url}"}}\n'
            f'email = {{sender = "support@example.com", smtp_url = "{box.smtp_url}"}}\n'
        )
        async with serving(load_settings(folder / "sayso.toml")) as server:
            box.slack.bot_url = server.url
            # The first one notes the settings that the cases' times follow from.
            await server.sweep()
            await keep_index(server.engine.transactions)
            yield box, partial(server.engine.read, lambda s: not (s.tx.steps.due(inf) or s.tx.posts.lanes(inf)))
            await keep_index(server.engine.transactions)


async def play(folder: Path, mix: list[list[str]]) -> None:
    async with office(folder) as (box, is_idle), asyncio.timeout(120):

        async def settled() -> None:
            while not await is_idle():
                await asyncio.sleep(0.01)

        for number, buttons in enumerate(mix):
            await box.slack.command(SAM, "/complaint", f"{SAMPLES[number % len(SAMPLES)].command} {number}")
            await settled()
            for button in buttons:
                await box.slack.click(ANA, box.slack.messages()[-1], button)
                if button in TYPED:
                    await box.slack.submit(ANA, await box.slack.modal(ANA), TYPED[button])
                await settled()


def multiply(file: Path, originals: int, cases: int) -> None:
    copies = cases // originals - 1

    def copied(column: str, kind: str) -> str:
        if column in ("number", "case_number"):
            return f"{column} + n * {originals}"
        if column in IDS:
            return "NULL" if kind == "INTEGER" else f"salt || {column}"
        return f"{column} - {YEAR} * (1 - n / {copies + 1}.0)" if column in MOMENTS else column

    with closing(sqlite3.connect(file)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000")
        db.execute("CREATE TEMP TABLE copies (n, salt)")
        db.executemany("INSERT INTO copies VALUES (?, hex(randomblob(5)))", ([n + 1] for n in range(copies)))
        for table in (
            "cases",
            "runs",
            "steps",
            "events",
            "requests",
            "votes",
            "effects",
            "posts",
            "replies",
            "case_words",
        ):
            values = ", ".join(copied(name, kind) for _, name, kind, *_ in db.execute(f"PRAGMA table_info({table})"))
            db.execute(f"CREATE TEMP TABLE original_{table} AS SELECT * FROM {table}")
            db.execute(f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN original_{table}")
        db.executescript(DESK)
        db.commit()


async def timed(name: str, target: float, work: Callable[[], Awaitable[None]]) -> bool:
    walls, cpus = [], []
    for _ in range(5):
        wall, cpu = time.perf_counter(), sum(os.times()[:4])
        await work()
        walls.append(time.perf_counter() - wall)
        cpus.append(sum(os.times()[:4]) - cpu)
    print(f"  {name}: {median(walls):.2f} s, {median(cpus):.2f} s of CPU. Target under {target} s.", flush=True)
    return median(walls) < target


async def measure(folder: Path, mix: list[list[str]], cases: int) -> bool:
    waiting = cases // len(mix)
    snoozed = sum(number % 11 > 0 for number in range(101 * len(mix), cases + 1, 101 * len(mix)))
    async with office(folder) as (box, _):

        async def home(person: str, expected: str) -> None:
            assert expected in (await box.slack.open_home(person, timeout=30)).text

        async def report(*options: str) -> None:
            command = [Path(sys.executable).with_name("sayso"), "report", "1y", *options]
            process = await asyncio.create_subprocess_exec(*command, cwd=folder, stdout=asyncio.subprocess.PIPE)
            printed = (await process.communicate())[0].decode()
            assert json.loads(printed)["cases"] == cases if "--json" in options else f"{cases:,}" in printed

        async def in_slack() -> None:
            assert f"{cases:,}" in (await box.slack.command(ANA, "/sayso", "report 1y")).text

        async def find(words: str, expected: str) -> None:
            assert expected in (await box.slack.command(ANA, "/sayso", f"find {words}")).text

        met = [
            await timed("find, words in every case", FIND_SECONDS, partial(find, "example sample", f"Case {cases}")),
            await timed("find, one case", FIND_SECONDS, partial(find, f"example order{cases}", f"Case {cases}")),
            await timed("find, nothing", FIND_SECONDS, partial(find, "example zeppelin", "No case")),
            await timed("Home, approver", HOME_SECONDS, partial(home, ANA, f"Waiting on you ({waiting - snoozed:,})")),
            await timed("Home, submitter", HOME_SECONDS, partial(home, SAM, f"You submitted ({cases:,})")),
            await timed("Home, admin", HOME_SECONDS, partial(home, ADMIN, f"All open work ({waiting:,})")),
        ]
    # A server that was just started keeps no Home current, so the CPU time is the report's alone.
    async with office(folder) as (box, _):
        box.slack.ack_limit = 30
        met.append(await timed("/sayso report", REPORT_SECONDS, in_slack))
        for options in ([], ["--json"], ["--html"]):
            met.append(await timed(" ".join(["sayso report", *options]), REPORT_SECONDS, partial(report, *options)))
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cases", type=int, default=100_000, help="rounded down to a multiple of five")
    cases = max(parser.parse_args().cases // 5, 1) * 5
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    # The environment would override the settings, and could lead to a real workspace or database.
    for name in [name for name in os.environ if name.upper().startswith(("SLACK_", "SAYSO_"))]:
        del os.environ[name]
    met = []
    for name, mix in MIXES.items():
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            asyncio.run(play(folder, mix))
            multiply(folder / "sayso.db", len(mix), cases)
            print(f"A {name} of {cases:,} cases, {(folder / 'sayso.db').stat().st_size / 1e6:,.0f} MB")
            met.append(asyncio.run(measure(folder, mix, cases)))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
