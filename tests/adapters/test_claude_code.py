"""The real Claude Code, from claude-agent-sdk, with the settings in coding-agents.md and a model on the loopback."""

import asyncio
import json
import re
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from doors import doors, ended  # noqa: F401

from sayso.sandbox import ANA

# ruff: noqa: F811

PAGE = (Path(__file__).parents[2] / "docs/engineers/coding-agents.md").read_text("utf-8")
SETTINGS, RULES = (re.search(rf"```{kind}\n(.*?)```", PAGE, re.DOTALL)[1] for kind in ("json", "toml"))
TOUCH = {"name": "Bash", "input": {"command": "touch ran"}}
QUIET = ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_TELEMETRY", "DISABLE_ERROR_REPORTING", "DISABLE_UPDATES")


class Claude:
    """Its model makes one call, and keeps what it is told of it."""

    def __init__(self, doors):
        self.doors, self.folder = doors, doors.office.folder
        self.url = self.call = self.told = None

    async def answer(self, request):
        if not request.path.endswith("/messages"):
            return web.Response(status=404)
        body = await request.json()
        parts = [part for each in body["messages"] if isinstance(each["content"], list) for part in each["content"]]
        if results := [part for part in parts if part["type"] == "tool_result"]:
            self.told = json.dumps(results[0]["content"])
        if results or not body.get("tools"):
            block, delta, stop = {"type": "text", "text": ""}, {"type": "text_delta", "text": "Done."}, "end_turn"
        else:
            block, stop = {"type": "tool_use", "id": "toolu_1", "name": self.call["name"], "input": {}}, "tool_use"
            delta = {"type": "input_json_delta", "partial_json": json.dumps(self.call["input"])}
        usage = {"input_tokens": 1, "output_tokens": 1}
        message = {"id": f"msg_{len(results)}", "role": "assistant", "model": body["model"], "content": []}
        events = {
            "message_start": {"message": message | {"type": "message", "usage": usage}},
            "content_block_start": {"index": 0, "content_block": block},
            "content_block_delta": {"index": 0, "delta": delta},
            "content_block_stop": {"index": 0},
            "message_delta": {"delta": {"stop_reason": stop}, "usage": usage},
            "message_stop": {},
        }
        text = "".join(
            f"event: {name}\ndata: {json.dumps({'type': name, **data})}\n\n" for name, data in events.items()
        )
        return web.Response(text=text, content_type="text/event-stream")

    async def start(self, *options, call=TOUCH, hook=None, **variables):
        self.call, self.told = call, None
        settings, home = json.loads(SETTINGS), self.folder / "home"
        settings["hooks"]["PreToolUse"][0]["hooks"][0].update(hook or {})
        (home / ".claude").mkdir(parents=True, exist_ok=True)
        (home / ".claude/settings.json").write_text(json.dumps(settings).replace(', "onFailure": null', ""))
        # Nothing of the user's is inherited, and whatever is meant for another host ends at the model's server.
        self.doors.environment = {name: self.doors.environment[name] for name in ("SAYSO_URL", "SAYSO_TOKEN")} | {
            **dict.fromkeys(QUIET, "1"),
            **dict.fromkeys(("HOME", "TMPDIR"), str(home)),
            **dict.fromkeys(("ANTHROPIC_BASE_URL", "HTTP_PROXY", "HTTPS_PROXY"), self.url),
            "NO_PROXY": "127.0.0.1",
            "ANTHROPIC_API_KEY": "for-the-loopback",
            "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
        }
        program = [Path(find_spec("claude_agent_sdk").origin).parent / "_bundled/claude"]
        process = await self.doors.start(
            "--print", "Go.", "--permission-mode", "default", *options, program=program, **variables
        )
        process.stdin.close()
        return process

    async def ran(self, process):
        result = await ended(process)
        assert result.status == 0 and self.told, result
        return (self.folder / "ran").exists()


@pytest.fixture
async def claude(doors):
    rules = tomllib.loads(RULES)["rules"] | {"writes": {"tool": "Write", "action": "allow"}}
    await doors.open(rules=rules)
    claude = Claude(doors)
    async with RawTestServer(claude.answer) as model:
        claude.url = f"http://127.0.0.1:{model.port}"
        yield claude


async def test_an_approved_command_runs_without_the_hosts_prompt(office, claude):
    host = await claude.start()
    card = await office.card("touch ran")
    assert not (office.folder / "ran").exists()
    await office.slack.click(ANA, card, "Approve")
    assert await claude.ran(host)


async def test_the_hosts_own_deny_rule_outranks_an_approval(office, claude):
    host = await claude.start("--disallowedTools", "Bash(touch *)")
    await office.slack.click(ANA, await office.card("touch ran"), "Approve")
    assert not await claude.ran(host)


async def test_the_reason_for_a_rejection_reaches_the_model(office, claude):
    host = await claude.start("--allowedTools", "Bash")
    await office.fill(ANA, await office.card("touch ran"), "Reject", {"Reason": "Use the staging folder"})
    assert not await claude.ran(host)
    assert "Use the staging folder" in claude.told


async def test_a_rules_allow_leaves_the_call_to_the_hosts_own_permissions(office, claude):
    write = {"name": "Write", "input": {"file_path": str(office.folder / "ran"), "content": "x"}}
    assert not await claude.ran(await claude.start(call=write))
    assert "Sayso" not in claude.told
    assert await claude.ran(await claude.start("--allowedTools", "Write", call=write))
    assert not office.slack.messages()


@pytest.mark.parametrize(
    ("hook", "variables", "told"),
    [
        ({"command": "sayso hook --timeout 1s", "onFailure": None}, {}, "in time"),
        ({"command": "sayso hook --timout 1s", "onFailure": None}, {}, "--timout"),
        ({"command": "sayso hook", "onFailure": None}, {"SAYSO_TOKEN": "wrong"}, "401"),
        ({"onFailure": None}, {"PATH": "/usr/bin:/bin"}, "not found"),
        ({"timeout": 2}, {}, "timed out"),
    ],
    ids=["silence", "a typo", "a bad token", "not installed", "the host's timeout"],
)
async def test_a_failure_blocks_a_tool_that_the_host_would_run(office, claude, hook, variables, told):
    assert not await claude.ran(await claude.start("--allowedTools", "Bash", hook=hook, **variables))
    assert told in claude.told
    await office.until(lambda: not any(card.buttons for card in office.slack.messages()))


async def test_without_its_fail_closed_option_the_host_runs_the_tool_of_a_late_hook(claude):
    assert await claude.ran(await claude.start("--allowedTools", "Bash", hook={"timeout": 1, "onFailure": None}))


async def test_a_host_that_is_stopped_leaves_no_card_open(office, claude):
    host = await claude.start()
    card = await office.card("touch ran")
    host.terminate()
    await asyncio.wait_for(host.wait(), 30)
    await office.until(lambda: not card.buttons)
