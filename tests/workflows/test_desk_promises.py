"""Random histories of a desk with three queues, checked against `desk_model` after every step.

The steps are drawn by weight, since a reply with four approvals is too deep for a few of Hypothesis's examples.
SAYSO_TEST_HISTORIES=50 tries more seeds. A failure prints the steps that led to it.
"""

import json
import os
import random
import re
from collections import Counter, defaultdict

import pytest
from desk import receive
from desk_model import CASHIER, PEOPLE, POLICIES, POLICY_OVER, QUEUES, SECOND, SENIOR, STAFF, Case, is_above

from sayso.sandbox import ADMIN, GENERAL, REVIEW
from sayso.workflows.complaints.intake import limits

SEEDS = range(int(os.environ.get("SAYSO_TEST_HISTORIES", 2)))
STEPS, PLACES = 110, 2
AMOUNTS = [20, 100, 500, 5000, 5000]
WEIGHTS = {
    "complain": 5,
    "follow_up": 7,
    "approve": 24,
    "take_and_approve": 8,
    "edit": 7,
    "edit_a_second_card": 14,
    "click_an_old_card": 6,
    "move": 16,
    "take": 7,
    "assign": 5,
    "come_or_go": 4,
    "snooze": 4,
    "close": 6,
    "end_a_doubt": 3,
    "flood": 2,
    "jump": 3,
    "restart": 1,
}


