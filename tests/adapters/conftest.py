"""These tests need the frameworks, so they are collected only when this folder is named: `make test-adapters`."""

import os
import tempfile
from pathlib import Path

import pytest
from background import in_background

from sayso.sandbox import LEAD
from sayso.workflows.external.tokens import create_token

HERE = Path(__file__).parent

os.environ.update(LANGSMITH_TRACING="false", LANGCHAIN_TRACING_V2="false", OTEL_SDK_DISABLED="true")


def pytest_ignore_collect(config):
    named = (Path(argument.partition("::")[0]).resolve() for argument in config.args)
    return None if any(path.is_relative_to(HERE) for path in named) else True


@pytest.fixture
def settings():
    """More of sayso.toml. A test gives its own by parametrizing this."""
    return {}


@pytest.fixture
async def begin(office, settings, monkeypatch, tmp_path):
    """Opens the office, and starts a coroutine, or a function in a thread, as a user's process would."""
    policies = {
        "finance": {"approvers": [LEAD]},
        "default": {"max_reminders": 0, "remind_every": "1h", "expire_after": "2h"},
    }
    await office.open(policies=policies, **settings)
    token = await office.server.engine.write(lambda scope: create_token(scope.tx, "agent", [*policies], [], scope.now))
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
    """A LangChain model that makes the calls listed for its task in one turn, then repeats what the tools said.

    A call is its tool and its arguments, and may have an id. With `insists`, it makes them all a second time.
    """
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage
    from langchain_core.outputs import ChatGeneration, ChatResult

    class Scripted(BaseChatModel):
        calls: dict
        insists: bool = False
        _llm_type = property(lambda self: "scripted")

        def bind_tools(self, tools, **_):
            return self

        def _generate(self, messages, *_, **__):
            turns = sum(message.type == "ai" for message in messages)
            if turns > self.insists:
                reply = AIMessage(" | ".join(message.text for message in messages if message.type == "tool"))
            else:
                listed = enumerate(self.calls[next(m.text for m in reversed(messages) if m.type == "human")])
                calls = [
                    {"id": id[0] if id else f"c{n}", "name": tool, "args": args} for n, (tool, args, *id) in listed
                ]
                reply = AIMessage("", tool_calls=calls)
            return ChatResult(generations=[ChatGeneration(message=reply)])

    return lambda calls, **options: Scripted(calls=calls, **options)
