"""Submitters, reviewers, admins and an outsider. They know only what Slack shows them, and note all that they do."""

import asyncio
import itertools
import random
import re
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass

from crash.teams import ADMINS, CHANNELS, MONEY, REVIEWERS, complaint_for, reply_for, reply_in
from crash.world import job_in, kind_of

from sayso.sandbox import GUEST, SAM, Ack

HABITS = {"approve": 55, "edit": 15, "revise": 18, "reject": 12}
# What is done with a case before it is reviewed. Each is dealt once before any is dealt again.
CHORES = ["move", "take", "close", "move", "assign", "snooze", "move", "away", "take", *[None] * 6]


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


@dataclass
class Command:
    """One `/sayso` command about a case, or with no case about the person."""

    case: int | None
    by: str
    action: str
    ack: Ack | None = None


def choices_on(message):
    """Its buttons, less those that only open something. They outlast a decision."""
    return [label for label in message.buttons if label not in ("More", "Review")]


def request_on(message):
    """The request that a message's buttons decide, if it has any."""
    values = (block["elements"][0]["value"] for block in message.blocks if block["type"] == "actions")
    return next(values) if choices_on(message) else None


class People:
    def __init__(self, world, fleet, customers, tasks, seed):
        self.attempts, self.commands = [], []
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
        self._chores = itertools.cycle(CHORES)
        # By case, who last tried to make it theirs.
        self._owners = {}
        self._pairs = {channel: asyncio.Queue() for channel in CHANNELS}
        for channel, team in CHANNELS.items():
            if channel not in self._slack.channels:
                self._slack.add_channel(channel)
            for pair in team.pairs:
                self._pairs[channel].put_nowait(pair)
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
            if len(choices_on(card)) == 2:
                self.doubts[job].add(request)
            else:
                self._world.asked_meanwhile.add(job)
            self._start(self._resolve(job, request, card, card.copy(), admin))

    def _start(self, work):
        self.busy += 1
        task = self._tasks.create_task(work)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, _):
        self.busy -= 1

    async def _submit(self, name):
        """A command with no ack may have been stored or not, so the next try is a job of its own."""
        for number in range(1, 100):
            job = f"{name}-{number}"
            is_case = kind_of(job) == "case"
            typed = (
                ("/complaint", f"{job}@example.com {complaint_for(job)}") if is_case else ("/sayso", f"run pay {job}")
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
            while choices_on(card) and not self._slack.thread(card):
                await asyncio.sleep(0.05)
        case = int(re.search(r"(?i)case #?(\d+)", seen.text)[1]) if kind_of(job) == "case" else None
        if is_meddled_with:
            self.counts["by an outsider"] += 1
            await self._send(*await self._prepare(job, request, seen, GUEST, "approve"))
        if (owner := self._owners.get(case)) and owner not in CHANNELS[card.channel].people:
            self.counts["by an owner from another team"] += 1
            await self._send(*await self._prepare(job, request, seen, owner, "approve"))
        if case and (chore := next(self._chores)):
            doing = self._start(self._do(chore, job, case, request, seen, random.Random(dice.random())))
            # Otherwise it races with the review.
            if dice.random() < 0.7:
                await doing
        quorum, approvers = 2 if "Votes:" in seen.text else 1, set()
        while choices_on(card) and len(approvers) < quorum:
            async with self._pair_in(card.channel) as pair:
                choices = zip([person for person in pair if person not in approvers], actions, strict=False)
                prepared = await asyncio.gather(*(self._prepare(job, request, seen, *choice) for choice in choices))
                ready = [each for each in prepared if each]
                self.counts["simultaneous"] += 2 * (len(ready) == 2)
                await asyncio.gather(*(self._send(*each) for each in ready))
                given = [attempt for attempt, _ in ready if attempt.is_acknowledged]
                if any(attempt.action != "approve" for attempt in given):
                    break
                approvers.update(attempt.by for attempt in given)
            await asyncio.sleep(0.1)
        if set(actions) != {"revise"}:
            self._undecided.discard(job.rpartition("-")[0])
        if is_clicked_again:
            await asyncio.sleep(dice.uniform(0, 1.5))
            await self._click_again(job, request, seen)

    async def _click_again(self, job, request, seen):
        async with self._pair_in(seen.channel) as pair:
            self.counts["stale"] += 1
            await self._send(*await self._prepare(job, request, seen, pair[1], "approve"))

    @asynccontextmanager
    async def _pair_in(self, channel):
        pair = await self._pairs[channel].get()
        try:
            yield pair
        finally:
            self._pairs[channel].put_nowait(pair)

    async def _do(self, chore, job, case, request, seen, dice):
        """An outsider may try it first. Whoever ends a card then clicks on it, as it was."""
        is_up = "Queue: legal" not in seen.text
        words = {"move": "legal" if is_up else "default", "snooze": "1h"}.get(chore, "")
        # A follow-up that was closed unread could not be told from one that was lost.
        if chore == "close" and self._customers.write_about(job.rpartition("-")[0]):
            return
        if chore in ("move", "take", "close") and dice.random() < 0.5:
            await self._command(case, GUEST, chore, words)
        async with self._pair_in(seen.channel) as (by, colleague):
            if chore in ("take", "assign", "away"):
                self._owners[case] = colleague if chore == "assign" else by
            if chore == "away":
                await self._command(case, by, "take")
                await self._command(None, by, "away")
                await self._command(None, by, "back")
            else:
                await self._command(case, by, chore, f"<@{colleague}>" if chore == "assign" else words)
        if chore == "move" and not is_up:
            await self._command(case, ADMINS[0], chore, words)
        if chore in ("move", "close"):
            await self._click_again(job, request, seen)

    async def _command(self, case, by, action, words=""):
        await self._fleet.reach()
        self.commands.append(command := Command(case, by, action))
        with self._world.during("command"):
            command.ack = await self._slack.command(by, "/sayso", f"{action} {case or ''} {words}")
        if command.ack.ok:
            with self._world.during("fresh command"):
                await asyncio.sleep(0.05)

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
            # One edit in four puts money in, or takes it out.
            has_money = (MONEY in _shown_on(seen, job)[1]) != (mark % 4 == 0)
            attempt.content = (f"{job}@example.org", reply_for(job, mark, has_money))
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
        while choices_on(card):
            *again, done = choices_on(seen)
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
    # Below it, a note may keep an edit from before a move.
    text = card.text.partition("An edited reply from before the move")[0]
    return re.findall(r"To: (\S+)", text)[-1], reply_in(text)
