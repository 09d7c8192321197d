import asyncio
import json

import pytest
from library import answer, ask, click, echo, flow, logged, runner_in, skip
from pydantic import BaseModel, Field

from sayso.workflows import (
    AlreadyDecided,
    Event,
    InvalidAnswer,
    RequestExpired,
    RequestInput,
    RequestRejected,
    SaysoError,
    Workflow,
    interrupt,
    node,
)

ANSWERS = [False, True, 0, 1.0, -0.0, 10**30, "", None, "42", "null", [], {}, {"\ud800": ["\x00\udfff"]}, "\ud83d"]
EXPIRING = {"default": {"approvers": ["ana"], "expire_after": "1h"}}


class Refund(BaseModel):
    amount: int = Field(gt=0)


@node(rerun_on_resume=True)
def rerun(ctx):
    if "q" in ctx.resume_inputs:
        return Event(output=ctx.resume_inputs["q"])
    return RequestInput(interrupt_id="q")


def interrupting():
    return interrupt("Go ahead?")


@pytest.mark.parametrize("pause", [ask, rerun, interrupting])
async def test_every_json_answer_arrives_unchanged(tmp_path, pause):
    async with runner_in(tmp_path, flow(pause, echo)) as runner:
        for value in ANSWERS:
            run = await answer(runner, await runner.start("flow", value), value)
            assert (run.status, json.dumps(run.output)) == ("done", json.dumps(value))


async def test_odd_text_survives_in_every_place(tmp_path, caplog):
    # pytest-xdist cannot pass on a captured log that holds a lone surrogate.
    caplog.set_level("CRITICAL", "sayso")
    odd = "a\ud800\x00b"

    @node(rerun_on_resume=True)
    async def carry(ctx):
        if ctx.resume_inputs:
            raise ValueError(await ctx.once(odd, lambda key: odd))
        yield Event(state={odd: odd}, message=odd)
        yield RequestInput(message=odd, payload={odd: odd}, interrupt_id=odd)

    async with runner_in(tmp_path, flow(carry)) as runner:
        run = await runner.start("flow", odd)
        assert (run.state, run.pending[0].message, run.pending[0].payload) == ({odd: odd}, odd, {odd: odd})
        assert odd in (await answer(runner, run, odd)).error


async def test_a_rerun_finds_its_answer_once_and_a_loop_asks_anew(tmp_path):
    @node(rerun_on_resume=True)
    def check(ctx):
        return Event(route=ctx.resume_inputs["q"]) if ctx.resume_inputs else RequestInput(interrupt_id="q")

    async with runner_in(tmp_path, flow(check, {"again": check, "approve": echo})) as runner:
        first = await runner.start("flow")
        second = await answer(runner, first, "again")
        with pytest.raises(AlreadyDecided, match="ana"):
            await answer(runner, first, "approve", by="ben")
        run = await answer(runner, second, "approve")
    story = [(kind, step) for step in ("check@1", "check@2") for kind in ("request", "answer", "event")]
    assert [(event.kind, event.step) for event in run.events] == [("start", None), *story, ("end", None)]


async def test_several_interrupts_keep_their_answers_over_restarts_and_repeat_no_event(tmp_path):
    def interview(count=0):
        yield Event(state={"count": count + 1}, message="Hello")
        go, refund = interrupt("Go?"), interrupt("How much?", response_schema=Refund)
        yield [go, refund.amount, interrupt("Go?")]

    async with runner_in(tmp_path, flow(interview)) as runner:
        run = await runner.start("flow")
    for value in (True, {"amount": 5}, False):
        async with runner_in(tmp_path, flow(interview)) as runner:
            run = await answer(runner, run, value)
    assert (run.output, run.state) == ([True, 5, False], {"count": 1})
    assert [event.message for event in run.events if event.kind == "event"] == ["Hello"]


async def test_a_changed_question_is_asked_afresh_and_the_state_holds_what_was_approved(tmp_path):
    prices = iter([100, 200, 200])

    def quote():
        yield Event(state={"price": (price := next(prices))})
        yield interrupt(price)

    async with runner_in(tmp_path, flow(quote)) as runner:
        run = await answer(runner, await runner.start("flow"), True)
        assert run.pending[0].payload == 200
        run = await answer(runner, run, True)
    assert (run.status, run.state) == ("done", {"price": 200})


