import operator
from typing import Annotated, TypedDict

import pytest
from deepagents import create_deep_agent
from langchain.agents import create_agent
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Send, interrupt

from sayso.client import NotApproved, SaysoError
from sayso.client.langgraph import arun, run
from sayso.sandbox import ANA, LEAD

CONFIG = {"configurable": {"thread_id": "t1"}}
NEW = {"amount": 30}


class State(TypedDict, total=False):
    amount: int
    notes: str
    log: Annotated[list, operator.add]


@pytest.fixture
def ran():
    return []


@pytest.fixture
def chain(ran):
    """A builder of these nodes in a row. One that is only named records that it ran."""

    def build(*named, **nodes):
        nodes = {name: lambda _, name=name: ran.append(name) for name in named} | nodes
        return StateGraph(State).add_sequence(list(nodes.items())).add_edge(START, next(iter(nodes)))

    return build


@pytest.fixture
def approve(office, cards):
    async def the_newest(count, text=""):
        card = (await cards(count))[-1]
        assert text in card.text
        await office.slack.click(ANA, card, "Approve")

    return the_newest


def unlisted(graph):
    """A node that calls a graph which LangGraph cannot find in it, as a tool calls a sub-agent."""
    graphs = [graph]
    return lambda state: graphs[0].invoke(state) and None


@pytest.mark.parametrize("durability", ["async", "exit"])
@pytest.mark.parametrize("is_picked_up", [False, True])
@pytest.mark.parametrize("stop", [{"interrupt_before": ["pay"]}, {"interrupt_after": ["plan"]}])
async def test_a_node_waits_for_its_card(office, begin, cards, chain, ran, stop, is_picked_up, durability):
    graph = chain("look", "plan", "pay", "tell").compile(checkpointer=InMemorySaver(), **stop)
    if is_picked_up:
        await graph.ainvoke(NEW, CONFIG, durability=durability)
    driving = begin(arun(graph, None if is_picked_up else NEW, CONFIG, durability=durability))
    [card] = await cards(1)
    assert "is about to run pay" in card.text and "30" in card.text and ran == ["look", "plan"]
    await office.slack.click(ANA, card, "Approve")
    assert await driving == {"amount": 30, "log": []}
    assert ran == ["look", "plan", "pay", "tell"]
    await cards(1)


async def test_a_card_is_found_again_and_a_rejection_holds_until_new_input(office, begin, cards, approve, chain, ran):
    graph = chain("pay").compile(checkpointer=InMemorySaver(), interrupt_before=["pay"])
    driving = begin(arun(graph, NEW, CONFIG))
    [card] = await cards(1)
    driving.cancel()
    await office.until(driving.done)
    with pytest.raises(SaysoError, match="Pass None"):
        await arun(graph, {"amount": 5}, CONFIG)
    await office.slack.click(ANA, card, "Reject")
    for _ in range(2):
        with pytest.raises(NotApproved, match="rejected"):
            await arun(graph, None, CONFIG)
    assert ran == []

    driving = begin(arun(graph, {"amount": 5}, CONFIG))
    await approve(2)
    assert (await driving)["amount"] == 5 and ran == ["pay"]


async def test_silence_runs_nothing_whatever_answer_says(begin, cards, expire, chain, ran):
    graph = chain("pay").compile(checkpointer=InMemorySaver())
    driving = begin(arun(graph, NEW, CONFIG, interrupt_before="*", answer=lambda *_: True))
    await cards(1)
    await expire()
    with pytest.raises(NotApproved, match="expired"):
        await driving
    assert ran == []


async def test_each_trip_round_a_loop_is_asked_afresh(begin, approve, chain, ran, tmp_path):
    builder = chain("pay").add_conditional_edges("pay", lambda _: END if len(ran) == 2 else "pay")
    with SqliteSaver.from_conn_string(str(tmp_path / "threads.db")) as saver:
        graph = builder.compile(checkpointer=saver, interrupt_before="*", interrupt_after="*")
        driving = begin(lambda: run(graph, NEW, CONFIG))
        await approve(1, "is about to run pay")
        await approve(2, "has run pay, and is about to run pay")
        await driving
    assert ran == ["pay", "pay"]


async def test_a_changed_state_needs_its_own_approval_and_policy(office, begin, cards, chain, ran):
    def policy(state):
        return "finance" if state["amount"] > 1000 else "default"

    graph = chain("plan", "pay").compile(checkpointer=InMemorySaver(), interrupt_after=["plan"])
    driving = begin(arun(graph, NEW, CONFIG, policy=policy))
    [card] = await cards(1)
    driving.cancel()
    await office.slack.click(ANA, card, "Approve")
    graph.update_state(CONFIG, {"amount": 3_000_000})
    driving = begin(arun(graph, None, CONFIG, policy=policy))
    card = (await cards(2))[1]
    await office.slack.click(ANA, card, "Approve")
    await office.quiet()
    assert ran == ["plan"]
    await office.slack.click(LEAD, card, "Approve")
    await driving
    assert ran == ["plan", "pay"]


