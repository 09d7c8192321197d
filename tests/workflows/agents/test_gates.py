from datetime import date
from decimal import Decimal
from typing import Annotated

import pytest
from pydantic import AfterValidator, Field

from sayso.workflows import Agent, AlreadyDecided, Gate, InvalidAnswer, InvalidWorkflow, NotAllowed

APPROVE, REJECT = {"type": "approve"}, {"type": "reject"}
EVERYTHING = ["approve", "edit", "reject", "respond", "skip"]
Note = Annotated[str, Field(max_length=9)]
BY_AMOUNT = Gate(decisions=EVERYTHING, policy=lambda args: "finance" if args["amount"] > 1000 else "default")


def refund(amount):
    return "refund", {"amount": amount}


def edit(**args):
    return {"type": "edit", "args": args}


def cashier(shop, gate, *turns):
    return shop.agent("cashier", *turns, interrupt_on={"refund": gate})


async def test_a_request_shows_the_arguments_as_they_will_run_and_the_models_reason(shop):
    agent = cashier(shop, Gate(decisions=EVERYTHING, editable=["amount"]), ["It broke.", refund("30")])
    async with shop.runner(agent) as runner:
        [request] = (await runner.start("w", "Go")).pending
        details = await shop.details(runner, request)
    assert request.payload == {"agent": "cashier", "tool": "refund", "args": {"amount": 30, "payee": "dana"}}
    assert (details["reason"], details["editable"], details["delegators"]) == ("It broke.", ["amount"], [])
    assert details["schema"]["properties"]["amount"]["type"] == "integer"
    assert shop.refunds == []


@pytest.mark.parametrize(
    ("answer", "refunds", "told"),
    [
        (APPROVE, [30], "paid 30"),
        ({"type": "reject", "message": "Too much"}, [], "Not run. A person rejected it: Too much"),
        ({"type": "respond", "message": "Paid in cash"}, [], "Not run. A person answered in the tool's place: Paid in"),
        ({"type": "skip"}, [], "Not run. A person skipped it"),
        (edit(amount=10), [10], 'It was called with {"amount": 10, "payee": "dana"}'),
    ],
)
async def test_the_model_is_told_what_came_of_each_decision(shop, answer, refunds, told):
    async with shop.runner(cashier(shop, Gate(decisions=EVERYTHING), [refund(30)])) as runner:
        [request] = (await runner.start("w", "Go")).pending
        run = await runner.resume(request.id, answer, by="ana")
        with pytest.raises(AlreadyDecided):
            await runner.resume(request.id, APPROVE, by="bo")
    assert (run.status, shop.refunds) == ("done", refunds)
    assert told in str(shop.told["cashier"])


@pytest.mark.parametrize(
    ("answer", "named"),
    [
        (edit(amount="10"), "amount"),
        (edit(amount=True), "amount"),
        (edit(payee="eve"), "payee"),
        (edit(tip=1), "tip"),
        ({"type": "edit"}, "args"),
        ({"type": "approve", "args": {"amount": 10}}, "args"),
        ({"type": "respond"}, "message"),
        ({"type": "skip"}, "approve, edit, respond"),
        ({"type": ["approve"]}, "approve, edit, respond"),
        (True, "approve, edit, respond"),
    ],
)
async def test_an_answer_that_does_not_fit_is_logged_and_leaves_the_request_open(shop, answer, named):
    gate = Gate(decisions=["approve", "edit", "respond"], editable=["amount"])
    async with shop.runner(cashier(shop, gate, [refund(30)])) as runner:
        run = await runner.start("w", "Go")
        with pytest.raises(InvalidAnswer, match=named):
            await runner.resume(run.pending[0].id, answer, by="ana")
        last = (await shop.log(runner))[-1]
        assert (await runner.get(run.id)).pending == run.pending
    assert (last["outcome"], last["value"], shop.refunds) == ("invalid", answer, [])


async def test_when_lets_small_calls_through_and_gates_those_it_cannot_judge(shop):
    gate = Gate(when=lambda args: 100 / args["amount"] < 1)
    async with shop.runner(cashier(shop, gate, [refund(5), refund(0), refund(500)])) as runner:
        run = await runner.start("w", "Go")
    assert (sorted(r.payload["args"]["amount"] for r in run.pending), shop.refunds) == ([0, 500], [5])


