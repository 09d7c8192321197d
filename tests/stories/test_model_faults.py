"""What people are told when a model refuses, breaks off or rambles. Each provider's own SDK reads its own errors."""

import asyncio
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from library import flow, runner_in, skip, sql, until

from sayso.sandbox import ANA, SAM
from sayso.workflows import Agent
from sayso.workflows.agents.providers import named_model


@pytest.fixture
async def provider(monkeypatch):
    """Every SDK is pointed at it. It gives its `answers` in order."""
    state = SimpleNamespace(answers=[], bodies=[])

    async def answer(request):
        state.bodies.append(await request.json())
        return state.answers.pop(0)

    app = web.Application()
    app.router.add_post("/{path:.*}", answer)
    async with TestServer(app) as server:
        state.url = str(server.make_url("/v1"))
        for name in ("OPENAI", "ANTHROPIC", "GOOGLE_GEMINI"):
            monkeypatch.setenv(f"{name}_BASE_URL", state.url)
            monkeypatch.setenv(f"{name.removesuffix('_GEMINI')}_API_KEY", "key")
        yield state


def chat(content, finish="stop", **message):
    choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": content, **message}}
    return web.json_response({"id": "1", "created": 1, "model": "m", "object": "chat.completion", "choices": [choice]})


def response(text):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    output = [{"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": content}]
    return web.json_response({"id": "r", "created_at": 1, "model": "m", "status": "completed", "output": output})


def openai(status, code=None, headers=None):
    error = {"message": "PRIVATE", "type": "invalid_request_error", "param": None, "code": code}
    return web.json_response({"error": error}, status=status, headers=headers)


def anthropic(status, type, message="PRIVATE"):
    return web.json_response({"type": "error", "error": {"type": type, "message": message}}, status=status)


def google(status, name, kind, **detail):
    details = [{"@type": f"type.googleapis.com/google.rpc.{kind}", **detail}]
    error = {"code": status, "message": "PRIVATE", "status": name, "details": details}
    return web.json_response({"error": error}, status=status)


DAILY = [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel-FreeTier"}]
HALF_A_CALL = [{"id": "1", "type": "function", "function": {"name": "pay", "arguments": '{"amount": 30}'}}]


def pay(amount: int):
    raise AssertionError("A call that was cut off ran.")


@pytest.mark.parametrize(
    ("name", "answer", "words", "degrades"),
    [
        ("openai", lambda: openai(401, "invalid_api_key"), "refuses the key", True),
        ("openai", lambda: openai(429, "insufficient_quota"), "quota is used up", True),
        ("openai", lambda: openai(404, "model_not_found"), "no such model", False),
        ("openai", lambda: openai(400, "context_length_exceeded"), "too long", False),
        ("openai", lambda: openai(405), "rejected the request", False),
        ("openai", lambda: openai(429, headers={"Retry-After": "3600"}), "rate limit", False),
        ("anthropic", lambda: anthropic(401, "authentication_error"), "refuses the key", True),
        ("anthropic", lambda: anthropic(400, "invalid_request_error", "Your credit balance is too low"), "quota", True),
        ("anthropic", lambda: anthropic(400, "invalid_request_error"), "rejected the request", False),
        ("google", lambda: google(400, "INVALID_ARGUMENT", "ErrorInfo", reason="API_KEY_INVALID"), "the key", True),
        ("google", lambda: google(429, "RESOURCE_EXHAUSTED", "QuotaFailure", violations=DAILY), "quota", True),
        ("openai-chat", lambda: chat("PRIVATE, we will refund", "content_filter"), "cut the answer off", False),
        ("openai-chat", lambda: chat(None, refusal="PRIVATE"), "refused to answer", False),
        ("openai-chat", lambda: chat("PRIVATE, we will refund", "length"), "length limit", False),
        ("openai-chat", lambda: chat(None, "length", tool_calls=HALF_A_CALL), "length limit", False),
    ],
)
async def test_an_agent_fails_at_once_and_in_our_words(tmp_path, provider, caplog, name, answer, words, degrades):
    provider.answers = [answer()]
    async with runner_in(tmp_path, flow(Agent(name="clerk", model=f"{name}:m", tools=[pay]))) as runner:
        run = await runner.start("flow", "Go")
    assert (run.status, run.output, len(provider.bodies)) == ("failed", None, 1)
    assert words in run.error and not re.search("PRIVATE|Error|{", run.error)
    [logged] = [record for record in caplog.records if getattr(record, "action", "") == "model_failed"]
    assert (logged.run, logged.remedy in run.error, logged.levelname == "ERROR") == (run.id, True, degrades)


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("openai", lambda: openai(429, "rate_limit_exceeded", {"Retry-After": "90"})),
        ("openai", lambda: openai(503, None, {"Retry-After": "90"})),
        ("google", lambda: google(429, "RESOURCE_EXHAUSTED", "RetryInfo", retryDelay="90s")),
    ],
)
async def test_the_next_attempt_waits_as_long_as_the_provider_asks(tmp_path, provider, name, answer):
    provider.answers = [answer(), openai(401)]
    async with runner_in(tmp_path, flow(Agent(name="clerk", model=f"{name}:m"))) as runner:
        started = asyncio.create_task(runner.start("flow", "Go"))
        await until(lambda: sql(tmp_path, "SELECT 1 FROM steps WHERE attempts = 1"))
        [(due_at,)] = sql(tmp_path, "SELECT due_at FROM steps WHERE attempts = 1")
        assert 80 < due_at - runner._engine.clock.now() <= 90
        await skip(runner, 90)
        await started
    assert len(provider.bodies) == 2


