"""A gated function as a tool of each real framework. Its annotations are text, which is the harder case."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Annotated

import agents
import pydantic_ai
import pytest
from agents.tool_context import ToolContext as OpenAIToolContext
from google.adk.agents import LlmAgent
from google.adk.models import BaseLlm, LlmResponse
from google.adk.runners import InMemoryRunner
from google.adk.tools import ToolContext
from google.genai import types
from langchain.agents import create_agent
from langchain.tools import InjectedState, InjectedToolCallId, ToolRuntime, tool
from langchain_core.runnables import RunnableConfig
from mcp import Client as McpClient
from mcp.server.mcpserver import Context, MCPServer, Resolve
from openai.types.responses import ResponseFunctionToolCall, ResponseOutputMessage, ResponseOutputText
from pydantic_ai.models.function import FunctionModel

from sayso.client import Client, NotApproved, SaysoError
from sayso.sandbox import ANA

LOGIN, CALL = "hunter2", {"amount": 30}


@dataclass
class Database:
    login: str = LOGIN


async def in_pydantic_ai(gate, scripted):
    def respond(messages, info):
        said = messages[-1].parts[0].content
        part = pydantic_ai.ToolCallPart("refund", CALL) if len(messages) == 1 else pydantic_ai.TextPart(said)
        return pydantic_ai.ModelResponse(parts=[part])

    @gate
    def refund(ctx: pydantic_ai.RunContext[Database], amount: int) -> str:
        return f"Paid {amount} as {ctx.deps.login}"

    return (await pydantic_ai.Agent(FunctionModel(respond), tools=[refund]).run("Go", deps=Database())).output


class OpenAIModel(agents.Model):
    async def get_response(self, system_instructions, input, *_, **__):
        item = ResponseFunctionToolCall(type="function_call", call_id="c", name="refund", arguments='{"amount": 30}')
        if said := input[-1].get("output"):
            text = ResponseOutputText(type="output_text", text=said, annotations=[])
            item = ResponseOutputMessage(id="m", type="message", role="assistant", status="completed", content=[text])
        return agents.ModelResponse([item], agents.Usage(), None)

    def stream_response(self, *_, **__):
        raise NotImplementedError


async def run_openai(refund):
    agent = agents.Agent(name="cashier", model=OpenAIModel(), tools=[agents.function_tool(refund)])
    config = agents.RunConfig(tracing_disabled=True)
    return (await agents.Runner.run(agent, "Go", context=Database(), run_config=config)).final_output


async def in_openai(gate, scripted):
    async def refund(ctx: agents.RunContextWrapper[Database], amount: int) -> str:
        return f"Paid {amount} as {ctx.context.login}"

    return await run_openai(gate(refund))


async def in_openai_sync(gate, scripted):
    def refund(ctx: OpenAIToolContext[Database], amount: int) -> str:
        return f"Paid {amount} as {ctx.context.login}"

    return await run_openai(gate(refund))


class AdkModel(BaseLlm):
    async def generate_content_async(self, llm_request, stream=False):
        said = llm_request.contents[-1].parts[0].function_response
        part = types.Part(text=str(said.response)) if said else types.Part.from_function_call(name="refund", args=CALL)
        yield LlmResponse(content=types.Content(role="model", parts=[part]))


async def in_adk(gate, scripted):
    @gate
    async def refund(amount: int, tool_context: ToolContext) -> str:
        """Pays."""
        return f"Paid {amount} as {tool_context.state['login']}"

    runner = InMemoryRunner(LlmAgent(name="cashier", model=AdkModel(model="scripted"), tools=[refund]), app_name="shop")
    session = await runner.session_service.create_session(app_name="shop", user_id="u", state={"login": LOGIN})
    message = types.Content(role="user", parts=[types.Part(text="Go")])
    events = [event async for event in runner.run_async(user_id="u", session_id=session.id, new_message=message)]
    return events[-1].content.parts[0].text


async def in_langchain(gate, scripted):
    @tool
    @gate
    async def refund(
        amount: int,
        runtime: ToolRuntime[Database],
        config: RunnableConfig,
        state: Annotated[dict, InjectedState],
        messages: Annotated[list, InjectedState("messages")],
        call_id: Annotated[str, InjectedToolCallId],
    ) -> str:
        """Pays."""
        assert config["configurable"]["login"] == LOGIN and state["messages"] == messages and call_id
        return f"Paid {amount} as {runtime.context.login}"

    agent = create_agent(scripted({"Go": [("refund", CALL)]}), [refund], context_schema=Database)
    result = await agent.ainvoke({"messages": ["Go"]}, {"configurable": {"login": LOGIN}}, context=Database())
    return result["messages"][-1].text


def connect() -> Database:
    return Database()


async def in_mcp(gate, scripted):
    server = MCPServer("till")

    @server.tool()
    @gate
    async def refund(amount: int, ctx: Context, database: Annotated[Database, Resolve(connect)]) -> str:
        assert ctx.request_id
        return f"Paid {amount} as {database.login}"

    async with McpClient(server) as client:
        return (await client.call_tool("refund", CALL)).content[0].text


EVERY = [in_pydantic_ai, in_openai, in_openai_sync, in_adk, in_langchain, in_mcp]


@pytest.mark.parametrize("framework", EVERY)
async def test_the_context_reaches_the_tool_and_not_the_server(office, begin, scripted, framework):
    running = begin(framework(Client().gate(editable=["amount"]), scripted))
    card = await office.card("refund")
    payloads = await office.server.engine.write(
        lambda s: list(s.tx.requests._execute("SELECT payload FROM requests", []))
    )
    assert [json.loads(payload)["args"] for (payload,) in payloads] == [CALL]
    await office.fill(ANA, card, "Edit", {"Amount": "20"})
    assert f"Paid 20 as {LOGIN}" in await running


async def rejected(office, running):
    await office.fill(ANA, await office.card("refund"), "Reject", {"Reason": "Wrong order"})
    return await running


@pytest.mark.parametrize("framework", EVERY)
async def test_with_otherwise_every_model_hears_the_reason(office, begin, scripted, framework):
    assert "Reason: Wrong order" in await rejected(office, begin(framework(Client().gate(otherwise=str), scripted)))


@pytest.mark.parametrize("framework", [in_pydantic_ai, in_mcp])
async def test_some_hear_it_from_the_error(office, begin, scripted, framework):
    assert "Reason: Wrong order" in await rejected(office, begin(framework(Client().gate, scripted)))


async def test_silence_ends_a_pydantic_ai_run_so_that_its_model_does_not_ask_again(office, begin, scripted, expire):
    running = begin(in_pydantic_ai(Client().gate, scripted))
    await office.card("refund")
    await expire()
    with pytest.raises(NotApproved, match="expired"):
        await running


@pytest.mark.parametrize("framework", [in_adk, in_langchain])
async def test_in_others_the_error_ends_the_run(office, begin, scripted, framework):
    with pytest.raises(NotApproved, match="Wrong order"):
        await rejected(office, begin(framework(Client().gate, scripted)))


async def test_openai_hides_the_error_from_the_model(office, begin, scripted):
    assert (
        await rejected(office, begin(in_openai(Client().gate, scripted))) == "An error occurred while running the tool."
    )


async def test_a_context_is_found_without_its_type_and_among_other_arguments(office, begin):
    context = agents.RunContextWrapper(Database())

    @Client().gate
    async def refund(ctx, config: RunnableConfig | NotImported, *rest, optional: ToolRuntime | None = None, **more):  # noqa: F821
        return rest, more

    paying = begin(refund(context, {"login": LOGIN}, context, "A1", again=context, amount=30))
    card = await office.card("refund")
    assert "Arguments\nrest #1: A1\nmore \u203a amount: 30" in card.text and LOGIN not in str(office.stored())
    await office.slack.click(ANA, card, "Approve")
    assert await paying == ((context, "A1"), {"again": context, "amount": 30})
    with pytest.raises(SaysoError, match="Take it out of editable"):
        Client().gate(editable=["ctx"])(lambda ctx: None)(context)
