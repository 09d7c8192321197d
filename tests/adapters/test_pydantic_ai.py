"""Plain pydantic-ai agents on scripted models, and docs/engineers/pydantic-ai.md."""

import asyncio
import re
import runpy
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Annotated

import aiohttp
import pytest
from pydantic import AfterValidator, BaseModel, Field
from pydantic_ai import Agent, ApprovalRequired, DeferredToolRequests, RunContext, Tool, UnexpectedModelBehavior
from pydantic_ai.capabilities import HandleDeferredToolCalls
from pydantic_ai.messages import ModelMessagesTypeAdapter as Messages
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from sayso.client import NotApplied, NotApproved
from sayso.client.pydantic_ai import arun, run
from sayso.sandbox import ADMIN, ANA, LEAD

ROOT = Path(__file__).parents[2]
MAY_STOP = [str, DeferredToolRequests]


def model(*turns, id="c{}"):
    """Makes each turn's calls, and then repeats all that it was told."""

    async def respond(messages, _):
        made = sum(message.kind == "response" for message in messages)
        if made < len(turns):
            return ModelResponse([ToolCallPart(*call, tool_call_id=id.format(n)) for n, call in enumerate(turns[made])])
        told = [str(part.content) for message in messages[1:] if message.kind == "request" for part in message.parts]
        return ModelResponse([TextPart(" | ".join(told))])

    return FunctionModel(respond)


def refunds(*amounts):
    return [("refund", {"amount": amount}) for amount in amounts]


def not_thirteen(amount):
    if amount == 13:
        raise ValueError("Thirteen is unlucky")
    return amount


@pytest.fixture
def paid():
    return []


@pytest.fixture
def agent(paid):
    def refund(amount: Annotated[int, AfterValidator(not_thirteen)], name: str = "dana") -> str:
        paid.append((amount, name))
        return f"paid {amount}"

    def look() -> str:
        paid.append("looked")
        return "seen"

    tools = [Tool(refund, requires_approval=True), look]
    return lambda *turns, id="c{}", **options: Agent(model(*turns, id=id), tools=tools, **options)


async def approve(office, text="refund", by=ANA):
    await office.slack.click(by, await office.card(text), "Approve")


async def test_parallel_calls_get_their_own_decisions_and_the_model_hears_each(office, begin, cards, agent, paid):
    driving = begin(arun(agent(refunds(10, 20, 30)), "go", editable=["amount"]))
    await cards(3)
    await approve(office, "amount: 10")
    await office.fill(ANA, await office.card("amount: 20"), "Edit", {"Amount": "5"})
    await office.quiet()
    assert paid == []
    await office.fill(ANA, await office.card("amount: 30"), "Reject", {"Reason": "Too much"})
    result = await driving
    assert sorted(paid) == [(5, "dana"), (10, "dana")]
    assert (
        "Too much" in result.output
        and 'edited this call, and it ran with these arguments: {"amount": 5' in result.output
    )
    assert result.new_messages() == result.all_messages()


async def test_the_card_shows_the_very_values_that_run(office, begin, paid):
    numbers = count(7001)

    def pay(
        cents: Annotated[int, AfterValidator(lambda euros: euros * 100)],
        note: str,
        receipt: int = Field(default_factory=lambda: next(numbers)),
    ):
        paid.append((cents, note, receipt))

    agent = Agent(model([("pay", '{"cents": "12", "note": "a"}')] * 2), tools=[Tool(pay, requires_approval=True)])
    driving = begin(arun(agent, "go", editable=["note"]))
    first = await office.card("cents: 1200")
    await office.fill(ANA, first, "Edit", {"Note": "b"})
    await office.until(lambda: not first.buttons)
    second = await office.card("cents: 1200")
    await office.slack.click(ANA, second, "Approve")
    await driving
    receipts = [int(re.search(r"receipt: (\d+)", card.text)[1]) for card in (first, second)]
    assert set(paid) == {(1200, "b", receipts[0]), (1200, "a", receipts[1])}


async def test_an_edit_that_a_validator_refuses_asks_about_that_call_alone_again(office, begin, cards, agent, paid):
    driving = begin(arun(agent(refunds(10, 20)), "go", editable=["amount"]))
    await approve(office, "amount: 10")
    await office.fill(ANA, await office.card("amount: 20"), "Edit", {"Amount": "13"})
    await approve(office, "Thirteen is unlucky")
    assert "edited" not in (await driving).output
    assert sorted(paid) == [(10, "dana"), (20, "dana")]
    await cards(3)


