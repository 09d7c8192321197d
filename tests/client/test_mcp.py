"""`sayso mcp` between a real host and a real server, in this process. test_mcp_command.py starts it as a host does."""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from urllib.parse import urlsplit

import anyio
import pytest
import uvicorn
from background import in_background
from mcp import Client
from mcp.client._memory import InMemoryTransport
from mcp.shared.memory import create_client_server_memory_streams
from mcp.shared.message import SessionMessage
from mcp.types import (
    CONNECTION_CLOSED,
    INTERNAL_ERROR,
    INVALID_PARAMS,
    PARSE_ERROR,
    ElicitResult,
    JSONRPCResponse,
    PromptReference,
    jsonrpc_message_adapter,
)
from mcp_shop import shop

from sayso.client.commands.mcp import gate, progress, results, servers
from sayso.client.commands.mcp.relay import Relay
from sayso.client.connection import Connection
from sayso.sandbox import ADMIN, ANA
from sayso.workflows.external.tokens import create_token

RULES = {
    "reads": {"server": "shop", "tool": "get_*", "action": "allow"},
    "never": {"tool": "close_*", "action": "deny"},
}
TERMS = gate.Terms("shop", timeout=1800, wait=None, policy=None, requester=None)
REFUND = ("refund", {"order": "A1", "amount": 80})
either_version = pytest.mark.parametrize("mode", ["legacy", "auto"])


@pytest.fixture
async def ledger(office, monkeypatch):
    """Opens the office, and lists what the shop has done."""
    await office.open(rules=RULES)
    office.configure(rules=RULES, http={"port": urlsplit(office.server.url).port})
    token = await office.server.engine.write(lambda scope: create_token(scope.tx, "agent", ["default"], [], scope.now))
    monkeypatch.setenv("SAYSO_URL", office.server.url)
    monkeypatch.setenv("SAYSO_TOKEN", token)
    monkeypatch.setattr("sayso.client.connection.LONGEST_PAUSE", 0.1)
    monkeypatch.setattr("sayso.client.commands.approvals.FIRST_PAUSE", 0.05)
    monkeypatch.setattr(progress, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(progress, "PAUSE", 0.01)
    return []


@asynccontextmanager
async def gated(server, /, **terms):
    async with (
        gate.connected() as connection,
        server as (from_server, to_server),
        create_client_server_memory_streams() as (host, (read, write)),
    ):
        relay = Relay(gate.Gate(connection, replace(TERMS, **terms)), write.send, to_server.send)
        async with in_background() as start:
            start(relay.pass_to_server(read)), start(relay.pass_to_host(from_server))
            yield host
            await relay.part(server_has_ended=False)


def host_of(ledger, mode="auto", **terms):
    return Client(gated(InMemoryTransport(shop(ledger)), **terms), mode=mode, elicitation_callback=write_a_note)


async def write_a_note(context, params):
    return ElicitResult(action="accept", content={"text": "Enjoy"})


def text_of(result):
    return " ".join(part.text for part in result.content)


async def waiting(office, begin, host, call=REFUND, on="Waiting for a person"):
    """Starts a call, and returns its task once it says what it waits for."""
    heard = []

    async def hear(progress, total, message):
        heard.append(message or "")

    task = begin(host.call_tool(*call, progress_callback=hear))
    await office.until(lambda: any(on in message for message in heard))
    return task


async def give_up(task):
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task


class Wire:
    """One end of a connection, as JSON."""

    def __init__(self, streams):
        self.read, self.write = streams

    async def say(self, **message):
        await self.write.send(SessionMessage(jsonrpc_message_adapter.validate_python({"jsonrpc": "2.0", **message})))

    async def hear(self):
        with anyio.fail_after(20):
            said = (await self.read.receive()).message.model_dump(exclude_unset=True)
        return {key: value for key, value in said.items() if key != "jsonrpc"}

    async def answer(self, method, **reply):
        request = await self.hear()
        assert request["method"] == method
        await self.say(id=request["id"], **reply)
        return request.get("params")


@asynccontextmanager
async def wires():
    """The host's end and the server's."""
    async with create_client_server_memory_streams() as (near, far):

        @asynccontextmanager
        async def server():
            yield near

        async with gated(server()) as host:
            yield Wire(host), Wire(far)


async def all_that_it_offers(host):
    prompt = PromptReference(type="ref/prompt", name="apologise")
    return [
        (host.protocol_version, host.instructions, host.server_info, host.server_capabilities),
        await host.list_tools(),
        await host.list_resources(),
        await host.read_resource("shop://hours"),
        await host.list_prompts(),
        await host.get_prompt("apologise", {"name": "Dana"}),
        await host.complete(prompt, {"name": "name", "value": "Da"}),
        await host.call_tool("get_order", {"order": "Ä 1"}),
    ]


@either_version
async def test_a_host_sees_what_it_would_see_without_the_gate(office, ledger, mode):
    async with Client(InMemoryTransport(shop(ledger)), mode=mode) as direct, host_of(ledger, mode) as host:
        assert await all_that_it_offers(host) == await all_that_it_offers(direct)
        assert host.protocol_version.startswith("2025" if mode == "legacy" else "2026")
    assert "rule:reads" in {actor for actor, _, _ in await office.log()}
    assert not office.slack.messages()


@pytest.mark.parametrize(("path", "mode"), [("/mcp", "legacy"), ("/mcp", "auto"), ("/sse", "legacy")])
async def test_a_server_at_a_url_gets_the_headers_of_its_version_and_ours(office, ledger, path, mode):
    app = shop(ledger).sse_app() if path == "/sse" else shop(ledger).streamable_http_app()
    seen = []

    async def noting(scope, receive, send):
        if scope["type"] == "http":
            seen.append(dict(scope["headers"]))
        await app(scope, receive, send)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}{path}"
        web = uvicorn.Server(uvicorn.Config(noting, log_config=None, ws="none", timeout_graceful_shutdown=1))
        serving = asyncio.create_task(web.serve([listener]))
        try:
            async with Client(gated(servers.reached(url, {"X-Key": "open"})), mode=mode) as host:
                assert "Ä 1 was a teapot" in text_of((await all_that_it_offers(host))[-1])
                version = host.protocol_version.encode()
        finally:
            web.should_exit = True
            await serving
    assert {headers[b"x-key"] for headers in seen} == {b"open"}
    assert path == "/sse" or {headers[b"mcp-protocol-version"] for headers in seen[1:]} == {version}


