import asyncio
import operator
import sys
from pathlib import Path
from typing import Annotated, TypedDict

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt
from pydantic import BaseModel, field_validator

from sayso.client import NotApplied, NotApproved, SaysoError, ThreadBusy
from sayso.client.langgraph import arun, run
from sayso.sandbox import ANA

CONFIG = {"configurable": {"thread_id": "t1"}}
NEW = {"log": []}


class State(TypedDict):
    log: Annotated[list, operator.add]


class Seats(BaseModel):
    count: int

    @field_validator("count")
    @classmethod
    def _even(cls, count):
        if count % 2:
            raise ValueError("they come in pairs")
        return count


def asks(*questions, **schema):
    return lambda state: {"log": [interrupt(question, **schema) for question in questions]}


def side_by_side(saver=None, *, then=None, **nodes):
    builder = StateGraph(State)
    for name, node in nodes.items():
        builder.add_node(name, node).add_edge(START, name)
    if then:
        builder.add_node("then", then).add_edge(list(nodes), "then")
    return builder.compile(checkpointer=InMemorySaver() if saver is None else saver or None)


async def test_each_question_of_a_node_gets_its_own_card_and_a_boolean(office, begin, cards):
    driving = begin(lambda: run(side_by_side(ask=asks("Pay?", "Pay?")), NEW, CONFIG))
    await office.slack.click(ANA, (await cards(1))[0], "Approve")
    await office.slack.click(ANA, (await cards(2))[1], "Reject")
    assert await driving == {"log": [True, False]}


async def test_each_trip_round_a_loop_is_asked_afresh(office, begin, cards):
    builder = StateGraph(State).add_node("ask", asks({"draft": "Hello"})).add_edge(START, "ask")
    builder.add_conditional_edges("ask", lambda state: END if state["log"][-1] else "ask")
    driving = begin(arun(builder.compile(checkpointer=InMemorySaver()), NEW, CONFIG))
    for count, button in enumerate(["Reject", "Reject", "Approve"], 1):
        await office.slack.click(ANA, (await cards(count))[-1], button)
    assert await driving == {"log": [False, False, True]}


async def test_a_schema_is_a_form_and_a_refused_answer_is_asked_again(office, begin):
    driving = begin(arun(side_by_side(ask=asks("Seats?", response_schema=Seats)), NEW, CONFIG))
    await office.fill(ANA, await office.card("Seats?", button="Answer"), "Answer", {"Count": "3"})
    await office.fill(ANA, await office.card("count: they come in pairs", button="Answer"), "Answer", {"Count": "4"})
    assert await driving == {"log": [Seats(count=4)]}


async def test_simultaneous_answers_to_parallel_pauses_reach_the_join_once(office, begin, cards):
    graph = side_by_side(a=asks("Legal?"), b=asks("Finance?"), c=asks("Brand?"), then=lambda _: {"log": ["joined"]})
    driving = begin(arun(graph, NEW, CONFIG))
    clicks = [
        office.slack.click(ANA, card, "Reject" if "Finance" in card.text else "Approve") for card in await cards(3)
    ]
    await asyncio.gather(*clicks)
    assert await driving == {"log": [True, False, True, "joined"]}
    await cards(3)


async def test_interrupts_in_a_subgraph_and_in_tasks_are_driven_too(office, begin):
    @task
    def step(question):
        return interrupt(question)

    @entrypoint(checkpointer=InMemorySaver())
    def functional(_):
        return [step("Third?").result(), step("Fourth?").result()]

    nested = side_by_side(inner=side_by_side(False, ask=asks("First?", "Second?")))
    other = {"configurable": {"thread_id": "t2"}}
    driving = begin(asyncio.gather(arun(nested, NEW, CONFIG), arun(functional, NEW, other)))
    for text, button in [("First", "Approve"), ("Second", "Reject"), ("Third", "Reject"), ("Fourth", "Approve")]:
        await office.slack.click(ANA, await office.card(text), button)
    assert await driving == [{"log": [True, False]}, [False, True]]


async def test_a_question_that_changes_voids_its_card(office, begin):
    prices = iter([10, 99, 99])
    driving = begin(arun(side_by_side(a=asks("Go?"), b=lambda s: asks(f"Pay {next(prices)}?")(s)), NEW, CONFIG))
    old = await office.card("Pay 10?")
    await office.slack.click(ANA, await office.card("Go?"), "Approve")
    await office.shows(old, "Cancelled")
    await office.slack.click(ANA, await office.card("Pay 99?"), "Reject")
    assert await driving == {"log": [True, False]}


