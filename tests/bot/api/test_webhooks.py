import asyncio
import base64

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LoopbackServer
from standardwebhooks import Webhook, WebhookVerificationError

from sayso.bot.api.destinations import is_listed
from sayso.bot.api.webhooks import AT_ONCE
from sayso.bot.settings.schema import SettingsError
from sayso.sandbox import ANA
from sayso.workflows.external.webhooks import BACKOFF

SECRET = "whsec_" + base64.b64encode(b"a made-up key for these tests only").decode()


class Receiver:
    def __init__(self, office):
        self.office, self.calls, self.status = office, [], 204
        self.release = asyncio.Event()

    async def handle(self, call):
        self.calls.append((call.path, dict(call.headers), await call.read()))
        if call.path.endswith("slow"):
            await self.release.wait()
        return web.Response(status=self.status, headers={"Location": "/hooks/elsewhere"})

    async def after(self, seconds=0):
        """Move the clock, and count the calls once no webhook is due."""
        await self.office.advance(seconds=seconds)
        await self.office.drained(lambda tx, now: tx.webhooks.due(now, 1))
        return len(self.calls)

    async def called(self, count):
        async with asyncio.timeout(10):
            while len(self.calls) < count:
                await asyncio.sleep(0.005)


@pytest.fixture
async def receiver(office, monkeypatch):
    monkeypatch.setenv("WEBHOOK_SECRET", SECRET)
    receiver, app = Receiver(office), web.Application()
    app.router.add_route("*", "/{path:.*}", receiver.handle)
    async with LoopbackServer(app) as server:
        receiver.url = str(server.make_url("/hooks"))
        await office.open(http={"webhook_prefixes": [receiver.url]})
        yield receiver
        receiver.release.set()


async def cancelled(caller, url):
    id = await caller.ask(webhook=url)
    await caller.call("DELETE", f"/requests/{id}")
    return id


async def test_a_webhook_is_signed_and_tells_of_the_final_request_alone(office, program, receiver):
    billing = await program()
    id = await billing.ask(tool="refund", args={"to": "Zoe"}, decisions=["edit"], webhook=f"{receiver.url}/a")
    assert await receiver.after() == 0
    await office.fill(ANA, await office.card("refund", button="Edit"), "Edit", {"To": "Zoë"})
    assert await receiver.after() == 1

    [(_, headers, body)] = receiver.calls
    event = Webhook(SECRET).verify(body, headers)
    assert (event["type"], event["data"]) == ("request.settled", await billing.get(id))
    assert event["data"]["answer"]["args"] == {"to": "Zoë"}
    with pytest.raises(WebhookVerificationError):
        Webhook(SECRET).verify(body.replace(b"approved", b"rejected"), headers)
    assert await receiver.after(86_400) == 1


async def test_a_webhook_is_retried_under_one_id_through_a_restart(office, program, receiver):
    receiver.status = 500
    await cancelled(await program(), receiver.url)
    assert [await receiver.after(seconds) for seconds in (0, 5, 5)] == [1, 2, 2]
    await office.restart()
    receiver.status = 200
    assert [await receiver.after(seconds) for seconds in (30, 86_400)] == [3, 3]
    assert len({headers["webhook-id"] for _, headers, _ in receiver.calls}) == 1
    assert all(Webhook(SECRET).verify(body, headers) for _, headers, body in receiver.calls)
    assert len(await office.log("deliver_webhook")) == 1


@pytest.mark.parametrize(("status", "attempts"), [(307, len(BACKOFF) + 1), (410, 1)])
async def test_no_redirect_is_followed_and_giving_up_is_logged(office, program, receiver, status, attempts):
    receiver.status = status
    await cancelled(await program(), receiver.url)
    for seconds in (0, *BACKOFF, 86_400):
        await receiver.after(seconds)
    assert [path for path, *_ in receiver.calls] == ["/hooks"] * attempts
    assert len(await office.log("abandon_webhook")) == 1


async def test_a_slow_receiver_holds_up_no_other_token(program, receiver):
    slow, quick = await program("slow"), await program("quick")
    for _ in range(AT_ONCE + 2):
        await cancelled(slow, f"{receiver.url}/slow")
    await cancelled(quick, receiver.url)
    await receiver.called(AT_ONCE + 1)
    assert sorted(path for path, *_ in receiver.calls) == ["/hooks", *["/hooks/slow"] * AT_ONCE]
    receiver.release.set()
    assert await receiver.after() == AT_ONCE + 3