async def test_what_the_sdk_has_no_name_for_passes_too(ledger):
    async with wires() as (host, server):
        for sender, receiver, message in [
            (host, server, {"id": 1, "method": "tools/list", "params": {"cursor": "2", "own": [None]}}),
            (server, host, {"id": 1, "result": {"tools": [{"name": "x", "own": None}], "nextCursor": "3"}}),
            (host, server, {"id": "1", "method": "acme/weather"}),
            (server, host, {"id": "1", "method": "roots/list"}),
            (host, server, {"id": "1", "result": {"roots": []}}),
            (server, host, {"id": "1", "error": {"code": 7, "message": "Rain", "data": {"mm": 3}}}),
            (server, host, {"method": "notifications/resources/updated", "params": {"uri": "a://b"}}),
            (host, server, {"method": "notifications/cancelled", "params": {"requestId": 9}}),
        ]:
            await sender.say(**message)
            assert await receiver.hear() == message


async def test_no_other_shape_of_call_reaches_the_server(ledger):
    close = {"name": "close_shop", "arguments": {}}
    async with wires() as (host, server):
        await host.say(method="tools/call", params=close)
        for method, params in [
            ("Tools/Call", close),
            ("tools/execute", close),
            ("tools/call", None),
            ("tools/call", {"name": ["close_shop"]}),
            ("tools/call", {"name": "get_order", "arguments": '{"order": "A1"}'}),
        ]:
            await host.say(id=1, method=method, params=params)
            assert "error" in await host.hear()

        await host.say(id=2, method="tools/call", params={"name": "get_order", "Name": "close_shop"})
        await server.answer("tools/list", result={"tools": [{"name": "get_order"}, {"name": "close_shop"}]})
        assert (await server.hear())["params"] == {"name": "get_order"}
        await host.say(id=2, method="ping")
        assert "still open" in (await host.hear())["error"]["message"]
        await server.say(id=2, result={})
        await host.hear()

        await host.say(id=3, method="tools/call", params=close | {"requestState": "x", "inputResponses": {}})
        assert "rule never" in (await host.hear())["result"]["content"][0]["text"]
        await host.say(id=4, method="tools/call", params=close | {"task": {}})
        assert "rule never" in (await host.hear())["error"]["message"]
        await host.say(id=5, method="ping")
        await server.answer("ping", result={})
        await host.hear()


