"""The OpenAI Agents SDK on scripted models, and docs/engineers/openai-agents.md."""

import ast
import asyncio
import re
import runpy
import sys
from pathlib import Path

import agents
import pytest
from agents import Agent, ModelBehaviorError, RunContextWrapper, RunState, ShellTool, UserError, function_tool
from agents.mcp import MCPServerStdio
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call
from openai.types.responses import ResponseFunctionShellToolCall
from openai.types.responses.response_output_item import McpApprovalRequest

from sayso.client import Client, NotApplied, NotApproved, SaysoError
from sayso.client.openai_agents import arun, run
from sayso.sandbox import ANA, LEAD

ROOT = Path(__file__).parents[2]

agents.set_tracing_disabled(True)
agents.set_trace_processors([])


def model(*turns):
    """Makes the first turn's calls that its input does not hold, and in the end repeats all that it was told."""

    def respond(call):
        seen = {item.get("call_id") or item.get("id") for item in call.input}
        for turn in turns:
            if (getattr(turn[0], "call_id", None) or turn[0].id) not in seen:
                return ModelStep(turn)
        told = [str(item.get("output", item.get("approve", ""))) for item in call.input]
        return ModelStep([assistant_message(" | ".join(filter(None, told)))])

    return ScriptedModel([ModelStep.respond(respond)] * 20)


def call(amount, id=None):
    return function_call("refund", {"amount": amount}, call_id=id or f"c{amount}")


@pytest.fixture
def paid():
    return []


@pytest.fixture
def agent(paid):
    @function_tool(needs_approval=True)
    def refund(ctx: RunContextWrapper, amount: int, name: str = "dana") -> str:
        paid.append((amount, ctx.context or name))
        return f"paid {amount}"

    @function_tool
    def look() -> str:
        paid.append("looked")
        return "seen"

    return lambda *turns, name="Refunds": Agent(name, model=model(*turns), tools=[refund, look])


async def approve(office, text="refund", by=ANA):
    await office.slack.click(by, await office.card(text), "Approve")


async def test_parallel_calls_get_their_own_decisions_and_the_model_hears_why(office, begin, cards, agent, paid):
    driving = begin(arun(agent([call(10), call(20)]), "go", context="password"))
    for card in await cards(2):
        assert card.buttons == ["Approve", "Reject"] and "name: dana" in card.text and "password" not in card.text
    await approve(office, "amount: 10")
    await office.quiet()
    assert paid == []
    await office.fill(ANA, await office.card("amount: 20"), "Reject", {"Reason": "Too much"})
    assert "Too much" in (await driving).final_output
    assert paid == [(10, "password")]


RULES = {
    "small": {"tool": "refund", "when": "args.amount < 20 && args.name == 'dana'", "action": "allow"},
    "rest": {"tool": "refund", "action": "deny"},
    "wiki": {"server": "wiki", "when": "args.page == 1", "action": "allow"},
}


@pytest.mark.parametrize("settings", [{"rules": RULES}])
async def test_rules_decide_on_the_validated_arguments_with_no_card(begin, cards, agent, paid):
    for _ in range(2):
        result = await begin(lambda: run(agent([call("10"), call(30)]), "go"))
    assert paid == [(10, "dana")] * 2 and "rest" in result.final_output
    await cards(0)


@pytest.mark.parametrize("settings", [{"rules": RULES}])
async def test_a_rule_knows_the_server_of_a_hosted_mcp_tool(begin, cards):
    asked = McpApprovalRequest(
        type="mcp_approval_request", id="m1", server_label="wiki", name="read", arguments='{"page": 1}'
    )
    config = {"type": "mcp", "server_label": "wiki", "server_url": "http://127.0.0.1", "require_approval": "always"}
    result = await arun(Agent("Reader", model=model([asked]), tools=[agents.HostedMCPTool(config)]), "go")
    assert result.final_output == "True"
    await cards(0)


