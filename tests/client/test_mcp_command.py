"""`sayso mcp` as a host starts it: its options, its child and its end."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager

import mcp_shop
import pytest
from aiohttp import test_utils, web
from harness import SAYSO

from sayso.client.commands import mcp
from sayso.client.commands.mcp.names import name_of_command, name_of_url
from sayso.sandbox import ANA

HELLO = {"protocolVersion": "2024-11-05", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}


@asynccontextmanager
async def proxy(*arguments):
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(SAYSO, "mcp", *arguments, stdin=pipe, stdout=pipe, stderr=pipe)
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        process.stdin.close()
        await process.communicate()


def line(id, method, params):
    return json.dumps({"jsonrpc": "2.0", "id": id, "method": method, "params": params})


async def ask(process, text):
    process.stdin.write(f"{text}\n".encode())
    return json.loads(await asyncio.wait_for(process.stdout.readline(), 60))


async def test_the_child_gets_all_but_the_token_and_its_end_is_the_proxys(office, sayso, begin, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", "open")
    async with proxy("--policy", "default", "--", sys.executable, mcp_shop.__file__) as process:
        assert (await ask(process, line(1, "initialize", HELLO)))["result"]["protocolVersion"] == "2024-11-05"
        process.stdin.write(b'{"jsonrpc": "2.0", "method": "notifications/initialized"}\n')
        process.stdin.write(f"not JSON\n[{line(2, 'tools/call', {'name': 'close_shop'})}]\n".encode())
        for name, value in {"SHOP_KEY": "open", "SAYSO_TOKEN": "unset"}.items():
            call = begin(ask(process, line(3, "tools/call", {"name": "get_variable", "arguments": {"name": name}})))
            await office.slack.click(ANA, await office.card(name), "Approve")
            assert (await call)["result"]["content"][0]["text"] == value

        call = begin(ask(process, line(4, "tools/call", {"name": "close_shop"})))
        await office.slack.click(ANA, card := await office.card("close_shop"), "Approve")
        assert "has ended" in (await call)["error"]["message"]
        assert await asyncio.wait_for(process.wait(), 20) == 1
        await office.shows(card, "may or may not")
        first, last = (await process.stderr.read()).decode().splitlines()
        assert "Rules know this server as mcp_shop-" in first and "The MCP server has ended" in last


async def test_at_a_url_a_gateways_timeout_is_no_failure_and_a_lost_session_is_the_end(office, sayso, begin):
    async def serve(request):
        message = await request.json()
        if message["method"] == "tools/call":
            return web.Response(status=message["params"]["arguments"]["status"])
        reply = {"jsonrpc": "2.0", "id": message["id"], "result": {}}
        return web.json_response(reply, headers={"Mcp-Session-Id": "one"})

    async def card_after(status):
        call = begin(ask(process, line(status, "tools/call", {"name": "refund", "arguments": {"status": status}})))
        await office.slack.click(ANA, card := await office.card(f"status: {status}"), "Approve")
        assert "error" in await call
        await office.shows(card, "The caller's report")
        return card.text

    app = web.Application()
    app.router.add_post("/mcp", serve)
    async with test_utils.TestServer(app) as server, proxy("--url", str(server.make_url("/mcp"))) as process:
        await ask(process, line(1, "initialize", HELLO))
        assert "The outcome is not known" in await card_after(504)
        assert "did not run" in await card_after(404)
        assert await asyncio.wait_for(process.wait(), 20) == 1
        assert "has forgotten this session" in (await process.stderr.read()).decode().splitlines()[-1]


async def test_a_signal_ends_the_child_too(sayso):
    # It answers with its process id, and ignores the end of its input.
    reply = """printf '{"jsonrpc": "2.0", "id": 1, "result": {"pid": %s}}\\n' $$"""
    async with proxy("--", "sh", "-c", f"read request; {reply}; exec sleep 60") as process:
        child = (await ask(process, line(1, "ping", {})))["result"]["pid"]
        process.terminate()
        assert await asyncio.wait_for(process.wait(), 20) == 0
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "either the server's command"),
        (["--url", "http://127.0.0.1:1", "--", "x"], "either the server's command"),
        (["uvx", "--key", "hunter2"], "Put the server's command after"),
        (["--url", "ftp://me:hunter2@127.0.0.1:1"], "Write --url like"),
        (["--header", "A: hunter2", "--", "x"], "only with --url"),
        (["--url", "http://127.0.0.1:1", "--header", "hunter2"], "Write --header like"),
        (["--url", "http://127.0.0.1:1", "--header", "A: Bearer ${EMPTY}"], "needs EMPTY"),
        (["--url", "http://127.0.0.1:1", "--header", "A: hunter2$"], "Write $$"),
        (["--url", "http://127.0.0.1:1", "--header", "A: $BROKEN"], "line break"),
        (["--name", "a*", "--", "x"], "Write --name"),
        (["--timeout", "soon", "--", "x"], "no length of time"),
        (["--", "/no/such/server", "hunter2"], "'/no/such/server' cannot be started"),
    ],
)
def test_a_mistake_names_its_remedy_and_no_credential(arguments, words, monkeypatch, capfd):
    for name, value in {"SAYSO_URL": "http://127.0.0.1:1", "SAYSO_TOKEN": "t", "EMPTY": "", "BROKEN": "a\nb"}.items():
        monkeypatch.setenv(name, value)
    with open(os.devnull) as nothing:
        monkeypatch.setattr(sys, "stdin", nothing)
        assert mcp.main(arguments) == 1
    out, err = capfd.readouterr()
    assert not out and words in err and "hunter2" not in err


def test_a_header_comes_from_the_environment(monkeypatch):
    monkeypatch.setenv("SHOP_KEY", "a:$b")
    assert mcp._header("Authorization: Bearer $SHOP_KEY") == ("Authorization", "Bearer a:$b")


def test_without_the_sdk_it_says_what_to_install(monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "sayso.client.commands.mcp.relay", None)
    monkeypatch.delattr(mcp, "relay", raising=False)
    assert mcp.main(["--", "x"]) == 1
    assert "pip install 'sayso[mcp]'" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("command", "word"),
    [
        ("uvx mcp-server-git@1.2 --repository .", "mcp-server-git"),
        ("npx -y @modelcontextprotocol/server-postgres postgres://me:hunter2@db/shop", "server-postgres"),
        ("/usr/bin/python3.12 -m shop.tools hunter2", "shop.tools"),
        ("node build/index.js", "index"),
        ("npx --token hunter2 shop", "npx"),
        ("uvx https://me:hunter2@example.com/hunter2", "uvx"),
        ("env KEY=hunter2 shop", "env"),
        ("docker run -e KEY=hunter2 shop", "docker"),
    ],
)
def test_a_commands_name_is_a_known_word_without_its_credentials(command, word):
    assert name_of_command(command.split(), "token").rpartition("-")[0] == word


def test_different_servers_get_different_names(tmp_path, monkeypatch):
    def names():
        commands = [name_of_command(["shop", which], "token") for which in ("live", "test")]
        urls = [name_of_url(f"https://example.com/{a}?key=hunter2", {"Key": b}, "token") for a in "xy" for b in "xy"]
        return {*commands, *urls}

    here = names()
    assert here == names() and len(here) == 6 and "hunter2" not in str(here)
    monkeypatch.chdir(tmp_path)
    assert len(here | names()) == 8
