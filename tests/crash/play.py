"""One campaign from start to end: feed the servers work, kill them in the middle of it, let them finish, judge."""

import asyncio
import json
import math
import random
import shutil
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from crash.customers import Customers, mailbox
from crash.evidence import COMMANDS, Evidence
from crash.fleet import Fleet
from crash.guards import copy_source
from crash.people import People, choices_on
from crash.teams import SETTINGS
from crash.verdicts import judge, old_cards_end_up_blank
from crash.world import TIMEOUT_SECONDS, World, kind_of
from harness import Office
from library import execute

from sayso.sandbox import Sandbox

# What a kill waits for. None is any moment, such as the recovery from the last kill.
TARGETS = ["queued case", "mail", "payment", "post", "draft", "fresh ack", "command", "mail", "payment", "post"]
TARGETS += ["click", "update", "fresh command", None, "hung call"]
# More cases than are drafted at a time.
FLOOD = 12
# A kill whose target does not come by then falls anyway.
AIM_SECONDS = 15
# With nothing happening for this long, nothing will. It outlasts a post's longest wait, and a replica's take-over.
PATIENCE_SECONDS = 45
KILLS_PER_CUT = 5
_CUT = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND pid != pg_backend_pid()
"""


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    cases: int = 600
    payments: int = 400
    kills: int = 200
    replicas: int = 1
    database: str | None = None
    without: str | None = None
    time_limit: float = 3600


@dataclass(frozen=True)
class Result:
    # By heading, then by name.
    figures: dict[str, dict[str, int]]
    # By verdict, its breaches.
    breaches: dict[str, list[str]]


class DatabaseInUse(Exception):
    pass


async def play(plan, folder, progress=lambda text: None):
    async with Sandbox() as box, World(box, plan.seed).opened() as world, AsyncExitStack() as stack:
        account = stack.enter_context(mailbox())
        shutil.copy(Path(__file__).with_name("payments.py"), folder)
        Office(folder, box).configure(
            app="payments.py",
            database=plan.database,
            effect_timeout=f"{TIMEOUT_SECONDS}s",
            email={"imap_url": account and account.url, "poll_every": "1s"},
            **SETTINGS,
        )
        database = plan.database or f"sqlite:///{folder}/sayso.db"
        customers = Customers(world, account, database, plan.seed)
        source = await asyncio.to_thread(copy_source, folder / "source", plan.without)
        fleet = Fleet(folder, source, world, plan.seed, account)
        # Its servers would carry on with whatever they found there.
        if plan.database and await fleet.runs():
            raise DatabaseInUse("That database has runs in it. Give the campaign an empty one.")
        campaign = _Campaign(replace(plan, database=database), world, fleet, customers, progress)
        await campaign.run()
        return await campaign.result()


class _Campaign:
    def __init__(self, plan, world, fleet, customers, progress):
        self.plan, self.world, self.fleet, self.progress = plan, world, fleet, progress
        self.customers = customers
        self.dice = random.Random(f"{plan.seed} campaign")
        self.jobs = [f"case-{number}" for number in range(plan.cases)]
        self.jobs += [f"{'wire' if number % 2 else 'transfer'}-{number}" for number in range(plan.payments)]
        self.dice.shuffle(self.jobs)
        self.total = len(self.jobs)
        self.hits, self.mishaps = Counter(), []
        # Once all is over, what showed that.
        self.seen = None

    async def run(self):
        """Every task and process has ended when this returns."""
        try:
            async with asyncio.TaskGroup() as tasks:
                self.people = People(self.world, self.fleet, self.customers, tasks, self.plan.seed)
                tasks.create_task(self.people.watch())
                for _ in range(self.plan.replicas):
                    tasks.create_task(self._serve())
                try:
                    async with asyncio.timeout(self.plan.time_limit):
                        await self._rage()
                        await self._settle()
                except TimeoutError:
                    self.mishaps.append(f"The time limit of {self.plan.time_limit:g} s ended the campaign.")
                raise _Over
        except* _Over:
            pass

    async def _serve(self):
        await self.fleet.keep_one_running()
        raise _Over

    async def _rage(self):
        kills = self.plan.kills
        # The first server makes the tables.
        await self._within(math.inf, lambda: self.fleet.serving)
        # Work is let in as the kills go by, so that the last kill finds as much of it as the first.
        batch = math.ceil(self.total / (kills + 1))
        for number in range(kills):
            target, delay = TARGETS[number % len(TARGETS)], self.dice.random()
            await self._within(AIM_SECONDS, lambda: self.fleet.serving and self.people.backlog <= 4 * batch)
            is_flooded = target == "queued case" and await self._flood()
            self._let_in(up_to=math.ceil(self.total * (number + 1) / (kills + 1)))
            await self._aim(None if target == "queued case" else target)
            await asyncio.sleep(delay * {None: 1, "click": 0.01, "command": 0.01}.get(target, 0.025))
            await self._within(math.inf, lambda: self.fleet.serving)
            in_flight = self.world.in_flight() | ({target} if is_flooded else set())
            self.fleet.kill()
            self.world.box.model.release()
            self.fleet.socket_mode = number < kills // 2
            self.hits.update(["kills", *(in_flight or ["nothing visible"])])
            self.progress(f"Kill {number + 1} of {kills} hit: {', '.join(sorted(in_flight)) or 'nothing visible'}")
            if number % KILLS_PER_CUT == KILLS_PER_CUT - 1 and self.plan.database.startswith("postgres"):
                await self._cut_database()
        self._let_in(up_to=self.total)

    async def _flood(self):
        """Stall the model, and submit cases. Returns whether one has to wait its turn."""
        cases = [job for job in self.jobs if kind_of(job) == "case"][-FLOOD:]
        if len(cases) < FLOOD:
            return False
        self.world.box.model.hold()
        self.jobs.sort(key=cases.__contains__)
        self._let_in(up_to=self.total - len(self.jobs) + FLOOD)
        with suppress(TimeoutError):
            async with asyncio.timeout(AIM_SECONDS):
                while not any(run["queued"] for run in await self.fleet.runs()):
                    pass
                return True
        return False

    async def _cut_database(self):
        """As a failover does: every server loses its connections, in the middle of its work."""
        await self._aim(self.dice.choice(TARGETS))
        await asyncio.sleep(self.dice.random() * 0.1)
        await asyncio.to_thread(execute, self.plan.database, _CUT)
        self.world.faults["database cut"] += 1

    def _let_in(self, up_to):
        while self.jobs and self.total - len(self.jobs) < up_to:
            self.people.submit(self.jobs.pop())
            if self.dice.random() < 0.5:
                self.world.misbehave()

    async def _aim(self, target):
        for _ in range(AIM_SECONDS if target else 0):
            if await self._within(1, lambda: target in self.world.in_flight()):
                return
            if not self.people.backlog and not self.people.busy:
                if not self.jobs:
                    return
                self._let_in(up_to=self.total - len(self.jobs) + 1)

    async def _within(self, seconds, probe):
        with suppress(TimeoutError):
            return await self.world.box.until(probe, timeout=seconds)

    async def _settle(self):
        """Wait until all is over, or nothing moves any more."""
        activity, since = None, time.monotonic()
        while (idle := time.monotonic() - since) < PATIENCE_SECONDS:
            if activity != self.world.activity():
                activity, since = self.world.activity(), time.monotonic()
            elif idle > 1.5 and self.fleet.serving == self.plan.replicas and not self.people.busy:
                self.world.calm()
                if (seen := await self._if_over()) and activity == self.world.activity():
                    self.seen = seen
                    return
            await asyncio.sleep(0.25)

    async def _if_over(self):
        """The evidence, unless a card or a run has yet to change."""
        if any(choices_on(card) for cards in self.people.cards.values() for card in cards):
            return None
        seen = await self._evidence()
        have_ended = all(run["status"] in ("done", "failed", "cancelled") for run in seen.runs)
        return seen if have_ended and not any(old_cards_end_up_blank(seen)) else None

    async def _evidence(self):
        world, people, fleet = self.world, self.people, self.fleet
        runs, exported, (is_intact, chain) = await asyncio.gather(
            fleet.runs(), fleet.data("audit", "export", "--format", "jsonl"), fleet.cli("audit", "verify")
        )
        log = [json.loads(line) for line in exported.splitlines()]
        cases = await asyncio.to_thread(execute, self.plan.database, "SELECT number, queue, owner FROM cases")
        mishaps = self.mishaps + fleet.deaths
        return Evidence(world, people, self.customers, runs, log, cases, None if is_intact else chain, mishaps)

    async def result(self):
        world, people, fleet = self.world, self.people, self.fleet
        seen = self.seen or await self._evidence()
        runs, log = seen.runs, seen.log
        acknowledged = sum(attempt.is_acknowledged for attempt in people.attempts)
        deeds = Counter(kind_of(job) for job, deeds in world.deeds.items() for _ in deeds)
        figures = {
            "Work": {
                "runs": len(runs),
                "mails": deeds["case"],
                "idempotent payments": deeds["transfer"],
                "other payments": deeds["wire"],
                "unknown outcomes put to admins": sum(map(len, people.doubts.values())),
                "hung calls put to admins": len(world.asked_meanwhile),
                "follow-ups": len(self.customers.names),
                "runs that one voided": len(seen.accepted_as("void")),
                "cases that waited their turn": len(seen.accepted_as("queue")),
                "moves by a follow-up": sum(entry["actor"] == "system" for entry in seen.accepted_as("change_queue")),
                "cards of a second policy": sum(seen.policy(request) == "finance" for request in seen.asked),
                "requests that needed two people": sum(seen.quorum(request) > 1 for request in seen.asked),
                "reminders": sum(entry["action"] == "remind" for entry in log),
                "log entries": len(log),
            },
            "Kills, and what was in flight": self.hits,
            "Decisions given": {"in all": len(people.attempts), "acknowledged": acknowledged, **people.counts},
            "Decisions accepted": Counter(attempt.action for attempt in seen.accepted),
            "Commands given": Counter(command.action for command in people.commands),
            "Commands accepted": Counter(entry["action"] for entry in seen.accepted_as(*COMMANDS)),
            "Faults": dict(sorted(world.faults_struck().items())),
            "Errors in the servers' logs": fleet.errors_logged(),
        }
        return Result(figures, judge(seen))


class _Over(Exception):
    """Ends the task group, and with it the people and the servers."""
