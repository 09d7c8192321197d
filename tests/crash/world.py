"""What the servers act on: a model, a mailbox, a ledger and Slack. All are slow, some fail, and each keeps a record.

A job is one case or payment. Its name is in every text that belongs to it, which is how the records are matched.
"""

import asyncio
import itertools
import json
import random
import re
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial

from aiohttp import web
from crash.teams import reply_for

from sayso.sandbox import ToolCall

JOB = re.compile(r"\b(?:case|transfer|wire)-\d+-\d+\b")
# How long each side takes to answer, so that a kill can land in between.
SLACK_SECONDS, MODEL_SECONDS, HAND_OVER_SECONDS = 0.03, 0.06, 0.04
# The servers' `effect_timeout`, and how long a call hangs if nobody is asked about it.
TIMEOUT_SECONDS, HANG_SECONDS = 2, 12


def job_in(text):
    """A follow-up's texts also name the job before it."""
    return max(JOB.findall(text), default=None)


def kind_of(job):
    return job.partition("-")[0]


@dataclass(frozen=True)
class Deed:
    """A mail that arrived, with its (recipients, text), or a payment that was booked, with its amount."""

    content: object
    at: float


class World:
    def __init__(self, box, seed):
        self.box, self.slack = box, box.slack
        self.deeds = defaultdict(list)
        self.declined = set()
        # By job, the hand-overs whose caller never heard the result.
        self.unconfirmed = Counter()
        # By job, the hand-overs that hang just now. And the jobs that were asked about meanwhile, or should have been.
        self.hanging, self.asked_meanwhile, self.outwaited = Counter(), set(), set()
        self.faults = Counter()
        self.is_calm = False
        self._seed, self._random = seed, random.Random(f"{seed} world")
        self._under_way = Counter()
        self._keys = set()
        self._serial = itertools.count(100)
        self._deck = []
        self._edits = self._edits_read = 0
        self._hand_overs = itertools.count()

    @asynccontextmanager
    async def opened(self):
        box = self.box
        box.slack.faults.delay, box.model.delay, box.model.responder = SLACK_SECONDS, MODEL_SECONDS, self._answer
        box.mailbox.handle_DATA = self._slowed(box.mailbox.handle_DATA)
        app = web.Application()
        app.add_routes([web.post("/", self._book)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            self.ledger_url = f"http://127.0.0.1:{runner.addresses[0][1]}/"
            yield self
        finally:
            await runner.cleanup()

    @contextmanager
    def during(self, work):
        self._under_way[work] += 1
        self.slack.changes.announce()
        try:
            yield
        finally:
            self._under_way[work] -= 1

    def in_flight(self):
        """The kinds of work that were asked for and are not answered yet."""
        kinds, model = set(+self._under_way), self.box.model
        # The model takes equally long over each prompt, so those in flight are the latest.
        for prompt in model.prompts[len(model.prompts) - model.in_flight :]:
            kinds.add("agent turn" if "You are the cashier" in prompt else "draft")
        since = time.monotonic() - SLACK_SECONDS
        for call in itertools.takewhile(lambda call: call.at > since, reversed(self.slack.calls)):
            if kind := {"chat.postMessage": "post", "chat.update": "update"}.get(call.method):
                kinds.add(kind)
        return kinds

    def activity(self):
        """A number that grows for as long as a server gets anywhere."""
        # Reminders go on whether or not it does.
        edits = sum("waiting for" not in edit.text.lower() for edit in self.slack.edits[self._edits_read :])
        self._edits_read, self._edits = len(self.slack.edits), self._edits + edits
        return self._edits + len(self.box.model.prompts) + len(self.box.mailbox.refused) + len(self.deeds)

    def misbehave(self):
        """Line up the next fault from a shuffled deck, so that even a short run meets many kinds."""
        if not self._deck:
            faults, mailbox = self.slack.faults, self.box.mailbox
            ways = (faults.rate_limit, faults.server_error, faults.lose_reply)
            methods = ("chat.postMessage", "chat.postMessage", "chat.update", "conversations.history", "views.open")
            self._deck = [partial(way, method) for way in ways for method in methods]
            self._deck += [mailbox.drop_after_data, mailbox.refuse_temporarily, mailbox.refuse_permanently]
            self._deck += [partial(mailbox.refuse_temporarily, at="data"), self._drop_sockets]
            self._random.shuffle(self._deck)
        self._deck.pop()()

    def calm(self):
        self.is_calm = True
        self.slack.faults.clear()
        self.box.mailbox.clear()

    def faults_struck(self):
        slack = Counter(f"Slack {call.error}" for call in self.slack.calls if call.error)
        return self.faults + slack + Counter(f"SMTP {reply[:3]}" for reply in self.box.mailbox.refused)

    def _drop_sockets(self):
        self.faults["dropped socket"] += self.slack.sockets
        self.slack.drop_sockets()

    def _strikes(self, fault, chance):
        strikes = not self.is_calm and self._random.random() < chance
        self.faults[fault] += strikes
        return strikes

    async def _dawdle(self):
        await asyncio.sleep(self._random.uniform(0, HAND_OVER_SECONDS))

    async def _hang(self, job, is_awaited):
        """Some hand-overs stall until an admin has been asked, or their caller is gone."""
        if next(self._hand_overs) % 16 != 3:
            return
        self.faults["hung call"] += 1
        self.hanging[job] += 1
        try:
            with self.during("hung call"):
                until = time.monotonic() + HANG_SECONDS
                while is_awaited() and job not in self.asked_meanwhile and time.monotonic() < until:
                    await asyncio.sleep(0.05)
                if is_awaited():
                    self.outwaited.add(job)
                # An admin may or may not answer before the result comes.
                await asyncio.sleep(self._random.uniform(0, 0.8))
        finally:
            self.hanging[job] -= 1

    def _answer(self, body):
        """No two answers are alike, so one that was asked for again cannot pass for the one that was approved."""
        if self._strikes("model error", 0.04):
            return self._random.choice([429, 500, 503])
        job = job_in(json.dumps(body["messages"]).replace("\\n", " "))
        if kind_of(job) == "case":
            return reply_for(job, next(self._serial), self._random.random() < 0.3)
        if body["messages"][-1]["role"] == "tool":
            return f"That settles {job}."
        return ToolCall(kind_of(job), {"invoice": job, "amount": next(self._serial)})

    def _slowed(self, take_mail):
        async def handle_data(smtp, session, envelope):
            job, mails = job_in(envelope.content.decode().partition("\r\n\r\n")[2]), self.box.mailbox.mails
            # The SMTP server cancels this as soon as the connection is gone.
            self.unconfirmed[job] += 1
            with self.during("mail"):
                await self._dawdle()
                before = len(mails)
                reply = await take_mail(smtp, session, envelope)
                for mail in mails[before:]:
                    self.deeds[job].append(Deed((*mail.recipients, mail.body.strip()), time.monotonic()))
                is_cut = smtp.transport.is_closing()
                self.faults["SMTP cut after the text"] += is_cut
                await self._hang(job, lambda: not smtp.transport.is_closing())
                await self._dawdle()
            self.unconfirmed[job] -= not is_cut
            return reply

        return handle_data

    async def _book(self, request):
        order = await request.json()
        job, key = order["invoice"], order["key"]
        with self.during("payment"):
            await self._dawdle()
            hangs_first = self._random.random() < 0.5
            hang = partial(self._hang, job, lambda: request.transport is not None)
            if hangs_first:
                await hang()
            if key is None and random.Random(f"{self._seed} {job} declined").random() < 0.05:
                self.declined.add(job)
                status = 402
            elif self._strikes("ledger 500 before booking", 0.05):
                status = 500
            else:
                if key is None or key not in self._keys:
                    self._keys.add(key)
                    self.deeds[job].append(Deed(order["amount"], time.monotonic()))
                status = 500 if self._strikes("ledger 500 after booking", 0.05) else 200
            await (self._dawdle() if hangs_first else hang())
        self.unconfirmed[job] += status == 500 or request.transport is None
        return web.Response(status=status, text="Paid." if status == 200 else "")
