"""`sayso mcp` with programs that others wrote, and the rules of docs/engineers/mcp.md."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from harness import SAYSO
from mcp import Client, StdioServerParameters

from sayso.sandbox import ANA

HERE = Path(__file__).parent
PAGE = (HERE.parents[1] / "docs/engineers/mcp.md").read_text("utf-8")
GIT_SERVER = str(Path(sys.executable).with_name("mcp-server-git"))
TIMED_OUT = -32001


def git(folder, *arguments):
    command = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.com", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@pytest.fixture
async def repository(office, begin, tmp_path, monkeypatch):
    office.configure(**tomllib.loads(re.search(r"(?s)```toml\n(.*?)```", PAGE)[1]))
    await office.restart()
    monkeypatch.setenv("SAYSO_URL", office.server.url)
    (folder := tmp_path / "repository").mkdir()
    git(folder, "init", "--initial-branch", "main")
    git(folder, "commit", "--allow-empty", "--message", "Begin")
    return str(folder)


def gated(repository):
    return ["mcp", "--name", "git", "--", GIT_SERVER, "--repository", repository]


async def test_the_git_server_is_gated_unchanged(office, begin, repository):
    async with (
        Client(StdioServerParameters(command=GIT_SERVER, args=["--repository", repository])) as direct,
        Client(StdioServerParameters(command=SAYSO, args=gated(repository), env=dict(os.environ))) as host,
    ):
        assert await host.list_tools() == await direct.list_tools()
        status = ("git_status", {"repo_path": repository})
        assert await host.call_tool(*status) == await direct.call_tool(*status)

        call = begin(host.call_tool("git_create_branch", {"repo_path": repository, "branch_name": "tmp"}))
        await office.fill(ANA, await office.card("git_create_branch"), "Edit", {"Branch Name": "fix-login"})
        assert '{"branch_name": "fix-login"}' in (await call).content[-1].text
    assert git(repository, "branch", "--format=%(refname:short)").split() == ["fix-login", "main"]


async def test_the_typescript_client_times_out_calls_again_and_is_kept_waiting(office, repository, cards):
    if not shutil.which("node") or not Path(sys.prefix, "node_modules").exists():
        pytest.skip("Node.js and npm were not there when `make test-adapters` made its environment.")
    command = ["node", HERE / "mcp_host.mjs", sys.prefix, repository, SAYSO, *gated(repository)]
    host = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)

    async def step():
        return json.loads(await asyncio.wait_for(host.stdout.readline(), 60))

    try:
        assert "git_commit" in {tool["name"] for tool in (await step())["tools"]}
        assert "On branch main" in (await step())["content"][0]["text"]
        denied = await step()
        assert denied["isError"] and "no_reset" in denied["content"][0]["text"]

        assert [await step(), await step()] == [TIMED_OUT, "still waiting"]
        [card] = await cards(1)
        await office.slack.click(ANA, card, "Approve")
        assert "Created branch 'first'" in (await step())["content"][0]["text"]

        await office.fill(ANA, await office.card("second"), "Reject", {"Reason": "One is enough"})
        rejected = await step()
        assert rejected["isError"] and "One is enough" in rejected["content"][0]["text"]
        assert await asyncio.wait_for(host.wait(), 20) == 0
    finally:
        if host.returncode is None:
            host.kill()
        await host.communicate()
    assert git(repository, "branch", "--format=%(refname:short)").split() == ["first", "main"]
