import asyncio

import pytest
from pydantic import BaseModel

from sayso.sandbox import ToolCall
from sayso.workflows import Agent, Gate
from sayso.workflows.agents.agent import MAX_TURNS

APPROVE = {"type": "approve"}
GATED = {"refund": True}


class Report(BaseModel):
    total: int


@pytest.mark.parametrize(
    "args",
    [
        *('{"amount": 3', "[30]", "null", "", '{"amount": NaN}', '{"amount": "\\ud800"}'),
        *({"amount": "lots"}, {"amount": 3, "ctx": 1}, {"amount": 3, "payee": "x" * 300_000}),
    ],
    ids=range(9),
)
async def test_invalid_arguments_go_back_to_the_model_and_never_to_a_person(shop, args):
    agent = shop.agent("cashier", [("refund", args)], [("refund", {"amount": 30})], interrupt_on=GATED)
    async with shop.runner(agent) as runner:
        run = await runner.start("w", "Go")
    assert [request.payload["args"]["amount"] for request in run.pending] == [30], run.error
    assert shop.told["cashier"][0].startswith("Not run. Its arguments are invalid.")


async def test_calls_that_share_an_id_are_each_asked_and_each_answered(shop):
    turns = [("refund", {"amount": 1}, "x"), ("refund", {"amount": 2}, "x")], [("refund", {"amount": 3}, "x")]
    async with shop.runner(shop.agent("cashier", *turns, interrupt_on=GATED)) as runner:
        one, two = shop.by_amount(await runner.start("w", "Go"))
        await runner.resume(one.id, {"type": "reject"}, by="ana")
        [three] = (await runner.resume(two.id, APPROVE, by="ana")).pending
        assert shop.refunds == [2]
        await runner.resume(three.id, APPROVE, by="ana")
    assert shop.told["cashier"] == ["Not run. A person rejected it.", "paid 2", "paid 3"]


@pytest.mark.parametrize(
    "beside", [("final_result", {"total": 0}), ("final_result", {}), ("nonesuch", {}), "\ud800"], ids=range(4)
)
@pytest.mark.parametrize("order", [1, -1])
async def test_nothing_beside_a_gated_call_drops_it(shop, beside, order):
    turns = [beside, ("refund", {"amount": 30})][::order], [("final_result", {"total": 30})]
    async with shop.runner(shop.agent("cashier", *turns, interrupt_on=GATED, output_schema=Report)) as runner:
        [request] = (await runner.start("w", "Go")).pending
        run = await runner.resume(request.id, APPROVE, by="ana")
    assert (run.output, shop.refunds, len(shop.model_calls)) == ({"total": 30}, [30], 2)
    assert "paid 30" in shop.told["cashier"]


async def test_an_output_must_fit_a_plain_json_schema_too(shop):
    turns = [("final_result", {"total": "many"})], [("final_result", {"total": 3})]
    agent = shop.agent("clerk", *turns, output_schema=Report.model_json_schema(), output_key="report")
    async with shop.runner(agent) as runner:
        assert (await runner.start("w", "Go")).state == {"report": {"total": 3}}


@pytest.mark.parametrize("result", ["\ud800", float("nan"), b"\xff", {1: {2}}, object()], ids=range(5))
async def test_whatever_an_approved_tool_returns_it_counts_as_done(shop, result):
    def pay():
        return result

    async with shop.runner(shop.agent("cashier", [("pay", {})], tools=[pay], interrupt_on={"pay": True})) as runner:
        run = await runner.resume((await runner.start("w", "Go")).pending[0].id, APPROVE, by="ana")
    assert run.status == "done", (run.error, run.pending)


async def test_a_paused_agent_keeps_its_instruction_through_a_deploy(shop):
    def cashier(instruction):
        return shop.agent("cashier", [("refund", {"amount": 30})], instruction=instruction, interrupt_on=GATED)

    async with shop.runner(cashier("Help.")) as runner:
        [request] = (await runner.start("w", "Go")).pending
    async with shop.runner(cashier("Help {customer}.")) as runner:
        run = await runner.resume(request.id, APPROVE, by="ana")
    assert (run.status, shop.offered["cashier"].instructions) == ("done", "Help."), run.error