async def test_an_edit_that_a_validator_would_change_does_not_run(office, begin, paid):
    def pay(cents: Annotated[int, AfterValidator(lambda euros: euros * 100)]):
        paid.append(cents)

    agent = Agent(model([("pay", {"cents": 12})]), tools=[Tool(pay, requires_approval=True)])
    driving = begin(arun(agent, "go", editable=["cents"]))
    await office.fill(ANA, await office.card("1200"), "Edit", {"Cents": "600"})
    await office.fill(ANA, await office.card("would change this value"), "Reject")
    await driving
    assert paid == []


class Payment(BaseModel):
    payee: str
    amount: Decimal


@pytest.mark.parametrize("as_model", [False, True])
async def test_an_edit_arrives_as_its_type(office, begin, paid, as_model):
    def whole(payment: Payment):
        paid.append(payment)

    def parts(payee: str, amount: Decimal):
        paid.append(Payment.model_construct(payee=payee, amount=amount))

    tool = Tool(whole if as_model else parts, name="pay", requires_approval=True)
    agent = Agent(model([("pay", {"payee": "dana", "amount": 12.5})]), tools=[tool])
    driving = begin(arun(agent, "go", editable=["amount"]))
    await office.fill(ANA, await office.card("dana"), "Edit", {"Amount": "7.1"})
    await driving
    assert paid == [Payment(payee="dana", amount=Decimal("7.1"))]


async def test_an_edit_is_no_way_round_the_policy_for_its_values(office, begin, agent, paid):
    def policy(args):
        return "finance" if args["amount"] > 100 else "default"

    driving = begin(arun(agent(refunds(10)), "go", editable=["amount"], policy=policy))
    await office.fill(ANA, await office.card("amount: 10"), "Edit", {"Amount": "3000"})
    card = await office.card("3000")
    await office.slack.click(ANA, card, "Approve")
    await office.quiet()
    assert paid == []
    await office.slack.click(LEAD, card, "Approve")
    await driving
    assert paid == [(3000, "dana")]


RULES = {
    "small": {"tool": "refund", "when": "args.amount < 20 && args.name == 'dana'", "action": "allow"},
    "rest": {"tool": "refund", "action": "deny"},
}


@pytest.mark.parametrize("settings", [{"rules": RULES}])
async def test_rules_decide_on_the_validated_arguments_with_no_card(begin, cards, agent, paid):
    result = await begin(lambda: run(agent(refunds("10", 30)), "go"))
    assert paid == [(10, "dana")] and "rest" in result.output
    await cards(0)


async def test_an_id_that_returns_in_a_later_turn_is_asked_about_again(office, begin, cards, agent, paid):
    driving = begin(arun(agent(refunds(10), refunds(10)), "go"))
    [first] = await cards(1)
    assert first.buttons == ["Approve", "Reject"]
    await approve(office)
    await office.fill(ANA, (await cards(2))[1], "Reject")
    await driving
    assert paid == [(10, "dana")]


async def test_two_calls_with_one_id_ask_nobody_and_do_not_run(begin, cards, agent, paid):
    with pytest.raises(UnexpectedModelBehavior, match="unique"):
        await arun(agent(refunds(10, 20), id="same"), "go")
    await cards(0)
    assert paid == []


async def test_a_gated_call_beside_the_final_answer_is_dropped(begin, cards, agent, paid):
    result = await arun(agent([*refunds(10), ("final_result", {"response": 1})], output_type=int), "go")
    assert (result.output, paid) == (1, [])
    await cards(0)


async def test_the_agents_own_handler_comes_first(begin, cards, agent, paid):
    handler = HandleDeferredToolCalls(lambda _, requests: requests.build_results(approvals={"c0": False}))
    assert "denied" in (await arun(agent(refunds(10), capabilities=[handler]), "go")).output
    await cards(0)


async def test_an_inner_agent_asks_and_a_tool_may_ask_for_itself(office, begin, agent, paid):
    async def delegate(ctx: RunContext[str]) -> str:
        if not ctx.tool_call_approved:
            raise ApprovalRequired({"why": ctx.deps})
        return (await arun(agent(refunds(10)), "go", usage=ctx.usage)).output

    driving = begin(arun(Agent(model([("delegate", {})]), deps_type=str, tools=[delegate]), "go", deps="It is late"))
    await approve(office, "It is late")
    await approve(office, "amount: 10")
    assert (await driving).output == "paid 10"


async def test_an_expiry_runs_nothing_of_its_turn(office, begin, cards, expire, agent, paid):
    driving = begin(arun(agent(refunds(10, 20)), "go"))
    await cards(2)
    await approve(office, "amount: 10")
    await expire()
    with pytest.raises(NotApproved, match="expired"):
        await driving
    assert paid == []


async def test_an_unsaved_run_that_is_left_withdraws_its_cards(office, begin, cards, agent):
    driving = begin(arun(agent(refunds(10, 20)), "go"))
    posted = await cards(2)
    driving.cancel()
    await office.until(lambda: not any(card.buttons for card in posted))