WIKI = """
from mcp.server import MCPServer

server = MCPServer("wiki")

@server.tool()
def read(page: int) -> str:
    return f"Page {page}"

server.run()
"""


@pytest.mark.parametrize("settings", [{"rules": RULES}])
async def test_a_local_mcp_tool_is_put_to_its_servers_rules(office, begin, cards):
    calls = [function_call("read", {"page": page}, call_id=f"c{page}") for page in (1, 2)]
    command = {"command": sys.executable, "args": ["-c", WIKI]}
    async with MCPServerStdio(command, name="wiki", require_approval=True, client_session_timeout_seconds=30) as wiki:
        driving = begin(arun(Agent("Reader", model=model(calls), mcp_servers=[wiki]), "go"))
        await approve(office, "page: 2")
        assert re.search("Page 1.*Page 2", (await driving).final_output)
    await cards(1)


async def test_a_shell_tool_shows_its_commands(office, begin):
    asked = ResponseFunctionShellToolCall(
        type="shell_call", id="s", call_id="s1", status="completed", action={"commands": ["make deploy"]}
    )
    shell = ShellTool(executor=lambda request: "deployed", needs_approval=True)
    driving = begin(arun(Agent("Coder", model=model([asked]), tools=[shell]), "go"))
    await approve(office, "make deploy")
    assert "deployed" in (await driving).final_output


async def test_the_policy_follows_the_arguments(office, begin, agent, paid):
    driving = begin(arun(agent([call(3000)]), "go", policy=lambda args: "finance" if args["amount"] > 100 else None))
    await approve(office)
    await office.quiet()
    assert paid == []
    await approve(office, by=LEAD)
    assert (await driving).final_output == "paid 3000"


async def test_editable_names_the_way_that_works(office, begin, agent, paid):
    with pytest.raises(SaysoError, match=r"cannot change it.*sayso\.gate"):
        await arun(agent(), "go", editable=["amount"])

    @function_tool
    @Client().gate(editable=["amount"])
    def refund(amount: int) -> str:
        return f"paid {amount}"

    driving = begin(arun(Agent("Refunds", model=model([call(10)]), tools=[refund]), "go"))
    await office.fill(ANA, await office.card("amount: 10"), "Edit", {"Amount": "5"})
    assert "paid 5" in (await driving).final_output


async def test_an_agent_asks_after_a_handoff(office, begin, agent):
    handoff = function_call("transfer_to_refunds", {}, call_id="h")
    driving = begin(arun(Agent("Desk", model=model([handoff]), handoffs=[agent([call(10)], name="refunds")]), "go"))
    await approve(office, "The agent refunds")
    assert "paid 10" in (await driving).final_output


def delegating(*inner):
    tools = [each.as_tool(f"ask{n}", "Ask a colleague.") for n, each in enumerate(inner)]
    calls = [function_call(tool.name, {"input": "go"}, call_id=tool.name) for tool in tools]
    return Agent("Desk", model=model(calls), tools=tools)


async def test_two_inner_agents_that_make_the_same_call_get_a_card_each(office, begin, agent, paid):
    driving = begin(
        arun(delegating(agent([call(10)], [call(20)], name="North"), agent([call(10)], name="South")), "go")
    )
    await approve(office, "North")
    await office.fill(ANA, await office.card("South"), "Reject", {"Reason": "North has it"})
    await approve(office, "amount: 20")
    assert "North has it" in (await driving).final_output
    assert paid == [(10, "dana"), (20, "dana")]


async def test_calls_that_the_sdk_cannot_tell_apart_ask_nobody(begin, cards, agent, paid):
    with pytest.raises(ModelBehaviorError, match="call ID"):
        await arun(agent([call(10, "same"), call(20, "same")]), "go")
    with pytest.raises(UserError, match="unique call IDs"):
        await arun(delegating(*[agent([call(10)])] * 2), "go")
    await cards(0)
    assert paid == []