async def test_an_agent_that_never_stops_is_stopped(shop):
    async with shop.runner(shop.agent("clerk", *[[("look_up", {"order": "A"})]] * 99)) as runner:
        run = await runner.start("w", "Go")
    assert (run.status, len(shop.model_calls)) == ("failed", MAX_TURNS)
    assert f"after {MAX_TURNS} turns" in run.error


async def test_max_steps_bounds_the_model_calls_of_a_whole_team(shop):
    turns = [[("task", {"subagent": "clerk", "description": "Again"})]] * 99
    async with shop.runner(shop.agent("lead", *turns, subagents=[shop.agent("clerk")]), max_steps=10) as runner:
        run = await runner.start("w", "Go")
    assert (run.status, "limit of 10 steps" in run.error) == ("failed", True)
    assert len(shop.model_calls) <= 11


async def test_a_turn_makes_at_most_four_model_calls(shop):
    async with shop.runner(shop.agent("clerk", *([(f"nonesuch{i}", {})] for i in range(99)))) as runner:
        run = await runner.start("w", "Go")
    assert (run.status, len(shop.model_calls)) == ("failed", 4)


def wire_cashier(shop):
    gates = {"refund": Gate(decisions=["approve", "edit"])}
    return Agent(name="cashier", instruction="Help.", tools=[shop.look_up, shop.refund], interrupt_on=gates)


async def test_tool_calls_work_over_the_wire_and_across_a_restart(shop, box, wire_model):
    box.model.script([ToolCall("look_up", {"order": "A1"}), ToolCall("refund", {"amount": 3000})], "All done.")
    async with shop.runner(wire_cashier(shop), model=wire_model) as runner:
        [request] = (await runner.start("w", "Refund A1")).pending
    async with shop.runner(wire_cashier(shop), model=wire_model) as runner:
        run = await runner.resume(request.id, {"type": "edit", "args": {"amount": 1000}}, by="ana")

    first, second = box.model.requests
    offered = {tool["function"]["name"]: tool["function"] for tool in first["tools"]}
    assert offered["refund"]["description"] == "Pay money back."
    assert list(offered["refund"]["parameters"]["properties"]) == ["amount", "payee"]
    *_, calls, found, paid = second["messages"]
    assert [call["id"] for call in calls["tool_calls"]] == [found["tool_call_id"], paid["tool_call_id"]]
    assert (found["content"], "paid 1000" in paid["content"]) == ("found", True)
    assert (run.output, shop.lookups, shop.refunds) == ("All done.", ["A1"], [1000])


async def test_broken_unicode_from_the_wire_fails_nothing(shop, box, wire_model):
    box.model.script(ToolCall("refund", {"amount": 30, "payee": "\ud800"}), "Sorry \ud800")
    async with shop.runner(wire_cashier(shop), model=wire_model) as runner:
        run = await runner.start("w", "Go")
    assert (run.output, "arguments are invalid" in box.model.prompts[1]) == ("Sorry \ufffd", True)


async def test_an_outage_after_a_payment_does_not_repeat_it(shop, box, wire_model):
    box.model.script(ToolCall("refund", {"amount": 30}), 503, 429, "All done.")
    async with shop.runner(wire_cashier(shop), model=wire_model) as runner:
        [request] = (await runner.start("w", "Go")).pending
        resumed = asyncio.create_task(runner.resume(request.id, APPROVE, by="ana"))
        while not (await asyncio.wait([resumed], timeout=0.01))[0]:
            runner._engine.clock.skip(60)
            await runner._engine.sweep()
    assert (resumed.result().output, shop.refunds, len(box.model.requests)) == ("All done.", [30], 4)
