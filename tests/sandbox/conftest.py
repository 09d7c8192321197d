"""A sandbox, and a small real Bolt app to talk to it."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from sayso.sandbox import APP_TOKEN, BOT_TOKEN, SIGNING_SECRET, Sandbox


class Kit:
    """Short ways to write Block Kit."""

    def plain(self, text):
        return {"type": "plain_text", "text": text}

    def section(self, text, **more):
        return {"type": "section", "text": {"type": "mrkdwn", "text": text}, **more}

    def rich(self, *spans, kind="section"):
        spans = [{"type": "text", "text": span} if isinstance(span, str) else span for span in spans]
        return {"type": "rich_text", "elements": [{"type": f"rich_text_{kind}", "elements": spans}]}

    def button(self, label, **more):
        return {"type": "button", "text": self.plain(label), "action_id": label.lower(), **more}

    def actions(self, *buttons):
        return {"type": "actions", "elements": [self.button(b) if isinstance(b, str) else b for b in buttons]}

    def options(self, *labels):
        return [{"text": self.plain(label), "value": label.lower()} for label in labels]

    def input(self, label, kind="plain_text_input", *, optional=False, **more):
        element = {"type": kind, "action_id": "v", **more}
        block = {"type": "input", "block_id": label.lower(), "label": self.plain(label), "element": element}
        return block | {"optional": optional}

    def modal(self, *blocks, title="Form", **more):
        frame = {"title": self.plain(title), "submit": self.plain("Send"), "callback_id": "form"}
        return {"type": "modal", **frame, "blocks": list(blocks), **more}

    def every_input(self):
        return [
            self.input("Text", multiline=True),
            self.input("Email", "email_text_input"),
            self.input("Link", "url_text_input"),
            self.input("Amount", "number_input", is_decimal_allowed=True, max_value="100"),
            self.input("Size", "static_select", options=self.options("Small", "Large")),
            self.input("Speed", "radio_buttons", options=self.options("Slow", "Fast")),
            self.input("Colours", "multi_static_select", options=self.options("Red", "Blue")),
            self.input("Extras", "checkboxes", options=self.options("Gift wrap")),
            self.input("Day", "datepicker"),
            self.input("Hour", "timepicker"),
            self.input("Moment", "datetimepicker"),
            self.input("Owner", "users_select"),
            self.input("Rooms", "multi_channels_select"),
            self.input("Story", "rich_text_input"),
        ]


@pytest.fixture
def kit():
    return Kit()


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    # Slack's SDK would send even loopback calls through them.
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
async def box():
    async with Sandbox() as box:
        yield box


@pytest.fixture
def slack(box):
    return box.slack


@pytest.fixture
def client(box):
    return AsyncWebClient(token=BOT_TOKEN, base_url=box.api_url, retry_handlers=[])


@pytest.fixture
def refusal():
    async def error_of(call):
        with pytest.raises(SlackApiError) as caught:
            await call
        return caught.value.response["error"]

    return error_of


@asynccontextmanager
async def over_http(box, app):
    runner = web.AppRunner(app.web_app(), shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    box.slack.bot_url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    yield
    await runner.cleanup()


@asynccontextmanager
async def over_socket(box, app):
    handler = AsyncSocketModeHandler(app, APP_TOKEN, ping_interval=0.1)
    await handler.connect_async()
    await box.until(lambda: box.slack.sockets)
    yield
    await handler.close_async()
    await asyncio.sleep(0)


@pytest.fixture(params=[over_http, over_socket], ids=["http", "socket"])
async def app(request, box, client):
    """A Bolt app with no listeners yet, over each transport in turn."""
    app = AsyncApp(client=client, signing_secret=SIGNING_SECRET, process_before_response=True)
    async with request.param(box, app):
        yield app


@pytest.fixture
async def socket_app(box, client):
    app = AsyncApp(client=client, signing_secret=SIGNING_SECRET, process_before_response=True)
    async with over_socket(box, app):
        yield app