async def test_a_gates_functions_cannot_change_what_runs(shop):
    def pay(amounts: list[int]):
        shop.refunds.extend(amounts)

    gate = Gate(when=lambda args: args["amounts"].pop(), policy=lambda args: args["amounts"].append(9) or "default")
    agent = shop.agent("cashier", [("pay", {"amounts": [1, 2]})], tools=[pay], interrupt_on={"pay": gate})
    async with shop.runner(agent, policies={"default": {"approvers": ["ana"]}}) as runner:
        await runner.resume((await runner.start("w", "Go")).pending[0].id, APPROVE, by="ana")
    assert shop.refunds == [1, 2]


async def test_a_lead_cannot_edit_30_into_3000(shop, policies):
    async with shop.runner(cashier(shop, BY_AMOUNT, [refund(30)]), policies=policies) as runner:
        [small] = (await runner.start("w", "Go")).pending
        [large] = (await runner.resume(small.id, edit(amount=3000), by="lead")).pending
        with pytest.raises(NotAllowed):
            await runner.resume(large.id, APPROVE, by="lead")
        with pytest.raises(AlreadyDecided):
            await runner.resume(small.id, APPROVE, by="lead")
        await runner.resume(large.id, APPROVE, by="fay")
        assert shop.refunds == []
        await runner.resume(large.id, APPROVE, by="finn")
        asked = [entry["payload"]["args"]["amount"] for entry in await shop.log(runner) if entry["action"] == "request"]
    assert (shop.refunds, asked) == ([3000], [30, 3000])


async def test_an_edit_voids_the_votes_before_it(shop, policies):
    async with shop.runner(cashier(shop, BY_AMOUNT, [refund(3000)]), policies=policies) as runner:
        [first] = (await runner.start("w", "Go")).pending
        await runner.resume(first.id, APPROVE, by="fay")
        [second] = (await runner.resume(first.id, edit(amount=9000), by="finn")).pending
        assert shop.refunds == []
        await runner.resume(second.id, APPROVE, by="fay")
    assert shop.refunds == [9000]


@pytest.mark.parametrize("policy", [lambda args: None, lambda args: "nobody", lambda args: 1 / 0])
async def test_a_call_whose_policy_cannot_be_chosen_does_not_run(shop, policies, policy):
    async with shop.runner(cashier(shop, Gate(policy=policy), [refund(30)]), policies=policies) as runner:
        run = await runner.start("w", "Go")
    assert (run.status, run.pending, shop.refunds) == ("failed", [], [])


async def test_a_gate_that_was_tightened_during_the_wait_asks_again(shop, policies):
    async with shop.runner(cashier(shop, True, [refund(3000)]), policies=policies) as runner:
        [request] = (await runner.start("w", "Go")).pending
    async with shop.runner(cashier(shop, BY_AMOUNT, [refund(3000)]), policies=policies) as runner:
        run = await runner.resume(request.id, APPROVE, by="lead")
    assert (len(run.pending), shop.refunds) == (1, [])


async def test_a_tool_that_gained_an_argument_during_the_wait_does_not_run(shop):
    async with shop.runner(cashier(shop, True, [refund(30)])) as runner:
        [request] = (await runner.start("w", "Go")).pending

    def changed(amount: int, payee: str, currency: str = "BTC"):
        shop.refunds.append(amount)

    changed.__name__ = "refund"
    async with shop.runner(shop.agent("cashier", tools=[changed], interrupt_on={"refund": True})) as runner:
        run = await runner.resume(request.id, APPROVE, by="ana")
    assert (run.status, shop.refunds) == ("failed", [])
    assert "Restore its signature" in run.error


async def test_an_approved_call_runs_at_once_and_twins_are_each_asked(shop):
    async with shop.runner(cashier(shop, True, [refund(30), refund(30), refund(7)])) as runner:
        other, one, twin = shop.by_amount(await runner.start("w", "Go"))
        await runner.resume(other.id, APPROVE, by="ana")
        assert (shop.refunds, shop.model_calls) == ([7], ["cashier"])
        await runner.resume(one.id, REJECT, by="ana")
        run = await runner.resume(twin.id, APPROVE, by="ana")
    assert run.status == "done"
    assert sorted(shop.told["cashier"]) == ["Not run. A person rejected it.", "paid 30", "paid 7"]


@pytest.mark.parametrize(("answer", "refunds"), [(REJECT, []), ({"type": "skip"}, []), (edit(amount=10), [10])])
async def test_a_call_that_was_turned_down_is_not_asked_again(shop, answer, refunds):
    again = ("refund", {"payee": "dana", "amount": "30"})
    async with shop.runner(cashier(shop, Gate(decisions=EVERYTHING), [refund(30)], [again], [refund(5)])) as runner:
        [request] = (await runner.start("w", "Go")).pending
        [next_one] = (await runner.resume(request.id, answer, by="ana")).pending
    assert (next_one.payload["args"]["amount"], shop.refunds) == (5, refunds)
    assert "already rejected or replaced" in shop.told["cashier"][1]


