"""Random histories, with the promises checked against a plain model after every move."""

import asyncio
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from library import flow, runner_in

from sayso.workflows import AlreadyDecided, Event, InvalidAnswer, NotAllowed, interrupt

HOUR = 3600
POLICY = {"approvers": ["ana", "ben", "cy"], "remind_every": "1h", "expire_after": "5.5h"}
ERRORS = {NotAllowed: "not_allowed", AlreadyDecided: "already_decided", InvalidAnswer: "invalid"}


@dataclass
class Asked:
    id: str
    run_id: str
    payload: dict
    hour: int
    status: str = "pending"
    voters: list = field(default_factory=list)


@seed(1)
class Office(RuleBasedStateMachine):
    """Each run asks for two payments in turn, the second only if the first was made."""

    def __init__(self):
        super().__init__()
        self.folder, self.loop = Path(tempfile.mkdtemp()), asyncio.Runner()
        self.hour, self.asked, self.attempts, self.paid, self.runner = 0, [], [], [], None

        async def pay(ctx, node_input, part=1):
            payment = {"order": node_input, "part": part}
            go = interrupt(payment, response_schema=bool)
            if go:
                await ctx.once("pay", lambda key: self.paid.append(payment))
            return Event(state={"part": 2}, route="more" if go and part == 1 else "stop")

        self.workflow = flow(pay, {"more": pay, "stop": lambda: None})

    def teardown(self):
        if self.runner:
            self.loop.run(self.runner.__aexit__())
        self.loop.close()
        shutil.rmtree(self.folder)

    def open(self):
        self.runner = runner_in(self.folder, self.workflow, policies={"default": POLICY | {"quorum": self.quorum}})
        self.runner._engine.clock.skip(self.hour * HOUR)
        self.loop.run(self.runner.__aenter__())

    def notice(self, run):
        known = {asked.id for asked in self.asked}
        self.asked += [Asked(r.id, run.id, r.payload, self.hour) for r in run.pending if r.id not in known]

    def pass_time(self, hours):
        self.hour += hours
        for asked in self.asked:
            if asked.status == "pending" and self.hour - asked.hour > 5:
                asked.status, asked.voters = "expired", []

    def read(self, work):
        return self.loop.run(self.runner._engine.store.read(work))

    @initialize(quorum=st.sampled_from([1, 2]))
    def begin(self, quorum):
        self.quorum = quorum
        self.open()
        self.start()

    @rule()
    def start(self):
        self.notice(self.loop.run(self.runner.start("flow", len(self.asked))))

    @rule(pick=st.integers(0, 5), by=st.sampled_from(["ana", "ben", "cy"]), twice=st.booleans())
    def approve(self, pick, by, twice):
        self.answer(pick, by, True, twice)

    @rule(
        pick=st.integers(0, 5),
        by=st.sampled_from(["ana", "ben", "eve"]),
        value=st.sampled_from([True, False, "yes", 1]),
        twice=st.booleans(),
    )
    def answer(self, pick, by, value, twice):
        asked = self.asked[-1 - pick % len(self.asked)]
        expected = [self.expect(asked, by, value) for _ in range(1 + twice)]
        self.attempts += [(asked.id, by, outcome, None if isinstance(value, bool) else value) for outcome in expected]

        async def at_once():
            calls = [self.runner.resume(asked.id, value, by=by) for _ in expected]
            return await asyncio.gather(*calls, return_exceptions=True)

        results = self.loop.run(at_once())
        outcomes = [ERRORS.get(type(r), repr(r)) if isinstance(r, Exception) else "accepted" for r in results]
        assert sorted(outcomes) == sorted(expected)
        self.notice(self.loop.run(self.runner.wait(asked.run_id)))

    def expect(self, asked, by, value):
        if by == "eve":
            return "not_allowed"
        if asked.status != "pending" or (value is True and by in asked.voters):
            return "already_decided"
        if not isinstance(value, bool):
            return "invalid"
        asked.voters = [*asked.voters, by] if value else [by]
        if not value or len(asked.voters) == self.quorum:
            asked.status = "approved" if value else "rejected"
        return "accepted"

    @rule(hours=st.sampled_from([1, 2, 6]))
    def jump(self, hours):
        self.pass_time(hours)
        self.runner._engine.clock.skip(hours * HOUR)
        self.loop.run(self.runner._engine.sweep())

    @rule(hours=st.sampled_from([0, 3]))
    def restart(self, hours):
        self.loop.run(self.runner.__aexit__())
        self.pass_time(hours)
        self.open()

    @invariant()
    def one_request_has_one_outcome_and_silence_never_approves(self):
        for asked in self.asked:
            run = self.loop.run(self.runner.wait(asked.run_id))
            row = self.read(lambda tx, asked=asked: tx.requests[asked.id])
            assert (row.status, row.payload) == (asked.status, asked.payload)
            assert row.voters == ([] if asked.status == "pending" else asked.voters)
            endings = [e for e in run.events if e.kind in ("answer", "expire") and e.detail["request"] == asked.id]
            assert len(endings) == (asked.status != "pending")
            if asked.status == "expired":
                assert run.status == "cancelled"

    @invariant()
    def what_was_approved_is_what_ran(self):
        approved = [asked.payload for asked in self.asked if asked.status == "approved"]
        assert sorted(self.paid, key=str) == sorted(approved, key=str)

    @invariant()
    def the_log_is_complete_and_checkable(self):
        assert self.read(lambda tx: tx.audit.verify()) is None
        entries = self.read(lambda tx: list(tx.audit.entries()))
        attempts = [
            (e.request_id, e.actor, e.outcome, (d or {}).get("value")) for e, d in entries if e.actor != "system"
        ]
        assert sorted(attempts, key=str) == sorted(self.attempts, key=str)
        expired = sorted(entry.request_id for entry, _ in entries if entry.action == "expire")
        assert expired == sorted(asked.id for asked in self.asked if asked.status == "expired")


TestOffice = Office.TestCase
TestOffice.settings = settings(
    max_examples=20, stateful_step_count=20, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
