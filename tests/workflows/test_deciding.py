import pytest
from library import answer, ask, click, flow, logged, runner_in, skip, sql
from pydantic import BaseModel

from sayso.workflows import AlreadyDecided, InvalidAnswer, NotAllowed, RequestInput, UnknownRequest
from sayso.workflows.approvals.roster import Group

HOUR = 3600


def default(**settings):
    return {"default": {"approvers": ["ana", "ben", "cy"], **settings}}


def voters(ctx, node_input):
    return [node_input, ctx.decision.by]


async def test_who_may_is_asked_before_anything_else(tmp_path):
    workflow = flow(lambda: RequestInput(response_schema=int))
    async with runner_in(tmp_path, workflow, policies=default(max_invalid_answers=1)) as runner:
        run = await runner.start("flow")
        with pytest.raises(NotAllowed):
            await answer(runner, run, "no number", by="eve")
        await answer(runner, run, 1)
        with pytest.raises(NotAllowed):
            await answer(runner, run, 2, by="eve")
        with pytest.raises(AlreadyDecided):
            await answer(runner, run, "no number")
        with pytest.raises(UnknownRequest):
            await runner.resume("req_\ud800", 1, by="ana")
    outcomes = [outcome for _, outcome in logged(tmp_path, "answer", "escalate")]
    assert outcomes == ["not_allowed", "accepted", "not_allowed", "already_decided"]


async def test_an_admin_is_one_voter_and_waives_nothing(tmp_path):
    settings = {"policies": default(quorum=2, self_approval=False), "roster": {"admins": ["root", "boss"]}}
    async with runner_in(tmp_path, flow(ask, voters), **settings) as runner:
        run = await runner.start("flow", by="boss")
        with pytest.raises(NotAllowed, match="You started this"):
            await answer(runner, run, "approve", by="boss")
        assert (await answer(runner, run, "approve", by="root")).status == "waiting"
        with pytest.raises(AlreadyDecided, match="counted already"):
            await answer(runner, run, "approve", by="root")
        assert (await answer(runner, run, "approve")).output == ["approve", ["root", "ana"]]


@pytest.mark.parametrize("word", ["reject", "Shorter, please"])
async def test_one_objection_ends_a_round(tmp_path, word):
    async with runner_in(tmp_path, flow(ask, voters), policies=default(quorum=3)) as runner:
        run = await answer(runner, await runner.start("flow"), "approve")
        assert (await answer(runner, run, word, by="ben")).output == [word, ["ben"]]


async def test_feedback_that_is_a_buttons_word_is_refused(tmp_path):
    async with runner_in(tmp_path, flow(ask)) as runner:
        result = await click(runner, (await runner.start("flow")).pending[0].id, "ana", "revise", "approve")
    assert (result.outcome, result.request.status) == ("invalid", "pending")


class Offer(BaseModel):
    amount: int
    code: str | None = None


class SignOff(BaseModel):
    approved: bool
    note: str = ""
    cap: int | None = None


@pytest.mark.parametrize(
    ("schema", "first", "second", "together"),
    [
        (Offer, {"amount": 1}, {"amount": 2}, None),
        (Offer, {"amount": 1, "code": "a"}, {"amount": 1, "code": "b"}, None),
        (Offer, {"amount": 1, "code": "a"}, {"amount": 1, "code": None}, {"amount": 1, "code": "a"}),
        (SignOff, {"approved": True, "cap": 1}, {"approved": True, "cap": 2}, None),
        (SignOff, {"approved": True, "note": "a"}, {"approved": True, "note": "b"}, {"approved": True, "note": "b"}),
    ],
)
async def test_typed_votes_count_together_only_if_they_agree(tmp_path, schema, first, second, together):
    workflow = flow(lambda: RequestInput(response_schema=schema))
    async with runner_in(tmp_path, workflow, policies=default(quorum=2)) as runner:
        run = await answer(runner, await answer(runner, await runner.start("flow"), first), second, by="ben")
        assert run.output == together
        if together is None:
            assert (await answer(runner, run, second)).output == second


async def test_the_ladder_admits_each_rung_in_turn_and_downtime_causes_no_burst(tmp_path):
    policies = default(remind_every="1h", max_reminders=2, escalate_to=["lead"])
    async with runner_in(tmp_path, flow(ask), policies=policies) as runner:
        run = await runner.start("flow")
        for reminders in (1, 2):
            await skip(runner, 100 * HOUR)
            assert len(logged(tmp_path, "remind")) == reminders
            with pytest.raises(NotAllowed):
                await answer(runner, run, "approve", by="lead")
        for hours, escalations in ((1, 1), (1, 2), (23, 2), (1, 3)):
            await skip(runner, hours * HOUR + 1)
            assert len(logged(tmp_path, "escalate")) == escalations
        assert (await answer(runner, run, "approve", by="lead")).status == "done"


async def test_too_many_invalid_answers_escalate_once(tmp_path):
    workflow = flow(lambda: RequestInput(response_schema=int))
    async with runner_in(tmp_path, workflow, policies=default(max_invalid_answers=2)) as runner:
        run = await runner.start("flow")
        for escalations in (0, 1, 1):
            with pytest.raises(InvalidAnswer):
                await answer(runner, run, "many")
            assert len(logged(tmp_path, "escalate")) == escalations


async def test_a_stale_group_admits_nobody(tmp_path):
    async with runner_in(tmp_path, flow(ask), policies=default(approvers=["leads"])) as runner:
        engine, run = runner._engine, await runner.start("flow")
        engine.roster.groups["leads"] = Group(frozenset({"ana"}), engine.clock.now())
        await skip(runner, 15 * 60 + 1)
        with pytest.raises(NotAllowed, match="15 minutes"):
            await answer(runner, run, "approve")
        engine.roster.groups["leads"] = Group(frozenset({"ana"}), engine.clock.now())
        assert (await answer(runner, run, "approve")).status == "done"


async def test_a_request_under_a_policy_fails_closed_without_it(tmp_path):
    async with runner_in(tmp_path, flow(ask), policies=default()) as runner:
        run = await runner.start("flow")
    async with runner_in(tmp_path, flow(ask)) as runner:
        with pytest.raises(NotAllowed, match="'default'"):
            await answer(runner, run, "approve")


@pytest.mark.parametrize("policy", [None, "default"])
@pytest.mark.parametrize("channel", [None, "C0REVIEW"])
async def test_a_request_made_before_its_policy_was_defined_gets_its_quorum(tmp_path, policy, channel):
    workflow = flow(lambda: RequestInput(policy=policy))
    async with runner_in(tmp_path, workflow) as runner:
        run = await runner.start("flow")
    async with runner_in(tmp_path, workflow, policies=default(quorum=2), roster={"channel": channel}) as runner:
        assert (await answer(runner, run, "approve")).status == "waiting"
    assert sql(tmp_path, "SELECT address FROM posts") == ([(channel,)] if channel else [])