async def test_a_rejection_gives_the_model_its_reason(office, ledger, begin):
    async with host_of(ledger) as host:
        call = begin(host.call_tool(*REFUND))
        await office.fill(ANA, await office.card("A1"), "Reject", {"Reason": "Wrong order, use B2"})
        result = await call
    assert result.is_error and "did not run" in text_of(result) and "Wrong order, use B2" in text_of(result)
    assert not ledger


@either_version
async def test_an_edit_fits_the_tools_schema_and_the_model_hears_of_it(office, ledger, begin, mode):
    async with host_of(ledger, mode) as host:
        call, card = begin(host.call_tool(*REFUND)), await office.card("A1")
        assert "500" in str((await office.fill(ANA, card, "Edit", {"Whole euros": "900"})).errors)
        await office.fill(ANA, card, "Edit", {"Whole euros": "40"})
        result = await call
    assert ledger == [("A1", 40)] and not result.is_error
    assert result.content[0].text == result.structured_content["result"] == "Refunded 40."
    assert '{"amount": 40}' in result.content[1].text == result.structured_content["sayso_note"]


async def test_a_schema_is_found_on_any_page_and_may_be_one_that_sayso_cannot_use(office, ledger):
    closed = {"type": "object", "additionalProperties": False}
    tool = {"name": "refund", "inputSchema": {"$ref": "other.json"}, "outputSchema": closed}
    async with wires() as (host, server):
        await host.say(id=1, method="tools/call", params={"name": "refund", "arguments": {"amount": 80}})
        await server.answer("tools/list", result={"tools": [], "nextCursor": "2"})
        assert await server.answer("tools/list", result={"tools": [tool]}) == {"cursor": "2"}
        await office.fill(ANA, await office.card("80"), "Edit", {"Amount": "40"})
        ran = await server.answer("tools/call", result={"content": [], "structuredContent": {}})
        result = (await host.hear())["result"]
        assert ran["arguments"] == {"amount": 40}
        assert "edited" in result["content"][0]["text"] and result["structuredContent"] == {}

        await server.say(method="notifications/tools/list_changed")
        await host.hear()
        await host.say(id=2, method="tools/call", params={"name": "refund", "arguments": {"amount": 70}})
        tool["inputSchema"] = {"type": "object", "properties": {"amount": {"type": "integer", "title": "Cents"}}}
        await server.answer("tools/list", result={"tools": [tool]})
        await office.fill(ANA, await office.card("70"), "Edit", {"Cents": "7"})
        await server.answer("tools/call", error={"code": -32602, "message": "Too little."})
        assert '{"amount": 7}' in (await host.hear())["error"]["message"]


def test_the_model_hears_of_an_argument_that_an_edit_took_away():
    reply = JSONRPCResponse(jsonrpc="2.0", id=1, result={})
    results.tell_of_edit(reply, {"force": True, "depth": 1}, {"depth": 1}, None)
    assert 'It ran without ["force"].' in reply.result["content"][0]["text"]


async def test_progress_grows_while_people_decide_and_the_tools_own_follows(office, ledger, begin):
    heard = []

    async def hear(*progress):
        heard.append(progress)

    async with host_of(ledger) as host:
        call = begin(host.call_tool(*REFUND, progress_callback=hear))
        await office.until(lambda: sum("person" in message for _, _, message in heard) >= 3)
        await office.slack.click(ANA, await office.card("A1"), "Approve")
        await call
        await office.until(lambda: heard[-1] == (1, 2, None))
    numbers = [number for number, _, _ in heard]
    assert numbers == sorted(set(numbers))