async def test_expiry_is_no_answer_unless_the_mapping_makes_it_one(begin, cards, expire):
    graph = side_by_side(ask=asks("Pay?"))
    driving = begin(arun(graph, NEW, CONFIG))
    await cards(1)
    await expire()
    with pytest.raises(NotApproved, match="expired"):
        await driving

    driving = begin(arun(graph, None, CONFIG, answer=lambda decision, value: f"{value} {decision.status}"))
    await cards(2)
    await expire()
    assert await driving == {"log": ["Pay? expired"]}


async def test_a_rejected_form_is_no_answer(office, begin):
    driving = begin(arun(side_by_side(ask=asks("Seats?", response_schema=Seats)), NEW, CONFIG))
    await office.slack.click(ANA, await office.card("Seats?", button="Reject"), "Reject")
    with pytest.raises(NotApproved, match="rejected"):
        await driving


async def test_a_late_answer_is_not_given_to_the_next_question(office, begin):
    graph = side_by_side(ask=asks("Look?", "Pay?"))
    driving = begin(arun(graph, NEW, CONFIG))
    card = await office.card("Look?")
    await graph.ainvoke(Command(resume=False), CONFIG)
    await office.slack.click(ANA, card, "Approve")
    with pytest.raises(NotApplied, match="not applied"):
        await driving
    assert [pending.value for pending in graph.get_state(CONFIG).interrupts] == ["Pay?"]


@pytest.mark.parametrize("is_nested", [False, True])
async def test_an_answer_is_not_delivered_twice_after_its_node_failed(office, begin, cards, is_nested):
    failures = [ConnectionError()]

    def ask(state):
        look = interrupt("Look?")
        if failures:
            raise failures.pop()
        return {"log": [look, interrupt("Pay?")]}

    graph = side_by_side(ask=side_by_side(False, ask=ask) if is_nested else ask)
    driving = begin(arun(graph, NEW, CONFIG))
    await office.slack.click(ANA, await office.card("Look?"), "Approve")
    with pytest.raises(ConnectionError):
        await driving
    driving = begin(arun(graph, None, CONFIG))
    await office.slack.click(ANA, await office.card("Pay?"), "Reject")
    assert await driving == {"log": [True, False]}
    await cards(2)


@pytest.mark.parametrize("is_nested", [False, True])
async def test_an_answer_for_a_renamed_node_is_not_dropped_in_silence(office, begin, is_nested):
    saver = InMemorySaver()

    def deployed(name):
        node = {name: asks("Pay?")}
        return side_by_side(saver, **({"inner": side_by_side(False, **node)} if is_nested else node))

    driving = begin(arun(deployed("ask"), NEW, CONFIG))
    card = await office.card("Pay?")
    driving.cancel()
    await office.slack.click(ANA, card, "Approve")
    with pytest.raises(NotApplied, match="not applied"):
        await arun(deployed("renamed"), None, CONFIG)
    assert await arun(deployed("ask"), None, CONFIG) == {"log": [True]}


async def test_one_process_drives_a_thread_and_another_picks_it_up_after_a_kill(office, begin, cards, tmp_path):
    def start(*arguments):
        command = (sys.executable, Path(__file__).with_name("paying_graph.py"), *arguments)
        return asyncio.create_subprocess_exec(*command, cwd=tmp_path, stdout=asyncio.subprocess.PIPE)

    first = await start("new")
    try:
        card = await office.card("Pay?")
        with pytest.raises(ThreadBusy):
            await arun(side_by_side(ask=asks("Pay?")), None, CONFIG)
    finally:
        first.kill()
        await first.communicate()
    await office.slack.click(ANA, card, "Approve")
    assert [(await (await start()).communicate())[0] for _ in range(2)] == [b"paying\nTrue\n", b"True\n"]
    await cards(1)


async def test_overlapping_drivers_resume_once(office, begin, cards):
    graph = side_by_side(ask=asks("Send?"), then=lambda _: {"log": ["sent"]})
    await graph.ainvoke(NEW, CONFIG)
    both = begin(asyncio.gather(*(arun(graph, None, CONFIG) for _ in range(2)), return_exceptions=True))
    await office.slack.click(ANA, (await cards(1))[0], "Approve")
    first, second = await both
    assert first == {"log": [True, "sent"]} and isinstance(second, ThreadBusy)


async def test_mistakes_are_named(begin):
    graph = side_by_side(ask=asks("Pay?"))
    await graph.ainvoke(NEW, CONFIG)
    for arguments, remedy in [
        ((graph, NEW, CONFIG), "Pass None"),
        ((graph, NEW, {}), "thread_id"),
        ((side_by_side(False, ask=asks("Pay?")), NEW, CONFIG), "checkpointer"),
    ]:
        with pytest.raises(SaysoError, match=remedy):
            await arun(*arguments)