@pytest.mark.parametrize("own_history", [None, True])
@pytest.mark.parametrize("place", [lambda graph: graph, unlisted], ids=["listed", "unlisted"])
async def test_a_subgraph_stops_too(begin, approve, cards, chain, ran, place, own_history):
    inner = chain("look", "pay", ask=lambda _: ran.append(interrupt("Sure?")), ship=lambda _: ran.append("ship"))
    after = [] if place is unlisted else ["ship"]
    inner = inner.compile(checkpointer=own_history, interrupt_before=["pay", "ship"], interrupt_after=after)
    outer = chain(inner=place(inner), tell=lambda _: ran.append("tell"))
    driving = begin(arun(outer.compile(checkpointer=InMemorySaver(), interrupt_before=["inner"]), NEW, CONFIG))
    for count in range(1, 5 + len(after)):
        await cards(count)
        assert ran == ["look", "pay", True, "ship"][: count - 1]
        await approve(count)
    await driving
    assert ran == ["look", "pay", True, "ship", "tell"]


@pytest.mark.parametrize("place", [lambda graph: graph, unlisted], ids=["listed", "unlisted"])
async def test_an_answer_to_a_parallel_node_does_not_pass_a_breakpoint(begin, approve, cards, chain, ran, place):
    inner = chain("pay").compile(interrupt_before=["pay"])
    builder = chain(inner=place(inner)).add_node("ask", lambda _: {"log": [interrupt("Sure?")]}).add_edge(START, "ask")
    graph = builder.compile(checkpointer=InMemorySaver())
    await graph.ainvoke(NEW, CONFIG)
    driving = begin(arun(graph, None, CONFIG))
    await cards(1)
    assert ran == []
    await approve(1, "inner")
    await approve(2, "Sure?")
    assert (await driving)["log"] == [True] and ran == ["pay"]


async def test_a_node_that_asks_after_its_subgraph_has_ended_gets_only_that_card(begin, approve, chain):
    look = unlisted(chain("look").compile())
    graph = chain(ask=lambda state: look(state) or {"log": [interrupt("Sure?")]}).compile(checkpointer=InMemorySaver())
    driving = begin(arun(graph, NEW, CONFIG))
    await approve(1, "Sure?")
    assert (await driving)["log"] == [True]


async def test_a_node_that_failed_is_tried_again_without_another_card(begin, approve, cards, chain, ran):
    failures = [ConnectionError()]

    def pay(_):
        if failures:
            raise failures.pop()
        ran.append("pay")

    graph = chain(pay=pay).compile(checkpointer=InMemorySaver(), interrupt_before=["pay"])
    driving = begin(arun(graph, NEW, CONFIG))
    await approve(1)
    with pytest.raises(ConnectionError):
        await driving
    await arun(graph, None, CONFIG)
    assert ran == ["pay"]
    await cards(1)


async def test_the_card_shows_what_is_sent_and_says_what_it_leaves_out(begin, approve, cards, chain, ran):
    builder = chain("plan").add_node("pay", ran.append).add_conditional_edges("plan", lambda _: Send("pay", "to A17"))
    graph = builder.compile(checkpointer=InMemorySaver(), interrupt_before=["pay"])
    driving = begin(arun(graph, NEW | {"notes": "x" * 300_000}, CONFIG))
    assert "to A17" in (await cards(1))[0].text
    await approve(1, "Too large to show: notes.")
    await driving
    assert ran == ["plan", "to A17"]


@pytest.mark.parametrize("is_sub_agent", [False, True])
async def test_an_agent_that_stops_before_its_tools_shows_the_calls(begin, approve, cards, scripted, ran, is_sub_agent):
    def refund(order: str) -> str:
        """Pay money back."""
        ran.append(order)
        return "paid"

    model, saver = scripted({"go": [("refund", {"order": "A17"})]}), InMemorySaver()
    agent = create_agent(model, [refund], checkpointer=None if is_sub_agent else saver, interrupt_before=["tools"])
    if is_sub_agent:
        boss = scripted({"go": [("task", {"subagent_type": "clerk", "description": "go"})]})
        clerk = {"name": "clerk", "description": "Pays.", "runnable": agent}
        agent = create_deep_agent(boss, subagents=[clerk], checkpointer=saver)
    await agent.ainvoke({"messages": [("user", "go")]}, CONFIG)
    driving = begin(arun(agent, None, CONFIG))
    assert (await cards(1))[0].text.count("A17") == 1
    await approve(1)
    await driving
    assert ran == ["A17"]


async def test_a_breakpoint_that_leaves_no_checkpoint_is_an_error(begin, chain, ran):
    inner = chain("pay").compile(checkpointer=False, interrupt_before=["pay"])
    with pytest.raises(SaysoError, match="checkpointer=False"):
        await arun(chain(inner=inner).compile(checkpointer=InMemorySaver()), NEW, CONFIG)
    assert ran == []