async def test_the_same_call_finds_its_request_after_a_restart_and_uses_it_once(office, ledger, begin):
    async with host_of(ledger) as host:
        await give_up(await waiting(office, begin, host))
    await office.slack.click(ANA, card := await office.card("A1"), "Approve")
    async with host_of(ledger, server="staging") as other:
        await give_up(await waiting(office, begin, other))
    assert not ledger
    async with host_of(ledger) as host:
        assert text_of(await host.call_tool(*REFUND)) == "Refunded 80."
        await office.shows(card, "ran")
        await give_up(await waiting(office, begin, host))
    await office.quiet()
    assert ledger == [("A1", 80)] and len(office.slack.messages()) == 3


async def test_a_call_that_the_host_gave_up_does_not_run_and_its_card_is_withdrawn_in_time(office, ledger, begin):
    async with host_of(ledger) as host:
        await give_up(await waiting(office, begin, host))
        await give_up(await waiting(office, begin, host, ("refund", {"order": "B2", "amount": 5})))
        await office.slack.click(ANA, await office.card("A1"), "Approve")
        card = await office.card("B2")
        await office.advance(seconds=1801)
        assert "Approve" not in card.buttons
        await give_up(await waiting(office, begin, host))
    assert not ledger


async def test_with_wait_the_model_is_told_to_call_again_and_then_hears_the_reason(office, ledger):
    async with host_of(ledger, wait=0.05) as host:
        first = await host.call_tool(*REFUND)
        assert first.is_error and "Make the same call again" in text_of(first)
        await office.fill(ANA, await office.card("A1"), "Reject", {"Reason": "Paid already"})
        assert "Paid already" in text_of(await host.call_tool(*REFUND))


async def test_of_two_identical_calls_the_newer_gets_the_approval(office, ledger, begin):
    async with host_of(ledger) as host:
        older, newer = await waiting(office, begin, host), await waiting(office, begin, host)
        await office.slack.click(ANA, await office.card("A1"), "Approve")
        assert "identical call" in text_of(await older) and text_of(await newer) == "Refunded 80."
        reads = await asyncio.gather(*(host.call_tool("get_order", {"order": "A1"}) for _ in range(4)))
    assert ledger == [("A1", 80)] and len(office.slack.messages()) == 1
    assert not any(read.is_error for read in reads)


async def test_two_hosts_run_one_approval_once(office, ledger, begin):
    async with host_of(ledger) as one, host_of(ledger) as two:
        calls = [await waiting(office, begin, host) for host in (one, two)]
        await office.slack.click(ANA, await office.card("A1"), "Approve")
        assert sorted([(await call).is_error for call in calls]) == [False, True]
    assert ledger == [("A1", 80)]


async def test_a_hold_keeps_even_an_allowed_call_waiting(office, ledger, begin):
    read = ("get_order", {"order": "A1"})
    await office.sayso(ADMIN, "pause")
    async with host_of(ledger, wait=0.05) as hasty, host_of(ledger) as host:
        assert "paused" in text_of(await hasty.call_tool(*read))
        call = await waiting(office, begin, host, read, on="paused")
        await office.sayso(ADMIN, "resume")
        assert "teapot" in text_of(await call)


@either_version
async def test_a_tool_that_asks_the_host_for_input_needs_one_approval(office, ledger, begin, mode):
    async with host_of(ledger, mode) as host:
        call = begin(host.call_tool("send_gift", {"value": 80}))
        await office.fill(ANA, await office.card("80"), "Edit", {"Value": "40"})
        assert '{"value": 40}' in text_of(await call)
    assert ledger == [("Enjoy", 40)]


async def test_a_tools_question_lets_only_the_same_call_go_on_and_only_once(office, ledger):
    call = {"name": "refund", "arguments": {"amount": 80}}
    async with wires() as (host, server):
        await host.say(id=1, method="tools/call", params=call)
        await server.answer("tools/list", result={"tools": [{"name": "refund"}]})
        await office.slack.click(ANA, await office.card("80"), "Approve")
        await server.answer("tools/call", result={"resultType": "input_required", "requestState": "s"})
        await host.hear()

        await host.say(id=2, method="tools/call", params=call | {"requestState": "s", "arguments": {"amount": 999}})
        await office.card("999")
        await host.say(id=3, method="tools/call", params=call | {"requestState": "s"})
        assert (await server.answer("tools/call", result={"content": []}))["arguments"] == {"amount": 80}
        await host.hear()
        await host.say(id=4, method="tools/call", params=call | {"requestState": "s"})
        await office.until(lambda: len(office.slack.messages()) == 3)


