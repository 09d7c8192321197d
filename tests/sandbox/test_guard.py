"""The sandbox answers its own page, and no other site."""

import aiohttp
import pytest

from sayso.sandbox import BOT_TOKEN, REVIEW, SAM

HELLO = {"do": "send", "user": SAM, "channel": REVIEW, "text": "Hello"}


@pytest.fixture
async def http(box):
    async with aiohttp.ClientSession(box.url) as session:
        yield session


async def status(request):
    async with request as response:
        return response.status


@pytest.mark.parametrize(
    "headers",
    [{"Host": "example.com"}, {"Host": "localhost.example.com"}, {"Origin": "http://example.com"}, {"Origin": "null"}],
)
async def test_a_foreign_host_or_origin_is_refused(http, slack, headers):
    assert await status(http.post("/page/act", json=HELLO, headers=headers)) == 403
    assert await status(http.get("/page/feed", headers=headers)) == 403
    assert slack.messages(REVIEW) == []


async def test_another_site_may_link_to_the_page_but_not_to_the_api(http, slack):
    linked = {"Sec-Fetch-Site": "cross-site"}
    post = {"token": BOT_TOKEN, "channel": REVIEW, "text": "Hello"}
    assert await status(http.get("/", headers=linked)) == 200
    assert await status(http.get("/api/chat.postMessage", params=post, headers=linked)) == 403
    assert await status(http.get("/api/chat.postMessage", params=post)) == 200
    assert len(slack.messages(REVIEW)) == 1


async def test_a_forwarded_port_works(http):
    own = {"Host": "localhost:8000", "Origin": "http://localhost:8000"}
    assert await status(http.post("/page/act", json=HELLO, headers=own)) == 200


@pytest.mark.parametrize(
    "body", [[], HELLO | {"user": "U0NOBODY"}, HELLO | {"channel": "C0NONE"}, HELLO | {"do": "skip", "seconds": -1}]
)
async def test_a_senseless_action_is_refused(http, body):
    assert await status(http.post("/page/act", json=body)) == 400


async def test_only_the_pages_own_files_are_served(http):
    assert await status(http.get("/static/app.js")) == 200
    for name in ("missing.js", "..%2Fpage.py", "page.py"):
        assert await status(http.get(f"/static/{name}")) == 404
