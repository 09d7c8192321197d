import asyncio

import pytest
from pydantic import BaseModel

from sayso.workflows import Agent, Gate, InvalidAnswer, InvalidWorkflow, NotAllowed
from sayso.workflows.agents.agent import MAX_DEPTH

APPROVE, REJECT = {"type": "approve"}, {"type": "reject"}
EDITS = ["approve", "edit", "reject"]
LOOK_UP, REFUND = ("look_up", {"order": "A1"}), ("refund", {"amount": 30})


def task(name):
    return "task", {"subagent": name, "description": f"Your part, {name}"}


def edit(**args):
    return {"type": "edit", "args": args}


def team(shop, parents_gate, childs_gate):
    payer = shop.agent("payer", [REFUND], interrupt_on={"refund": childs_gate})
    return shop.agent("lead", [task("payer")], tools=[], subagents=[payer], interrupt_on={"refund": parents_gate})


async def test_a_chain_resumes_at_the_cashiers_tool_and_repeats_nothing(shop):
    accountant = shop.agent("accountant", [LOOK_UP], output_key="findings")
    cashier = shop.agent("cashier", [LOOK_UP], [REFUND], instruction="Use: {findings}", interrupt_on={"refund": True})
    async with shop.runner(accountant, cashier) as runner:
        [request] = (await runner.start("w", "Go")).pending
    shop.model_calls.clear()
    async with shop.runner(accountant, cashier) as runner:
        run = await runner.resume(request.id, APPROVE, by="ana")
    assert (run.status, shop.model_calls, shop.lookups, shop.refunds) == ("done", ["cashier"], ["A1", "A1"], [30])
    assert shop.offered["cashier"].instructions == "Use: accountant is done"


async def test_sub_agents_run_side_by_side_with_their_own_messages_and_report_back(shop):
    class Total(BaseModel):
        total: int

    both = asyncio.Barrier(2)

    async def meet():
        await asyncio.wait_for(both.wait(), 10)

    one = shop.agent("one", [("meet", {})], tools=[meet], description="Talks.")
    two = shop.agent("two", [("meet", {})], [("final_result", {"total": 3})], tools=[meet], output_schema=Total)
    async with shop.runner(shop.agent("lead", [task("one"), task("two")], tools=[], subagents=[one, two])) as runner:
        await runner.start("w", "Only for the lead")
    assert shop.told["lead"] == ["one is done", {"total": 3}]
    assert shop.histories["one"][0].parts[0].content == "Your part, one"
    assert "Only for the lead" not in str(shop.histories["one"])
    assert "- one: Talks." in shop.offered["lead"].function_tools[0].description


async def test_several_sub_agents_pause_at_once_while_a_sibling_finishes_and_is_kept(shop):
    agents = [shop.agent("clerk", [LOOK_UP]), shop.agent("one", [REFUND]), shop.agent("two", [REFUND])]
    lead = shop.agent("lead", [task(agent.name) for agent in agents], subagents=agents, interrupt_on={"refund": True})
    async with shop.runner(lead) as runner:
        requests = {request.payload["agent"]: request.id for request in (await runner.start("w", "Go")).pending}
    shop.model_calls.clear()
    async with shop.runner(lead) as runner:
        assert (await runner.resume(requests["two"], APPROVE, by="ana")).status == "waiting"
        run = await runner.resume(requests["one"], REJECT, by="ana")
    assert (run.status, shop.model_calls, shop.lookups, shop.refunds) == ("done", ["two", "one", "lead"], ["A1"], [30])
    assert shop.told["lead"] == ["clerk is done", "one is done", "two is done"]


async def test_a_gate_binds_a_grandchild_and_the_request_names_who_delegated(shop):
    middle = shop.agent("middle", [task("payer")], subagents=[shop.agent("payer", [REFUND])])
    lead = shop.agent("lead", [task("middle")], subagents=[middle], interrupt_on={"refund": True})
    async with shop.runner(lead) as runner:
        [request] = (await runner.start("w", "Go")).pending
        assert (await shop.details(runner, request))["delegators"] == ["lead", "middle"]
    assert (request.payload["agent"], shop.refunds) == ("payer", [])


@pytest.mark.parametrize("child", [False, Gate(when=lambda args: False), Gate(decisions=EDITS)])
async def test_a_child_cannot_loosen_a_gate(shop, policies, child):
    parent = Gate(decisions=EDITS, editable=["amount"], policy="finance")
    async with shop.runner(team(shop, parent, child), policies=policies) as runner:
        [request] = (await runner.start("w", "Go")).pending
        with pytest.raises(NotAllowed):
            await runner.resume(request.id, APPROVE, by="lead")
        with pytest.raises(InvalidAnswer, match="payee"):
            await runner.resume(request.id, edit(payee="eve"), by="fay")
    assert shop.refunds == []


