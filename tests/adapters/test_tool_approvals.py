from typing import Annotated

import pytest
from deepagents import create_deep_agent
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langgraph.checkpoint.memory import InMemorySaver
from pydantic import Field

from sayso.client import NotApproved
from sayso.client.langgraph import arun
from sayso.sandbox import ANA

CONFIG = {"configurable": {"thread_id": "t1"}}
TASK = {"messages": [("user", "go")]}
MODES = pytest.mark.parametrize("mode", ["batched", "per_call"])


@pytest.fixture
def paid():
    return []


@pytest.fixture
def refund(paid):
    def refund(amount: Annotated[int, Field(multiple_of=5)], name: str = "dana") -> str:
        """Pay money back."""
        paid.append((amount, name))
        return f"paid {amount}"

    return refund


@pytest.fixture
def agent(scripted, refund):
    def wipe() -> str:
        """Delete everything."""
        raise AssertionError

    def build(mode, *calls, allowed=("approve", "edit", "reject", "respond")):
        gates = HumanInTheLoopMiddleware({"refund": {"allowed_decisions": list(allowed)}}, interrupt_mode=mode)
        model = scripted({"go": [("refund", args) for args in calls]})
        return create_agent(model, [refund, wipe], middleware=[gates], checkpointer=InMemorySaver())

    return build


@MODES
async def test_each_call_gets_its_own_decision(office, begin, cards, agent, paid, mode):
    driving = begin(arun(agent(mode, *({"amount": amount} for amount in (10, 20, 30, 40))), TASK, CONFIG))
    await cards(4)
    await office.fill(ANA, await office.card("amount: 40"), "Respond", {"Response": "Paid by hand"})
    await office.fill(ANA, await office.card("amount: 20"), "Edit", {"Amount": "5"})
    await office.slack.click(ANA, await office.card("amount: 10"), "Approve")
    if mode == "per_call":
        await office.until(lambda: len(paid) == 2)
    else:
        await office.quiet()
        assert paid == []
    await office.fill(ANA, await office.card("amount: 30"), "Reject", {"Reason": "Too much"})
    told = (await driving)["messages"][-1].text
    assert sorted(paid) == [(5, "dana"), (10, "dana")]
    assert "Too much" in told and "Paid by hand" in told
    await cards(4)


@MODES
@pytest.mark.parametrize("allowed", [["approve"], ["approve", "reject"]])
async def test_only_the_allowed_decisions_are_offered(office, begin, agent, paid, mode, allowed):
    driving = begin(arun(agent(mode, {"amount": 10}, allowed=allowed), TASK, CONFIG))
    card = await office.card("refund")
    assert card.buttons == [decision.title() for decision in allowed]
    await office.slack.click(ANA, card, "Approve")
    await driving
    assert paid == [(10, "dana")]


@MODES
async def test_an_invalid_edit_never_reaches_the_agent_and_no_edit_changes_the_tool(office, begin, agent, paid, mode):
    driving = begin(arun(agent(mode, {"amount": 10, "name": "dana"}), TASK, CONFIG))
    card, approvals = await office.card("refund"), office.server.engine.approvals
    request = await approvals.find(card.blocks[-1]["elements"][0]["value"])
    wrong = {"amount": 7 if mode == "per_call" else "ten"}
    for value in ({"args": wrong}, {"args": {}, "name": "wipe"}):
        assert (await approvals.decide(request, ANA, "edit", value)).outcome == "invalid"
    await office.fill(ANA, card, "Edit", {"Name": "wipe"})
    await driving
    assert paid == [(10, "wipe")]


@MODES
async def test_an_expired_call_does_not_run_and_is_asked_again_alone(office, begin, cards, expire, agent, paid, mode):
    graph = agent(mode, {"amount": 10}, {"amount": 20})
    driving = begin(arun(graph, TASK, CONFIG))
    await cards(2)
    await office.slack.click(ANA, await office.card("amount: 10"), "Approve")
    await expire()
    with pytest.raises(NotApproved, match="expired"):
        await driving
    assert (20, "dana") not in paid

    driving = begin(arun(graph, None, CONFIG))
    await office.slack.click(ANA, (await cards(3))[-1], "Approve")
    await driving
    assert sorted(paid) == [(10, "dana"), (20, "dana")]


async def test_two_sub_agents_that_make_the_same_call_get_two_cards(office, begin, cards, scripted, refund, paid):
    delegation = ("task", {"subagent_type": "clerk", "description": "pay"})
    deep = create_deep_agent(
        scripted({"go": [delegation, delegation], "pay": [("refund", {"amount": 50})]}),
        subagents=[{"name": "clerk", "description": "Pays.", "system_prompt": "Pay.", "tools": [refund]}],
        interrupt_on={"refund": True},
        checkpointer=InMemorySaver(),
    )
    driving = begin(arun(deep, TASK, CONFIG))
    first, second = await cards(2)
    await office.fill(ANA, first, "Edit", {"Amount": "5"})
    await office.until(lambda: paid)
    await office.fill(ANA, second, "Reject")
    await driving
    assert paid == [(5, "dana")]
    await cards(2)