async def test_a_call_that_is_repeated_under_its_id_runs_once(office, begin, cards, agent, paid):
    driving = begin(arun(agent([call(10), call(10)]), "go"))
    await approve(office)
    await driving
    await cards(1)
    assert paid == [(10, "dana")]


@pytest.mark.parametrize("arguments", ["{", "[1]"])
async def test_arguments_that_cannot_be_read_go_back_to_the_model(begin, cards, agent, arguments):
    result = await arun(agent([function_call("refund", arguments, call_id="c")]), "go")
    assert "no JSON object" in result.final_output
    await cards(0)


async def test_invalid_arguments_are_shown_as_written_and_do_not_run(office, begin, agent, paid):
    driving = begin(arun(agent([call("much")]), "go"))
    await approve(office, "much")
    await driving
    assert paid == []


async def test_an_expiry_runs_nothing_of_its_turn(office, begin, cards, expire, agent, paid):
    driving = begin(arun(agent([call(10), call(20)]), "go"))
    await cards(2)
    await approve(office, "amount: 10")
    await expire()
    with pytest.raises(NotApproved, match="expired"):
        await driving
    assert paid == []


@pytest.mark.parametrize("is_inner", [False, True])
async def test_a_saved_run_finds_its_card_and_runs_no_tool_twice(office, begin, cards, agent, paid, is_inner):
    saved, worker = [], agent([function_call("look", {}, call_id="l"), call(10)])
    worker = delegating(worker) if is_inner else worker
    driving = begin(arun(worker, "go", key="A1", on_pause=lambda state: saved.append(state.to_string())))
    card = await office.card()
    driving.cancel()
    await asyncio.wait([driving])
    await office.slack.click(ANA, card, "Approve")

    with pytest.raises(SaysoError, match="key="):
        await arun(worker, await RunState.from_string(worker, saved[0]))
    assert "paid 10" in (await arun(worker, await RunState.from_string(worker, saved[0]), key="A1")).final_output
    with pytest.raises(NotApplied, match="used before"):
        await arun(worker, await RunState.from_string(worker, saved[0]), key="A1")
    assert [each if each == "looked" else each[0] for each in paid] == ["looked", 10]
    await cards(1)


async def test_a_state_that_was_kept_in_memory_holds_no_approval(office, begin, agent, paid):
    for key, worker in (("A1", agent([call(10)])), ("A2", delegating(agent([call(20)])))):
        saved = []
        driving = begin(arun(worker, "go", key=key, on_pause=saved.append))
        await approve(office, "amount: 10" if key == "A1" else "amount: 20")
        await driving
        with pytest.raises(NotApplied):
            await arun(worker, saved[0], key=key)
    assert paid == [(10, "dana"), (20, "dana")]


async def test_a_session_holds_each_item_once(office, begin, agent):
    session = agents.SQLiteSession("s")
    driving = begin(arun(agent([call(10)]), "go", session=session))
    await approve(office)
    await driving
    kinds = [item.get("type") for item in await session.get_items()]
    session.close()
    assert kinds == [None, "function_call", "function_call_output", "message"]


async def test_the_page_and_its_example_run(office, begin, cards, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    scripted = model([function_call("refund", {"order": "A1", "amount": 50}, call_id="c")])
    page = (ROOT / "docs/engineers/openai-agents.md").read_text("utf-8")
    code = "\n".join([*re.findall(r"```python\n(.*?)```", page, re.DOTALL), "print(result.final_output)"])

    def run_all():
        asyncio.run(eval(compile(code, "page", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), {"model": scripted}))
        runpy.run_path(str(ROOT / "examples/outside/openai_agents_refund.py"))["main"](scripted)

    running = begin(run_all)
    for number in (1, 2, 3):
        await office.slack.click(ANA, (await cards(number))[-1], "Approve")
    await running
    assert capsys.readouterr().out.count("Refunded 50") == 3