async def test_an_edit_under_the_childs_policy_goes_back_to_the_parents(shop, policies):
    lead = team(shop, Gate(decisions=EDITS, policy="finance"), Gate(decisions=EDITS))
    async with shop.runner(lead, policies=policies) as runner:
        [parents] = (await runner.start("w", "Go")).pending
        await runner.resume(parents.id, APPROVE, by="fay")
        [childs] = (await runner.resume(parents.id, APPROVE, by="finn")).pending
        [again] = (await runner.resume(childs.id, edit(amount=3000), by="lead")).pending
        details = await shop.details(runner, again)
        assert (details["original"]["amount"], details["edited_by"], shop.refunds) == (30, "lead", [])
        await runner.resume(again.id, APPROVE, by="fay")
        await runner.resume(again.id, APPROVE, by="finn")
    assert shop.refunds == [3000]


async def test_an_edit_that_meets_the_parents_condition_needs_the_parents_policy(shop, policies):
    lead = team(shop, Gate(when=lambda args: args["amount"] > 100, policy="finance"), Gate(decisions=EDITS))
    async with shop.runner(lead, policies=policies) as runner:
        [request] = (await runner.start("w", "Go")).pending
        [parents] = (await runner.resume(request.id, edit(amount=3000), by="lead")).pending
        with pytest.raises(NotAllowed):
            await runner.resume(parents.id, APPROVE, by="lead")
    assert shop.refunds == []


async def test_delegating_again_is_no_way_round_a_rejection(shop):
    agents = [shop.agent("one", [REFUND]), shop.agent("two", [REFUND])]
    lead = shop.agent("lead", [task("one")], [task("two")], subagents=agents, interrupt_on={"refund": True})
    async with shop.runner(lead) as runner:
        run = await runner.resume((await runner.start("w", "Go")).pending[0].id, REJECT, by="ana")
    assert (run.status, shop.refunds, "already rejected" in shop.told["two"][0]) == ("done", [], True)


async def test_delegation_itself_can_be_gated_and_an_unknown_sub_agent_goes_back_to_the_model(shop):
    clerk = shop.agent("clerk", [LOOK_UP])
    lead = shop.agent("lead", [task("nobody")], [task("clerk")], subagents=[clerk], interrupt_on={"task": True})
    async with shop.runner(lead) as runner:
        [request] = (await runner.start("w", "Go")).pending
        assert ("Input should be 'clerk'" in shop.told["lead"][0], shop.lookups) == (True, [])
        run = await runner.resume(request.id, APPROVE, by="ana")
    assert (run.status, shop.lookups) == ("done", ["A1"])


def test_cycles_and_deep_delegation_are_refused():
    with pytest.raises(InvalidWorkflow, match="cycle"):
        Agent(name="a", subagents=[Agent(name="b", subagents=[Agent(name="a")])])
    agent = Agent(name="last")
    for depth in range(MAX_DEPTH):
        agent = Agent(name=f"level{depth}", subagents=[agent])
    with pytest.raises(InvalidWorkflow, match=f"more than {MAX_DEPTH} deep"):
        Agent(name="first", subagents=[agent])


async def test_watch_gives_the_tree_and_no_tool_starts_before_its_approval(shop):
    async with shop.runner(team(shop, Gate(decisions=EDITS), False)) as runner:
        run = await runner.start("w", "Go")
        resumed = asyncio.create_task(runner.resume(run.pending[0].id, edit(amount=10), by="ana"))
        events = [event async for event in runner.watch(run.id)]
        await resumed
    call = {event.kind: event.detail for event in events if event.step == "lead@1/task@1/payer@1/refund@1"}
    assert list(call) == ["request", "edit", "answer", "tool_start", "tool_end"]
    assert (call["answer"]["by"], call["tool_start"]["args"]["amount"]) == (["ana"], 10)
    assert call["tool_end"] == {"tool": "refund", "result": "paid 10"}
    models = [event for event in events if event.kind == "model"]
    assert [event.step for event in models] == ["lead@1", *["lead@1/task@1/payer@1"] * 2, "lead@1"]
    assert all(event.detail["tokens_in"] and event.detail["tokens_out"] for event in models)
    assert "error" not in [event.kind for event in events]


async def test_the_trace_shows_a_rejected_call_with_its_arguments(shop):
    async with shop.runner(team(shop, True, False)) as runner:
        run = await runner.resume((await runner.start("w", "Go")).pending[0].id, REJECT, by="ana")
    call = {event.kind: event.detail for event in run.events if "refund" in (event.step or "")}
    assert list(call) == ["request", "answer", "tool_not_run"]
    assert call["tool_not_run"]["args"] == {"amount": 30, "payee": "dana"}