@pytest.mark.parametrize("caught", [Exception, BaseException])
async def test_no_except_clause_swallows_a_pause(tmp_path, caught):
    paid = []

    async def careless(ctx):
        try:
            go = interrupt("Pay?")
        except caught:
            go = True
        if go:
            await ctx.once("pay", paid.append)
        return go

    async with runner_in(tmp_path, flow(careless)) as runner:
        run = await answer(runner, await runner.start("flow"), False)
    assert (run.output, paid) == (False, [])


def test_interrupt_outside_a_node_says_where_it_works():
    with pytest.raises(SaysoError, match="only inside a node"):
        interrupt("Pay?")


def form():
    return RequestInput(response_schema=Refund)


def interrupting_form():
    return interrupt("How much?", response_schema=Refund)


def catching():
    try:
        return interrupting_form()
    except (RequestExpired, RequestRejected) as error:
        return type(error).__name__


def fallback():
    return "fallback"


@pytest.mark.parametrize("route", ["expired", "rejected"])
async def test_expiry_and_a_rejected_form_are_never_answers(tmp_path, route):
    def routed(pause):
        return Workflow(name=pause.__name__, edges=[("START", pause, echo), (pause, {route: fallback})])

    expected = {
        routed(form): ("done", "fallback"),
        routed(interrupting_form): ("done", "fallback"),
        flow(form, fallback, name="no_route"): ("cancelled", None),
        flow(interrupting_form, fallback, name="uncaught"): ("cancelled", None),
        flow(catching, name="caught"): ("done", f"Request{route.title()}"),
    }
    async with runner_in(tmp_path, *expected, policies=EXPIRING) as runner:
        for workflow, ending in expected.items():
            run = await runner.start(workflow.name)
            await (skip(runner, 3601) if route == "expired" else click(runner, run.pending[0].id, "ana", "reject"))
            ended = await runner.wait(run.id)
            assert (ended.status, ended.output) == ending
            with pytest.raises(AlreadyDecided, match=route):
                await answer(runner, run, {"amount": 1})


async def test_an_answer_after_the_deadline_loses_even_before_the_sweep(tmp_path):
    async with runner_in(tmp_path, flow(ask), policies=EXPIRING) as runner:
        run = await runner.start("flow")
        runner._engine.clock.skip(3601)
        with pytest.raises(AlreadyDecided, match="expired"):
            await answer(runner, run, "approve")


async def test_an_invalid_answer_is_logged_and_leaves_the_request_open(tmp_path):
    bad = [({"amount": 0}, "amount"), ({"amount": "5"}, "amount"), (float("nan"), "JSON"), ("x" * 300_000, "256 KB")]
    async with runner_in(tmp_path, flow(form)) as runner:
        run = await runner.start("flow")
        for value, complaint in bad:
            with pytest.raises(InvalidAnswer, match=complaint):
                await answer(runner, run, value)
        assert (await answer(runner, run, {"amount": 5})).output == {"amount": 5}
    assert logged(tmp_path, "answer") == [("ana", "invalid")] * 4 + [("ana", "accepted")]


@pytest.mark.parametrize("schema", [bool, {"$ref": "#/$defs/go", "$defs": {"go": {"type": "boolean"}}}])
async def test_the_buttons_answer_a_boolean_schema(tmp_path, schema):
    async with runner_in(tmp_path, flow(lambda: RequestInput(response_schema=schema))) as runner:
        for action, value in (("approve", True), ("reject", False)):
            run = await runner.start("flow")
            await click(runner, run.pending[0].id, "ana", action)
            assert (await runner.wait(run.id)).output is value


async def test_of_simultaneous_answers_one_wins(tmp_path):
    async with runner_in(tmp_path, flow(ask, lambda node_input, ctx: [node_input, *ctx.decision.by])) as runner:
        run = await runner.start("flow")
        results = await asyncio.gather(*(answer(runner, run, n, f"p{n}") for n in range(20)), return_exceptions=True)
    [winner] = [n for n, result in enumerate(results) if not isinstance(result, AlreadyDecided)]
    assert results[winner].output == [winner, f"p{winner}"]
    assert len(logged(tmp_path, "answer")) == 20
