"""A thread that paused under an earlier release finds its request. The bodies and keys here must never change."""

import hashlib
import json

import pytest
from google.adk import Agent, Runner
from google.adk.models import BaseLlm, LlmResponse
from google.adk.sessions import InMemorySessionService
from google.adk.tools import FunctionTool
from google.genai.types import Content, Part
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

from sayso.client import AsyncClient, adk
from sayso.client.langgraph import arun
from sayso.sandbox import ANA

CONFIG = {"configurable": {"thread_id": "t1"}}


def digest(*values):
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def refund(amount: int) -> str:
    """Pay money back."""
    return f"paid {amount}"


@pytest.fixture
def approved_before(office, begin):
    async def ask(thread, pause, body):
        sent = body | {"policy": None, "requester": None}
        await AsyncClient()._connection.submit(sent, digest(thread, digest(pause, [body]), 0, 0, sent))
        await office.slack.click(ANA, await office.card(), "Approve")

    return ask


async def test_an_interrupt(approved_before, cards):
    builder = StateGraph(dict).add_node("ask", lambda _: {"said": interrupt("Pay?")}).add_edge(START, "ask")
    graph = builder.compile(checkpointer=InMemorySaver())
    await graph.ainvoke({}, CONFIG)
    [paused] = graph.get_state(CONFIG).interrupts
    await approved_before("The thread 't1'", paused.id, {"message": "Pay?", "response_schema": None})
    assert await arun(graph, None, CONFIG) == {"said": True}
    await cards(1)


@pytest.mark.parametrize("was_edited", [False, True])
async def test_a_langchain_call(approved_before, cards, scripted, was_edited):
    model = scripted({"go": [("refund", {"amount": 30})]}, insists=was_edited)
    gates = HumanInTheLoopMiddleware({"refund": True})
    agent = create_agent(model, [refund], middleware=[gates], checkpointer=InMemorySaver())
    await agent.ainvoke({"messages": [("user", "go")]}, CONFIG)
    if was_edited:
        edit = {"type": "edit", "edited_action": {"name": "refund", "args": {"amount": 5}}}
        await agent.ainvoke(Command(resume={"decisions": [edit]}), CONFIG)
    body = {
        "tool": "refund",
        "args": {"amount": 30},
        "decisions": ["approve", "edit", "reject", "respond"],
        "message": "Tool execution requires approval",
        "response_schema": None,
    }
    await approved_before("The thread 't1'", agent.get_state(CONFIG).interrupts[0].id, body)
    assert (await arun(agent, None, CONFIG))["messages"][-1].text.endswith("paid 30")
    await cards(1)


async def test_an_adk_confirmation(approved_before, cards):
    class Scripted(BaseLlm):
        async def generate_content_async(self, llm_request, stream=False):
            told = llm_request.contents[-1].parts[0].function_response
            part = (
                Part(text=str(told.response)) if told else Part.from_function_call(name="refund", args={"amount": 30})
            )
            yield LlmResponse(content=Content(role="model", parts=[part]))

    agent = Agent(name="a", model=Scripted(model="scripted"), tools=[FunctionTool(refund, require_confirmation=True)])
    runner = Runner(agent=agent, app_name="app", session_service=InMemorySessionService(), auto_create_session=True)
    ids, message = {"user_id": "u1", "session_id": "s1"}, Content(role="user", parts=[Part(text="go")])
    [paused] = [event async for event in runner.run_async(new_message=message, **ids) if event.long_running_tool_ids]
    body = {"tool": "refund", "args": {"amount": 30}, "message": None}
    await approved_before("The session 's1' of 'u1' in 'app'", paused.id, body)
    assert "paid 30" in (await adk.run(runner, None, **ids))[-1].content.parts[0].text
    await cards(1)
