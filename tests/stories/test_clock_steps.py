"""The machine's time of day is set back, or ahead. Unlike a skip, that makes no time pass."""

import asyncio
import math
import time
from itertools import pairwise

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from sayso.bot.server.scheduler import every
from sayso.bot.settings.file import load_settings
from sayso.sandbox import ANA, LEAD, LEADS, SAM
from sayso.storage.external import WebhookRow
from sayso.storage.store import Store
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.external.requests import ask, question
from sayso.workflows.external.tokens import create_token

HOUR, DAY = 3600, 86400
EITHER_WAY = pytest.mark.parametrize("seconds", [-HOUR, 30 * DAY], ids=["back", "ahead"])


@pytest.fixture
def step(monkeypatch):
    def by(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)
        monkeypatch.setattr("slack_sdk.signature.time", time.time)

    return by


@EITHER_WAY
async def test_paced_cards_are_still_posted_and_updated(office, step, seconds):
    await office.open(model=None, slack={"pace": True})
    first = await office.complain("First")
    step(seconds)
    await office.complain("Second")
    await office.slack.click(ANA, first, "Approve")
    await office.shows(first, "Sent.")


async def test_a_jump_ahead_cuts_no_rate_limit_short(office, step):
    await office.open(model=None)
    office.slack.faults.rate_limit("chat.postMessage", retry_after=600)
    await office.slack.command(SAM, "/complaint", "Late")
    await office.until(lambda: office.server.slack._outbox._pacer.wait_for("chat.postMessage"))
    step(30 * DAY)
    assert office.server.slack._outbox._pacer.wait_for("chat.postMessage") > 500


@pytest.mark.parametrize("restart", [False, True], ids=["running", "stopped"])
async def test_what_was_due_at_once_still_is(office, step, restart):
    heard = []

    async def hear(call):
        heard.append(await call.json())
        return web.Response()

    receiver = web.Application()
    receiver.router.add_post("/", hear)
    async with TestServer(receiver) as server:
        url = str(server.make_url("/"))
        office.configure(model=None, http={"webhook_prefixes": [url]})
        with (office.folder / ".env").open("a") as secrets:
            secrets.write(f"WEBHOOK_SECRET={'A' * 32}\n")
        await office.start()
        engine, intake = office.server.engine, office.server.intake

        def queue_a_step_a_post_and_a_webhook(scope):
            create_token(scope.tx, "shop", ["default"], [], scope.now)
            request = ask(scope, question("shop", "default", "Pay?", None, None), None)
            scope.tx.webhooks.add(WebhookRow(request_id=request.id, token="shop", url=url, due_at=scope.now))
            intake.open(scope, read_complaint("Late", None))
            step(-HOUR)

        if restart:
            await office.stop()
            async with Store(database_of(office)) as store:
                await store.write(lambda tx: queue_a_step_a_post_and_a_webhook(Scope(tx, time.time(), engine.roster)))
            await office.start()
        else:
            await engine.write(queue_a_step_a_post_and_a_webhook)
        await office.card("Pay?")
        await office.card("Late")
        await office.until(lambda: heard)


def database_of(office):
    return load_settings(office.folder / "sayso.toml").database


@pytest.mark.parametrize("restart", [False, True], ids=["running", "stopped"])
async def test_a_retry_keeps_its_wait(office, step, restart):
    await office.open(model=None)
    card = await office.complain()
    await office.quiet()
    office.slack.faults.error("chat.update", "restricted_action", times=math.inf)
    await office.slack.click(ANA, card, "Approve")
    await office.sent(1)
    if restart:
        await office.stop()
    office.slack.faults.clear()
    step(-HOUR)
    if restart:
        await office.start()
    await office.advance(seconds=60)
    assert "Sent." in card.text and card.buttons == ["More"]


@EITHER_WAY
async def test_the_scheduler_keeps_its_pace(step, seconds):
    ticks = asyncio.Queue()
    async with every({lambda: ticks.put(time.monotonic()): 0.05}), asyncio.timeout(5):
        times = [await ticks.get()]
        step(seconds)
        times += [await ticks.get() for _ in range(3)]
    assert all(later - earlier >= 0.04 for earlier, later in pairwise(times))


async def test_a_job_that_fails_is_run_again():
    runs = asyncio.Queue()

    async def job():
        await runs.put(None)
        raise RuntimeError

    async with every({job: 0.001}), asyncio.timeout(5):
        await runs.get()
        await runs.get()


@EITHER_WAY
async def test_groups_and_home_are_kept_current(office, step, seconds):
    await office.open(model=None)
    home = await office.slack.open_home(ANA)
    step(seconds)
    office.slack.set_group(LEADS, [SAM])
    card = await office.complain()
    await office.advance(seconds=6)
    await office.until(lambda: "Case 1" in home.text)
    await office.slack.click(LEAD, card, "Approve")
    await office.whisper(LEAD, "not an approver")
    await office.slack.click(SAM, card, "Approve")
    await office.sent(1)


async def test_a_group_that_cannot_be_read_lasts_no_longer_for_a_step_back(office, step):
    await office.open(model=None)
    card = await office.complain()
    office.slack.faults.server_error("usergroups.users.list", times=math.inf)
    step(-HOUR)
    await office.advance(seconds=16 * 60)
    await office.slack.click(LEAD, card, "Approve")
    await office.whisper(LEAD, "could not be checked")


async def test_the_mailbox_is_still_polled(office, account, mail, step):
    await account.open()
    await office.server.mail.polled()
    step(-HOUR)
    await account.deliver(mail("One"))
    assert await account.cases() == [(1, "One")]