async def test_a_hold_keeps_an_approved_call_waiting(office, begin, agent, paid):
    driving = begin(arun(agent(refunds(10)), "go"))
    card = await office.card()
    await office.sayso(ADMIN, "pause")
    await office.slack.click(ANA, card, "Approve")
    await asyncio.wait([driving], timeout=0.3)
    assert paid == []
    await office.sayso(ADMIN, "resume")
    assert (await driving).output == "paid 10"


@pytest.fixture
async def left(office, begin, agent):
    """Gives what picks up a run that was saved, and left while its card was open."""
    saved, worker = [], agent([("look", {}), *refunds(10)], output_type=MAY_STOP)

    async def save(messages):
        saved.append(Messages.dump_json(messages))

    driving = begin(arun(worker, "go", on_pause=save))
    await office.card()
    driving.cancel()
    await asyncio.wait([driving])
    return lambda: begin(arun(worker, message_history=Messages.validate_json(saved[0]), on_pause=save))


async def test_a_saved_run_finds_its_card_and_runs_no_tool_twice(office, cards, left, paid):
    await approve(office)
    assert (await left()).output == "seen | paid 10"
    with pytest.raises(NotApplied, match="used before"):
        await left()
    assert paid == ["looked", (10, "dana")]
    await cards(1)


@pytest.mark.parametrize("was_approved", [False, True])
async def test_a_saved_run_asks_again_after_an_expiry_or_a_lapse(office, cards, expire, left, paid, was_approved):
    if was_approved:
        await approve(office)
        await office.advance(hours=25)
    else:
        await expire()
    driving = left()
    await office.slack.click(ANA, (await cards(2))[1], "Approve")
    await driving
    with pytest.raises(NotApplied):
        await left()
    assert paid == ["looked", (10, "dana")]


async def test_each_pause_is_saved_and_usage_adds_up(office, begin, agent):
    saved = []
    worker = agent(refunds(10), refunds(20), output_type=MAY_STOP)
    driving = begin(arun(worker, "go", on_pause=saved.append, run_id="mine"))
    await approve(office, "amount: 10")
    await approve(office, "amount: 20")
    assert (await driving).usage.requests == 3
    assert [messages[-1].parts[0].args for messages in saved] == [{"amount": 10}, {"amount": 20}]


async def test_the_page_and_its_example_run(office, begin, cards, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    scripted = model([("refund", {"order": "A1", "amount": 50})])
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/engineers/pydantic-ai.md").read_text("utf-8"), re.DOTALL)

    def run_all():
        exec("\n".join([*blocks, "print(result.output)"]), {"model": scripted})
        runpy.run_path(str(ROOT / "examples/outside/pydantic_ai_refund.py"))["main"](scripted)

    running = begin(run_all)
    for number in (1, 2, 3):
        await office.slack.click(ANA, (await cards(number))[-1], "Approve")
    await running
    assert capsys.readouterr().out.count("Refunded 50") == 3


async def test_a_policy_gets_the_values_that_the_tool_would(office, begin, cards, paid):
    def refund(amount: Decimal) -> None:
        paid.append(amount)

    agent = Agent(model(refunds(30)), tools=[Tool(refund, requires_approval=True)])
    options = {"editable": ["amount"], "policy": lambda args: "finance" if args["amount"] > 1000 else None}
    driving = begin(arun(agent, "go", **options))
    await office.fill(ANA, await office.card("refund"), "Edit", {"Amount": "1500.50"})
    await approve(office, "need your approval too", by=LEAD)
    await driving
    assert paid == [Decimal("1500.50")]


async def test_no_second_policy_is_asked_about_an_edit_that_cannot_run(office, begin, cards, agent):
    begin(arun(agent(refunds(10)), "go", editable=["amount"], policy=lambda a: "finance" if a["amount"] > 10 else None))
    await office.fill(ANA, await office.card(), "Edit", {"Amount": "13"})
    assert "Thirteen is unlucky" in (await cards(2))[1].text


async def test_an_unsaved_run_withdraws_a_card_whose_id_it_had_not_heard(office, begin, agent, monkeypatch):
    read, stalled = aiohttp.ClientResponse.read, asyncio.Event()

    async def stall_the_first(reply):
        if reply.url.path == "/v1/requests" and not stalled.is_set():
            stalled.set()
            await asyncio.Future()
        return await read(reply)

    monkeypatch.setattr(aiohttp.ClientResponse, "read", stall_the_first)
    driving = begin(arun(agent(refunds(10)), "go"))
    card = await office.card("refund")
    await stalled.wait()
    driving.cancel()
    await office.until(lambda: not card.buttons)