async def test_an_agents_output_has_no_reasoning(tmp_path, provider):
    provider.answers = [chat("They want a tag.\n</think>\n\nClose it with `</think>`.")]
    async with runner_in(tmp_path, flow(Agent(name="clerk", model="openai-chat:m"))) as runner:
        assert (await runner.start("flow", "Go")).output == "Close it with `</think>`."


async def test_openai_is_asked_to_store_nothing_and_no_other_server_gets_the_field(office, provider):
    provider.answers = [response("A draft."), response("An output.")]
    await office.open(flow(Agent(name="clerk", model="openai:own")), model={"name": "openai:m", "base_url": None})
    await office.complain()
    await office.run("flow Go")
    await office.until(lambda: len(provider.bodies) == 2)
    assert [(body["model"], body["store"]) for body in provider.bodies] == [("m", False), ("own", False)]

    for url, settings in [(provider.url, None), ("https://api.openai.com/v1", {"openai_store": False})]:
        # Built, and never called.
        async with named_model("m", base_url=url) as model:
            assert model.settings == settings


async def test_a_refused_key_goes_to_the_card_and_degrades_health_until_a_call_succeeds(office):
    await office.open()
    office.model.script(400, 401, "Back again.")
    card = await office.complain(button="Try again")
    assert "rejected the request" in card.text and (await office.health())[1]["status"] == "ok"

    await office.slack.click(ANA, card, "Try again")
    card = await office.card("refuses the key (HTTP 401)", button="Try again")
    status, health = await office.health()
    assert (status, health["status"], len(office.model.prompts)) == (200, "degraded", 2)
    assert "scripted" in health["problems"][0]["what"] and ".env" in health["problems"][0]["remedy"]

    await office.slack.click(ANA, card, "Try again")
    await office.card("Back again.")
    assert (await office.health())[1]["status"] == "ok"


async def test_a_missing_key_is_said_on_the_card_and_in_health(office, provider, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    await office.open(model={"name": "anthropic:m", "base_url": None})
    assert "ANTHROPIC_API_KEY" in (await office.complain(button="Try again")).text
    assert (await office.health())[1]["status"] == "degraded"


async def test_no_half_draft_reasoning_or_raw_error_reaches_a_card(office, provider):
    await office.open(model={"base_url": provider.url})
    faults = [
        ([chat("PRIVATE, we will refund", "content_filter")], "cut the answer off"),
        ([chat(None, refusal="PRIVATE")], "refused to answer"),
        ([chat("<think>PRIVATE, so", "length")], "length limit"),
        ([chat("PRIVATE</think>")], "only its reasoning"),
        ([chat(""), chat("")], "empty"),
    ]
    for number, (answers, words) in enumerate(faults):
        provider.answers = answers
        card = await office.complain(f"Parcel {number}", button="Try again")
        assert words in card.text and not re.search("PRIVATE|Error|Exceeded|{", card.text)

    provider.answers = [chat("PRIVATE\n</think>\n\nWe are sorry."), chat('{"reply": "Sorry."}')]
    card = await office.complain("Whole")
    assert "We are sorry." in card.text and not re.search("PRIVATE|think|Check", card.text)
    assert "not a plain reply" in (await office.complain("Wrapped")).text


async def test_an_echo_of_the_prompt_is_not_mailed(office):
    def echo(body):
        prompt = body["messages"][-1]["content"]
        feedback = re.search("<feedback .*?</feedback.*?>", prompt, re.DOTALL)[0]
        tag = re.search("<previous_draft .*?>", prompt)[0]
        return f"{tag}\nWrite to <help@example.com>.\n</previous_draft>\n{feedback}"

    await office.open()
    await office.slack.command(SAM, "/complaint", "dana@example.com Late")
    card = await office.card()
    office.model.responder = echo
    await office.fill(ANA, card, "Revise", {"Feedback": "She is a pest, so be brief"})
    card = await office.card("repeated parts of its prompt")
    await office.slack.click(ANA, card, "Approve")
    assert (await office.sent(1))[0].body.strip() == "Write to <help@example.com>."


def test_two_servers_in_one_process_may_load_their_models_at_once():
    program = """
import sys, time
from concurrent.futures import ThreadPoolExecutor
from sayso.workflows.agents.providers import named_model

pool = ThreadPoolExecutor()
first = pool.submit(named_model, "test")
while "pydantic_ai.agent" not in sys.modules:
    time.sleep(0.001)
named_model("test"), first.result()
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