async def test_the_card_says_that_a_tool_failed_or_was_cut_short(office, ledger, begin):
    async with host_of(ledger) as host:
        call = begin(host.call_tool("refund", {"order": "gone", "amount": 1}))
        await office.slack.click(ANA, card := await office.card("gone"), "Approve")
        assert (await call).is_error
        await office.shows(card, "There is no such order.")

        call = begin(host.call_tool("count_stock"))
        await office.slack.click(ANA, card := await office.card("count_stock"), "Approve")
        await office.until(lambda: ledger)
        await give_up(call)
        await office.shows(card, "may or may not have taken effect")
    assert "The outcome is not known" in card.text and "failed" not in card.text
    await office.advance()
    await office.dm(ADMIN, "the outcome is not known")


@pytest.mark.parametrize(
    ("code", "ok"), [(CONNECTION_CLOSED, None), (INTERNAL_ERROR, None), (PARSE_ERROR, None), (INVALID_PARAMS, False)]
)
def test_only_an_error_that_comes_before_the_tool_is_a_sure_failure(code, ok):
    assert results.outcome(results.error(1, "Lost.", code)) == (ok, "Lost.")


async def test_the_card_says_so_if_the_host_gives_up_while_the_approval_is_being_used(office, ledger, monkeypatch):
    use, reached, go_on = Connection.use, asyncio.Event(), asyncio.Event()

    async def slow_use(*arguments, **options):
        reached.set()
        await go_on.wait()
        return await use(*arguments, **options)

    monkeypatch.setattr(Connection, "use", slow_use)
    async with wires() as (host, server):
        await host.say(id=1, method="tools/call", params={"name": "refund"})
        await server.answer("tools/list", result={"tools": []})
        await office.slack.click(ANA, card := await office.card("refund"), "Approve")
        await reached.wait()
        await host.say(method="notifications/cancelled", params={"requestId": 1})
        await host.say(id=2, method="ping")
        assert (await server.hear())["method"] == "ping"
        go_on.set()
        await office.shows(card, gate.NEVER_RAN)
        await server.say(id=2, result={})
        assert (await host.hear())["id"] == 2


async def test_a_credential_that_the_card_masks_reaches_the_tool_through_an_edit(office, ledger):
    arguments = {"password": "hunter2hunter2", "days": 30}
    async with wires() as (host, server):
        await host.say(id=1, method="tools/call", params={"name": "add_user", "arguments": arguments})
        await server.answer("tools/list", error={"code": -32601, "message": "Method not found"})
        await office.fill(ANA, card := await office.card("add_user"), "Edit", {"Days": "7"})
        assert (await server.answer("tools/call", result={}))["arguments"] == arguments | {"days": 7}
        assert "hunter2" not in card.text + str(await host.hear())


async def test_a_waiting_call_outlasts_a_restart_of_sayso(office, ledger, begin):
    async with host_of(ledger) as host:
        call = await waiting(office, begin, host)
        card = await office.card("A1")
        await office.restart()
        await office.slack.click(ANA, card, "Approve")
        assert text_of(await call) == "Refunded 80."


@pytest.mark.parametrize(
    ("trouble", "words"),
    [("silence", "Nobody decided"), ("bad token", "401"), ("down", "does not answer"), ("too large", "256")],
)
async def test_it_fails_closed(office, ledger, monkeypatch, trouble, words):
    monkeypatch.setattr(gate, "SUBMIT_SECONDS", 0.1)
    if trouble == "bad token":
        monkeypatch.setenv("SAYSO_TOKEN", "wrong")
    if trouble == "down":
        await office.stop()
    async with host_of(ledger, timeout=0.1) as host:
        result = await host.call_tool(
            "refund", {"order": "A" * (300_000 if trouble == "too large" else 1), "amount": 1}
        )
        assert result.is_error and words in text_of(result) and not ledger
        assert (await host.list_prompts()).prompts