class Desk:
    """Each step returns what it did, or None if it does not apply just now."""

    def __init__(self, office, seed):
        self.office, self.slack, self.dice = office, office.slack, random.Random(seed)
        self.cases, self.away, self.sent, self.first_mails = [], set(), [], {}
        # By case, a copy of each card that it has had. The last is the open one, if it is in review.
        self.cards = defaultdict(list)
        # The messages that a case had when it left a queue.
        self.left_behind = []
        # For how many more steps the model answers nothing.
        self.stalled_for = 0

    async def open(self):
        for person in (SENIOR, SECOND, CASHIER):
            self.slack.add_person(person)
        self.slack.invite_bot(GENERAL)
        self.office.model.responder = self._draft
        await self.office.open(
            model={"concurrency": PLACES},
            policies={name: policy | {"remind_every": "1h", "max_reminders": 99} for name, policy in POLICIES.items()},
            complaints={"policy_over": POLICY_OVER},
            queues={name: queue for name, queue in QUEUES.items() if name != "default"},
        )

    async def step(self):
        while True:
            [name] = self.dice.choices(list(WEIGHTS), list(WEIGHTS.values())) if self._open() else ["complain"]
            if what := await getattr(self, name)():
                print(name, what)
                return await self.settle()

    async def settle(self):
        self.stalled_for = max(0, self.stalled_for - 1)
        if self.stalled_for:
            drafting = {case.number for case in self._open("drafting")}

            def is_busy(tx, now):
                runs = (
                    run for case in self.cases if case.number not in drafting for run in tx.runs.of_case(case.number)
                )
                return tx.posts.lanes(now) or any(run.status == "running" for run in runs)

            await self.office.drained(is_busy)
            return
        self.office.model.release()
        for case in self._open("drafting"):
            case.ask(case.policy)
        await self.office.quiet()

    async def complain(self, queues=(*QUEUES, "default")):
        case = Case(len(self.cases) + 1, self.dice.choice(queues))
        case.redraft(self.dice.choice(AMOUNTS))
        self.cases.append(case)
        self.first_mails[case.number] = await self._mail(case, case.queue)
        return case

    async def flood(self):
        """More cases than there are places, behind a model that has stalled."""
        if self.stalled_for or len(self._open()) > 6:
            return None
        self.office.model.hold()
        self.stalled_for = 8
        return [await self.complain(["vip", "default"]) for _ in range(PLACES + 2)]

    async def follow_up(self):
        case, fits = self._case(), self.dice.choice(list(QUEUES))
        case.snoozed_for = 0
        if case.stage == "doubt":
            case.put_off.append(fits)
        else:
            self._answer_again(case, fits)
        await self._mail(case, fits, In_Reply_To=self.first_mails[case.number])
        return case, fits

    async def approve(self):
        if not (case := self._in_review()):
            return None
        by, card = (
            self._person(case, lambda person: case.may_vote(person) and person not in case.voters),
            self._card(case),
        )
        counts = case.may_vote(by) and by not in case.voters
        if counts:
            self._vote(case, by)
        await self._expect(counts, by, "approve", self.slack.click(by, card, "Approve"))
        return case, by, counts

    async def take_and_approve(self):
        """On a second policy's card, where the case's owner need not be an approver."""
        pairs = [
            (case, by) for case in self._open("review") for by in STAFF if case.may_act(by) and not case.may_vote(by)
        ]
        if not pairs:
            return None
        case, by = self.dice.choice(pairs)
        await self._hand_over(case, by, by, "take", case.number)
        await self._expect(False, by, "approve", self.slack.click(by, self._card(case), "Approve"))
        return case, by

    async def edit_a_second_card(self):
        case = next((each for each in self._open("review") if each.cleared), None)
        return case and await self.edit(case)

    async def edit(self, case=None):
        if not (case := case or self._in_review()):
            return None
        by, card = self.dice.choice([person for person in PEOPLE if case.may_vote(person)]), self._card(case)
        case.edit(self.dice.choice([case.amount, self.dice.choice(AMOUNTS)]))
        if case.may_vote(by):
            self._vote(case, by)
        await self._expect(True, by, "edit", self.office.fill(by, card, "Edit", {"Reply": case.reply}))
        return case, by

    async def click_an_old_card(self):
        old = [
            card
            for case in self.cases
            for card in self.cards[case.number][: -1 if case.stage == "review" else None][-2:]
        ]
        if not old:
            return None
        card = self.dice.choice(old)
        await self._expect(False, ADMIN, "approve", self.slack.click(ADMIN, card, "Approve"), "an old card decided")
        return card

    async def move(self):
        case = self._case()
        by, to = self._person(case, case.may_act), self.dice.choice([name for name in QUEUES if name != case.queue])
        if may := case.may_move(by, to):
            self._leave(case, to)
            case.redraft(self.dice.choice(AMOUNTS))
        await self._command(may, by, "move", case.number, to)
        return case, by, to, may

    async def take(self):
        case = self._case()
        by = self._person(case, case.may_act)
        return await self._hand_over(case, by, by, "take", case.number)

    async def assign(self):
        case = self._case()
        by, to = self._person(case, case.may_act), self._person(case, case.may_act)
        return await self._hand_over(case, by, to, "assign", case.number, f"<@{to}>")

    async def come_or_go(self):
        person = self.dice.choice(
            [*STAFF, *sorted(self.away), *(case.owner for case in self.cases if case.owner in STAFF)]
        )
        self.away ^= {person}
        for case in self.cases:
            case.owner = None if case.owner in self.away else case.owner
        await self._command(True, person, "away" if person in self.away else "back")
        return person, person in self.away

    async def snooze(self):
        case = self._case()
        by = self._person(case, case.may_act)
        if may := case.may_snooze(by):
            case.snoozed_for = 3
        await self._command(may, by, "snooze", case.number, "150m")
        return case, by, may

    async def close(self):
        case = self._case()
        by = self._person(case, case.may_act)
        if may := case.may_close(by):
            case.stage = "closed"
        await self._command(may, by, "close", case.number)
        return case, by, may

    async def end_a_doubt(self):
        if self.stalled_for or not (case := next(iter(self._open("doubt")), None)):
            return None
        case.stage = "closed"
        for fits in case.put_off:
            self._answer_again(case, fits)
        case.put_off.clear()
        await self._expect(True, ADMIN, "done", self.slack.click(ADMIN, self._questions(case)[0], "Mark sent"))
        await self.office.advance(seconds=1)
        return case

    async def jump(self):
        if self.stalled_for:
            return None
        hours = self.dice.choice([1, 3])
        for case in self.cases:
            case.snoozed_for = max(0, case.snoozed_for - hours)
        await self.office.advance(hours=hours)
        return hours

    async def restart(self):
        self.stalled_for = 0
        self.office.model.release()
        await self.office.restart()
        return "now"

    async def check(self):
        self.each_reply_left_once_with_the_approvals_that_it_needs()
        self.each_unknown_outcome_is_put_to_an_admin()
        await self.what_was_acknowledged_is_stored()
        self.each_case_in_review_has_one_card_where_its_policy_looks()
        self.what_a_move_leaves_behind_is_blank()

    def each_reply_left_once_with_the_approvals_that_it_needs(self):
        mails = [(*mail.recipients, mail.body.strip()) for mail in self.office.mailbox.mails]
        assert mails == self.sent, "other replies left than were approved"

    def each_unknown_outcome_is_put_to_an_admin(self):
        for case in self.cases:
            assert len(self._questions(case)) == (case.stage == "doubt"), "an admin is not asked once"

    async def what_was_acknowledged_is_stored(self):
        def stored(tx, case):
            row, open_runs = tx.cases[case.number], sum(run.ended_at is None for run in tx.runs.of_case(case.number))
            return row.queue, row.owner, open_runs, case.stage == "review" and row.snoozed_until is not None

        rows = await self.office.server.engine.store.read(lambda tx: [stored(tx, case) for case in self.cases])
        for case, row in zip(self.cases, rows, strict=True):
            is_snoozed = case.stage == "review" and case.snoozed_for > 0
            assert row == (case.queue, case.owner, case.stage != "closed", is_snoozed), "a case is stored otherwise"

    def each_case_in_review_has_one_card_where_its_policy_looks(self):
        """So a case that had to wait its turn was not lost."""
        cards = [
            card for channel in (REVIEW, GENERAL) for card in self.slack.messages(channel) if "Approve" in card.buttons
        ]
        for case in self.cases:
            own = [card for card in cards if case.order in card.text]
            expected = [(POLICIES[case.asking]["channel"], True)] if case.stage == "review" else []
            assert [(card.channel, case.reply in card.text) for card in own] == expected, "a card is missing or wrong"
            if own and own[0].ts not in [card.ts for card in self.cards[case.number]]:
                self.cards[case.number].append(own[0].copy())

    def what_a_move_leaves_behind_is_blank(self):
        for case, message in self.left_behind:
            assert case.order not in json.dumps(message.wire()) and not message.buttons, "an old card is not blank"

    def _open(self, stage=None):
        return [case for case in self.cases if case.stage == stage or (not stage and case.stage != "closed")]

    def _case(self):
        """Mostly one of a few, so that much happens to each. In a flood, those at the end of the line."""
        likely = self._open("drafting")[-2:] or self._open()[:3]
        return self.dice.choice(likely if self.dice.random() < 0.85 else self.cases)

    def _in_review(self):
        return self.dice.choice(self._open("review")[:3] or [None])

    def _person(self, case, is_right):
        """Mostly someone with the right, and else the owner or anyone."""
        right = [person for person in STAFF if is_right(person)] or PEOPLE
        return self.dice.choice(self.dice.choices([right, [case.owner or ADMIN], PEOPLE], [6, 2, 2])[0])

    def _card(self, case):
        return self.cards[case.number][-1]

    def _questions(self, case):
        return [each for each in self.slack.dms(ADMIN) if "Mark sent" in each.buttons and case.order in each.text]

    def _draft(self, body):
        return self.cases[int(re.search(r"order(\d+)", json.dumps(body["messages"]))[1]) - 1].reply

    def _vote(self, case, by):
        if case.vote(by):
            self.sent.append((f"{case.order}@example.org", case.reply))
            case.stage = "doubt" if self.dice.random() < 0.3 else "closed"
            if case.stage == "doubt":
                self.office.mailbox.drop_after_data()

    def _leave(self, case, to):
        posts = (card for channel in (REVIEW, GENERAL) for card in self.slack.messages(channel))
        direct = (message for person in STAFF for message in self.slack.dms(person))
        cards = [card for card in (*posts, *direct) if case.order in card.text]
        self.left_behind += [(case, each) for card in cards for each in (card, *self.slack.thread(card))]
        case.move(to)

    def _answer_again(self, case, fits):
        if is_above(fits, case.queue):
            self._leave(case, fits)
        case.has_unread = case.was_shown
        case.redraft(self.dice.choice(AMOUNTS))

    async def _mail(self, case, fits, **headers):
        text = f"Mail {case.version}.{len(case.put_off)} about {case.order} and my {QUEUES[fits]['words'][0]}"
        return (await receive(self.office, text, f"{case.order}@example.org", **headers))[1]

    async def _hand_over(self, case, by, to, *command):
        if may := case.may_act(by) and case.may_act(to) and to not in self.away and to != case.owner:
            case.owner = to
        await self._command(may, by, *command)
        return case, by, to, may

    async def _command(self, may, by, action, *words):
        await self._expect(may, by, action, self.slack.command(by, "/sayso", " ".join(map(str, (action, *words)))))

    async def _expect(self, may, by, action, attempt, wrong=None):
        """By its acknowledgement, the log has the attempt, as accepted or not."""
        before = Counter(await self._outcomes(by, action))
        assert (await attempt).ok
        new = Counter(await self._outcomes(by, action)) - before
        assert new.total() == 1, "an acknowledged attempt is not in the log"
        assert ("accepted" in new) == may, wrong or f"a {'right' if may else 'wrong'} {action} was {next(iter(new))}"

    async def _outcomes(self, by, action):
        entries = await self.office.server.engine.store.read(lambda tx: [entry for entry, _ in tx.audit.entries()])
        return [entry.outcome for entry in entries if (entry.actor, entry.action) == (by, action)]


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_desk_keeps_its_promises_whatever_people_do(office, monkeypatch, seed):
    monkeypatch.setattr(limits, "_PLACES", PLACES)
    desk = Desk(office, seed)
    await desk.open()
    await desk.flood()
    for _ in range(STEPS):
        await desk.step()
        await desk.check()
    desk.stalled_for = 0
    await desk.settle()
    await desk.check()
    assert await office.log("queue"), "no case had to wait its turn"
