"""Starting and stopping."""

import asyncio
from urllib.parse import urlsplit

import aiohttp
import aiosmtplib
import pytest

from sayso.sandbox import Sandbox


async def test_stopping_does_not_wait_for_what_is_held_or_delayed():
    async with aiohttp.ClientSession() as http, asyncio.timeout(5):
        async with Sandbox() as box:
            box.model.hold()
            box.mailbox.hold()
            box.slack.faults.delay = 60
            smtp = {"hostname": "127.0.0.1", "port": urlsplit(box.smtp_url).port, "local_hostname": "test"}
            waiting = asyncio.gather(
                http.post(f"{box.api_url}auth.test"),
                http.post(f"{box.model_url}/chat/completions", json={"messages": []}),
                aiosmtplib.send("Hi", sender="a@example.com", recipients=["b@example.com"], **smtp),
                return_exceptions=True,
            )
            await box.until(lambda: box.slack.calls and box.model.requests and box.mailbox.mails)
        assert [isinstance(outcome, Exception) for outcome in await waiting] == [True] * 3


async def test_a_port_in_use_is_an_error(box):
    with pytest.raises(OSError, match="in use"):
        async with Sandbox(port=urlsplit(box.url).port):
            pass