async def test_nothing_goes_to_a_prefix_that_is_not_listed_now(office, program, receiver):
    billing = await program()
    assert (await billing.post(webhook=f"{receiver.url}/../admin")).fields == ["webhook"]
    id = await billing.ask(webhook=receiver.url)
    office.configure(http={"webhook_prefixes": [f"{receiver.url}/narrower"]})
    await office.restart()
    await billing.call("DELETE", f"/requests/{id}")
    assert await receiver.after() == 0


async def test_a_caller_hears_that_its_request_was_erased_and_its_url_goes_with_that(office, program, receiver):
    id = await (await program()).ask(webhook=f"{receiver.url}?customer=dana")
    await office.cli("erase", id, "--yes")
    assert await receiver.after(1) == 1
    await office.stop()
    assert b"customer=dana" not in office.stored()


@pytest.mark.parametrize("secret", ["", "whsec_c2hvcnQ=", "not base64, though it is certainly long enough"])
async def test_webhooks_without_a_good_secret_stop_start_up(office, monkeypatch, secret):
    monkeypatch.setenv("WEBHOOK_SECRET", secret)
    with pytest.raises(SettingsError, match="WEBHOOK_SECRET"):
        await office.open(http={"webhook_prefixes": [office.box.url]})


@pytest.mark.parametrize("prefix", ["https://good.example/hooks", "https://GOOD.example:443/hooks/"])
def test_a_prefix_is_not_fooled(prefix):
    for rest in ["/hooks", "/hooks/", "/hooks/a.b/c%20d?next=../x&to=a@b", ":443/hooks/a"]:
        assert is_listed(f"https://good.example{rest}", [prefix]), rest
    for rest in [
        ".evil.example/hooks",
        "@evil.example/hooks",
        ":x@evil.example/hooks",
        "\\@evil.example/hooks",
        "#@evil.example/hooks",
        ":8443/hooks",
        ":port/hooks",
        "",
        "/hooksmith",
        "/hooks/..",
        "/hooks/../admin",
        "/hooks/%2e%2E/admin",
        "/hooks/..%2fadmin",
        "/hooks/%252e%252e/admin",
        "/hooks/..;/admin",
        "/hooks/..%5cadmin",
        "/hooks/.\t./admin",
        "/hooks/a\r\nHost: evil.example",
        "/hooks/\N{FULLWIDTH FULL STOP}\N{FULLWIDTH FULL STOP}/admin",
    ]:
        assert not is_listed(f"https://good.example{rest}", [prefix]), rest
    for url in ["http://good.example/hooks", "https://me@good.example/hooks", "//good.example/hooks", "https://[", ""]:
        assert not is_listed(url, [prefix]), url
    assert not is_listed("https://good.example.evil.example", ["https://good.example"])
    assert [is_listed(f"{prefix}?team={team}", [f"{prefix}?team=a"]) for team in ("a", "b", "a&team=b")] == [1, 0, 0]


async def test_a_webhook_waits_for_a_second_policy_and_not_for_a_rules_decision(office, program, receiver):
    rules = {"reads": {"tool": "get_*", "action": "allow"}, "refunds": {"tool": "refund", "policy": "finance"}}
    office.configure(policies={"finance": {"approvers": [ANA]}}, rules=rules, http={"webhook_prefixes": [receiver.url]})
    await office.restart()
    billing = await program()
    await billing.ask(tool="get_order", webhook=receiver.url)
    id = await billing.ask(tool="refund", policy="default", webhook=receiver.url)

    await office.slack.click(ANA, await office.card("asked next"), "Approve")
    assert await receiver.after() == 1
    await office.slack.click(ANA, await office.card("First approval"), "Approve")
    assert await receiver.after() == 2

    allowed, approved = (Webhook(SECRET).verify(body, headers)["data"] for _, headers, body in receiver.calls)
    assert (allowed["decided_by"], approved["id"], approved["status"]) == ("rule:reads", id, "approved")
