"""Submitters, reviewers, admins and an outsider. They know only what Slack shows them, and note all that they do."""

import asyncio
import random
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass

from crash.world import job_in, kind_of

from sayso.sandbox import ADMIN, GUEST, SAM, Ack

# A person has one form open at a time, so each pair works on one card at a time.
PAIRS = [(f"U0FIRST{number}", f"U0SECOND{number}") for number in range(6)]
REVIEWERS = [person for pair in PAIRS for person in pair]
ADMINS = [ADMIN, "U0DEPUTY"]
HABITS = {"approve": 55, "edit": 15, "revise": 18, "reject": 12}


@dataclass
class Attempt:
    """One decision on its way to Sayso. `content` is what it would have sent or paid, as the person saw it."""

    job: str
    request: str
    by: str
    action: str
    content: object = None
    at: float = 0
    ack: Ack | None = None

    @property
    def is_acknowledged(self):
        return bool(self.ack and self.ack.ok)


def request_on(message):
    """The request that a message's buttons decide, if it has any."""
    return next((block["elements"][0]["value"] for block in message.blocks if block["type"] == "actions"), None)


class People:
    def __init__(self, world, fleet, customers, tasks, seed):
        self.attempts = []
        # By job, the ack of the command that submitted it.
        self.submitted = {}
        # By (channel, request), every message that was seen with its buttons.
        self.cards = defaultdict(list)
        # By job, the requests that asked an admin about its outcome.
        self.doubts = defaultdict(set)
        self.counts = Counter()
        self.busy = 0
        self._world, self._slack, self._fleet, self._tasks, self._seed = world, world.slack, fleet, tasks, seed
        self._customers = customers
        self._undecided = set()
        self._rounds = Counter()
        self._pairs = asyncio.Queue()
        for pair in PAIRS:
            self._pairs.put_nowait(pair)
        for person in (*REVIEWERS, *ADMINS[1:]):
            self._slack.add_person(person)

    @property
    def backlog(self):
        return len(self._undecided)

    def submit(self, name):
        self._undecided.add(name)
        if self._customers.write_about(name):
            self._start(self._customers.write_twice(name, lambda: self._rounds[f"{name}-1"]))
        else:
            self._start(self._submit(name))

    async def watch(self):
        """Take up each card as it appears, until cancelled."""
        read = 0
        while True:
            fresh, read = self._slack.edits[read:], len(self._slack.edits)
            for card in fresh:
                if (request := request_on(card)) and card not in self.cards[card.channel, request]:
                    self.cards[card.channel, request].append(card)
                    self._take_up(card, request)
            await asyncio.sleep(0.01)

    def _take_up(self, card, request):
        job, admin = job_in(card.text), self._slack.channels[card.channel].person
        # Any other card, such as a failed step's, is left alone, so that its run is found not to have ended.
        if "Approve" in card.buttons and not admin:
            self._rounds[job] += 1
            dice = random.Random(f"{self._seed} {job.rpartition('-')[0]} {self._rounds[job]}")
            self._start(self._review(job, request, card, card.copy(), dice))
        elif {"Mark sent", "Mark done"} & set(card.buttons):
            if len(card.buttons) == 2:
                self.doubts[job].add(request)
            else:
                self._world.asked_meanwhile.add(job)
            self._start(self._resolve(job, request, card, card.copy(), admin))

    def _start(self, work):
        self.busy += 1
        task = self._tasks.create_task(work)
        task.add_done_callback(self._finished)

    def _finished(self, _):
        self.busy -= 1

    async def _submit(self, name):
        """A command with no ack may have been stored or not, so the next try is a job of its own."""
        for number in range(1, 100):
            job = f"{name}-{number}"
            is_case = kind_of(job) == "case"
            typed = (
                ("/complaint", f"{job}@example.com Order {job} is late") if is_case else ("/sayso", f"run pay {job}")
            )
            await self._fleet.reach()
            self.submitted[job] = await self._slack.command(SAM, *typed)
            if self.submitted[job].ok:
                return
            await asyncio.sleep(0.1)

    async def _review(self, job, request, card, seen, dice):
        offered = {action: weight for action, weight in HABITS.items() if action.title() in seen.buttons}
        actions = dice.choices(list(offered), list(offered.values()), k=dice.choice([1, 1, 2]))
        is_meddled_with, is_clicked_again = dice.random() < 0.15, dice.random() < 0.3
        await asyncio.sleep(dice.uniform(0, 0.4))
        if dice.random() < 0.1:
            self.counts["after a reminder"] += 1
            while card.buttons and not self._slack.thread(card):
                await asyncio.sleep(0.05)
        if is_meddled_with:
            self.counts["by an outsider"] += 1
            await self._send(*await self._prepare(job, request, seen, GUEST, "approve"))
        quorum, approvers = 2 if "Votes:" in seen.text else 1, set()
        while card.buttons and len(approvers) < quorum:
            pair = await self._pairs.get()
            try:
                choices = zip([person for person in pair if person not in approvers], actions, strict=False)
                prepared = await asyncio.gather(*(self._prepare(job, request, seen, *choice) for choice in choices))
                ready = [each for each in prepared if each]
                self.counts["simultaneous"] += 2 * (len(ready) == 2)
                await asyncio.gather(*(self._send(*each) for each in ready))
                given = [attempt for attempt, _ in ready if attempt.is_acknowledged]
                if any(attempt.action != "approve" for attempt in given):
                    break
                approvers.update(attempt.by for attempt in given)
            finally:
                self._pairs.put_nowait(pair)
            await asyncio.sleep(0.1)
        if set(actions) != {"revise"}:
            self._undecided.discard(job.rpartition("-")[0])
        if is_clicked_again:
            await asyncio.sleep(dice.uniform(0, 1.5))
            pair = await self._pairs.get()
            self.counts["stale"] += 1
            await self._send(*await self._prepare(job, request, seen, pair[1], "approve"))
            self._pairs.put_nowait(pair)

    async def _prepare(self, job, request, seen, by, action):
        """Get as far as the last click. Returns the attempt and that click, or None if no form opened."""
        attempt = Attempt(job, request, by, action)
        if action == "approve":
            attempt.content = _shown_on(seen, job)
            return attempt, lambda: self._slack.click(by, seen, "Approve")

        values = {"Feedback": "Warmer, please."} if action == "revise" else {}
        # The same each time that this person tries, since any of the tries may be the one that was stored.
        mark = random.Random(f"{self._seed} {job} {self._rounds[job]} {by}").randrange(10**5, 10**6)
        if action == "edit" and kind_of(job) == "case":
            attempt.content = (f"{job}@example.org", f"Reply {mark} to {job}.")
            values = dict(zip(("Customer email", "Reply"), attempt.content, strict=True))
        elif action == "edit":
            attempt.content, values = mark, {"Amount": mark}

        await self._fleet.reach()
        if (await self._slack.click(by, seen, action.title())).ok:
            for _ in range(50):
                for form in self._slack.modals[by]:
                    if form.spec.get("private_metadata") == f"{request} {action}":
                        return attempt, lambda form=form: self._slack.submit(by, form, values)
                await asyncio.sleep(0.02)
        return None

    async def _resolve(self, job, request, card, seen, admin):
        """Answer truthfully, from the mailbox or the ledger. Both admins are asked, so they race."""
        await asyncio.sleep(random.Random(f"{self._seed} {job} {admin}").uniform(0.1, 0.4))
        while card.buttons:
            *again, done = seen.buttons
            has_happened = self._world.deeds.get(job)
            # The other side may still be at it, even for a caller that has died.
            if not has_happened and (not again or self._world.hanging[job]):
                await asyncio.sleep(0.05)
                continue
            action, label = ("done", done) if has_happened else ("retry", *again)
            attempt = Attempt(job, request, admin, action)
            if await self._send(attempt, lambda label=label: self._slack.click(admin, seen, label)):
                return
            await asyncio.sleep(0.1)

    async def _send(self, attempt, click):
        await self._fleet.reach()
        attempt.at = time.monotonic()
        self.attempts.append(attempt)
        with self._world.during("click"):
            attempt.ack = await click()
        if attempt.ack.ok:
            with self._world.during("fresh ack"):
                await asyncio.sleep(0.05)
        return attempt.ack.ok


def _shown_on(card, job):
    """Above what is being decided, a card may show what changed since the last one."""
    if kind_of(job) != "case":
        return int(re.findall(r"(?i)amount: ([\d,]+)", card.text)[-1].replace(",", ""))
    return re.findall(r"To: (\S+)", card.text)[-1], re.findall(r"Reply \d+ to \S+", card.text)[-1]
