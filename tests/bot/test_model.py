import os
import subprocess
import sys
from types import SimpleNamespace
from unittest import mock

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from pydantic_ai import Agent
from pydantic_ai.exceptions import ModelHTTPError

from sayso.bot.settings.model import build_model
from sayso.bot.settings.schema import Settings, SettingsError


def settings_with(key=None, **model):
    return Settings(
        slack={"channel": "C01", "admins": ["U01"]},
        policies={"default": {"approvers": ["U02"]}},
        model=model,
        secrets={"model_api_key": key},
    )


@pytest.fixture(autouse=True)
def empty_environment():
    with mock.patch.dict(os.environ, clear=True):
        yield


@pytest.fixture
async def provider():
    """A server that every provider's SDK is pointed at."""
    state = SimpleNamespace(calls=[], down=False)

    async def answer(request):
        state.calls.append((request.path, str(request.headers), await request.json()))
        if state.down:
            return web.json_response({"error": {"message": "down"}}, status=503)
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Sorry."}}
        return web.json_response(
            {"id": "1", "created": 1, "model": "m", "object": "chat.completion", "choices": [choice]}
        )

    app = web.Application()
    app.router.add_post("/{path:.*}", answer)
    async with TestServer(app) as server:
        state.url = str(server.make_url("/v1"))
        os.environ.update(OPENAI_BASE_URL=state.url, ANTHROPIC_BASE_URL=state.url, GOOGLE_GEMINI_BASE_URL=state.url)
        yield state


async def ask(settings):
    async with build_model(settings) as model:
        return (await Agent(model).run("Hello")).output


async def test_a_server_of_ones_own_needs_no_key_and_never_sees_openais(provider):
    os.environ["OPENAI_API_KEY"] = "for-openai-only"

    assert await ask(settings_with(name="llama3:8b", base_url=provider.url)) == "Sorry."

    [(path, headers, body)] = provider.calls
    assert (path, body["model"]) == ("/v1/chat/completions", "llama3:8b")
    assert "for-openai-only" not in headers


@pytest.mark.parametrize("name", ["own", "openai:some-model", "anthropic:some-model", "google:some-model"])
async def test_model_api_key_reaches_any_provider_in_a_single_attempt(provider, name):
    provider.down = True

    with pytest.raises(ModelHTTPError):
        await ask(settings_with("the-key", name=name, base_url=provider.url if name == "own" else None))

    [(_, headers, _)] = provider.calls
    assert "the-key" in headers


async def test_a_providers_usual_variable_works(provider):
    os.environ["OPENAI_API_KEY"] = "usual-key"
    await ask(settings_with(name="openai-chat:some-model"))
    assert "usual-key" in provider.calls[0][1]


@pytest.mark.parametrize(("name", "expected"), [("anthropic:m", "ANTHROPIC_API_KEY"), ("opnai:m", "Unknown provider")])
def test_an_unusable_model_names_the_cause(name, expected):
    with pytest.raises(SettingsError, match=expected):
        build_model(settings_with(name=name))


def test_importing_the_module_does_not_load_pydantic_ai():
    script = "import sys, sayso.bot.settings.model; print('pydantic_ai' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