async def test_silence_reminds_escalates_and_expires_but_never_pays(shop):
    policy = {"approvers": ["ana"], "remind_every": "1h", "max_reminders": 1, "expire_after": "3h"}
    async with shop.runner(cashier(shop, True, [refund(30)]), policies={"default": policy}) as runner:
        run = await runner.start("w", "Go")
        for _ in range(3):
            runner._engine.clock.skip(3601)
            await runner._engine.sweep()
        run = await runner.wait(run.id)
        actions = [entry["action"] for entry in await shop.log(runner)]
    assert actions == ["start", "request", "remind", "escalate", "expire"]
    assert (run.status, shop.refunds, shop.told["cashier"]) == ("done", [], ["Not run. Nobody approved it in time."])


async def test_a_cancelled_run_pays_nothing(shop):
    async with shop.runner(cashier(shop, True, [refund(30)])) as runner:
        run = await runner.start("w", "Go")
        await runner.cancel(run.id)
        with pytest.raises(AlreadyDecided):
            await runner.resume(run.pending[0].id, APPROVE, by="ana")
    assert shop.refunds == []


async def test_typed_arguments_and_loose_defaults_survive_an_edit(shop):
    def pay(amount: Decimal, on: date, fee: float = 1, note: Note = None, copies: int = Field(2, gt=0)):
        shop.refunds.append((amount, on, fee, note, copies))

    call = ("pay", {"amount": "19.90", "on": "2030-01-02"})
    agent = shop.agent("cashier", [call], tools=[pay], interrupt_on={"pay": Gate(decisions=EVERYTHING)})
    async with shop.runner(agent) as runner:
        await runner.resume((await runner.start("w", "Go")).pending[0].id, edit(amount="9.95"), by="ana")
    assert shop.refunds == [(Decimal("9.95"), date(2030, 1, 2), 1.0, None, 2)]


async def test_nobody_is_asked_about_arguments_that_would_change_before_they_run(shop):
    def pay(cents: Annotated[int, AfterValidator(lambda euros: euros * 100)]):
        shop.refunds.append(cents)

    agent = shop.agent("cashier", [("pay", {"cents": 3})], tools=[pay], interrupt_on={"pay": True})
    async with shop.runner(agent) as runner:
        run = await runner.start("w", "Go")
    assert (run.status, run.pending, shop.refunds) == ("failed", [], [])
    assert "validators" in run.error


async def test_an_edit_that_breaks_a_validator_is_an_invalid_answer(shop):
    def pay(parts: Annotated[int, AfterValidator(lambda parts: 12 // parts and parts)]):
        shop.refunds.append(parts)

    gate = Gate(decisions=EVERYTHING)
    async with shop.runner(shop.agent("a", [("pay", {"parts": 3})], tools=[pay], interrupt_on={"pay": gate})) as runner:
        with pytest.raises(InvalidAnswer, match="ZeroDivisionError"):
            await runner.resume((await runner.start("w", "Go")).pending[0].id, edit(parts=0), by="ana")


async def later(args):
    return True


@pytest.mark.parametrize(
    ("gates", "named"),
    [
        (lambda: {"refnud": True}, "'refnud' names no tool. Its tools are: look_up, refund"),
        (lambda: {"refund": "yes"}, "Use True or a Gate"),
        (lambda: {"refund": Gate(decisions=["allow"])}, "cannot offer"),
        (lambda: {"refund": Gate(editable=["amount"])}, 'must have "edit"'),
        (lambda: {"refund": Gate(decisions=["edit"], editable=["sum"])}, "'sum' is no argument"),
        (lambda: {"refund": Gate(when=False)}, "must be a function"),
        (lambda: {"refund": Gate(when=later)}, "cannot be async"),
        (lambda: {"refund": Gate(policy=["finance"])}, "Use a name"),
    ],
)
def test_a_wrong_gate_is_refused_at_build_time(shop, gates, named):
    with pytest.raises(InvalidWorkflow, match=named):
        Agent(name="cashier", tools=[shop.refund, shop.look_up], interrupt_on=gates())


def test_an_unknown_policy_stops_start_up(shop, policies):
    with pytest.raises(InvalidWorkflow, match="'board'"):
        shop.runner(cashier(shop, Gate(policy="board")), policies=policies)
