"""These tests need the frameworks, so they are collected only when this folder is named: `make test-adapters`."""

import os
import tempfile
from pathlib import Path

import pytest
from background import in_background

from sayso.workflows.external.tokens import create_token

HERE = Path(__file__).parent

os.environ.update(LANGSMITH_TRACING="false", LANGCHAIN_TRACING_V2="false", OTEL_SDK_DISABLED="true")


def pytest_ignore_collect(config):
    named = (Path(argument.partition("::")[0]).resolve() for argument in config.args)
    return None if any(path.is_relative_to(HERE) for path in named) else True


@pytest.fixture
async def begin(office, monkeypatch, tmp_path):
    """Opens the office, and starts a coroutine, or a function in a thread, as a user's process would."""
    await office.open(policy={"max_reminders": 0, "remind_every": "1h", "expire_after": "2h"})
    token = await office.server.engine.write(lambda scope: create_token(scope.tx, "agent", ["default"], [], scope.now))
    monkeypatch.setenv("SAYSO_URL", office.server.url)
    monkeypatch.setenv("SAYSO_TOKEN", token)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    async with in_background() as start:
        yield start


@pytest.fixture
def cards(office):
    async def exactly(count):
        def posted():
            return [message for message in office.slack.messages() if not message.thread_ts]

        await office.until(lambda: len(posted()) >= count, timeout=30)
        await office.quiet()
        assert len(posted()) == count
        return posted()

    return exactly


@pytest.fixture
def expire(office):
    async def every_open_request():
        for _ in range(2):
            await office.advance(hours=1.1)

    return every_open_request


@pytest.fixture
def scripted():
    """A LangChain model that makes the calls listed for its task in one turn, then repeats what the tools said."""
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage
    from langchain_core.outputs import ChatGeneration, ChatResult

    class Scripted(BaseChatModel):
        calls: dict
        _llm_type = property(lambda self: "scripted")

        def bind_tools(self, tools, **_):
            return self

        def _generate(self, messages, *_, **__):
            if results := [message.text for message in messages if message.type == "tool"]:
                reply = AIMessage(" | ".join(results))
            else:
                listed = enumerate(self.calls[messages[-1].text])
                reply = AIMessage("", tool_calls=[{"id": f"c{n}", "name": c[0], "args": c[1]} for n, c in listed])
            return ChatResult(generations=[ChatGeneration(message=reply)])

    return lambda calls: Scripted(calls=calls)
