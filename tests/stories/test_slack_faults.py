"""Slack failing in every way that it is known to, and the server's health meanwhile."""

import json
import math
import sqlite3
import time
from contextlib import closing

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from sayso.bot.settings.schema import SettingsError
from sayso.bot.slack.connection import socket
from sayso.sandbox import ADMIN, ANA, LEAD, REVIEW, SAM
from sayso.workflows import RequestInput, Workflow


async def test_a_card_is_neither_lost_nor_doubled_by_429_500_and_a_lost_reply(office):
    await office.open(model=None)
    faults = office.slack.faults
    faults.rate_limit("chat.postMessage", retry_after=30)
    faults.server_error("chat.postMessage")
    faults.lose_reply("chat.postMessage")
    await office.slack.command(SAM, "/complaint", "dana@example.com Late")
    await office.until(lambda: office.slack.calls_to("chat.postMessage"))
    await office.until(lambda: office.server.slack._outbox._pacer.claim("chat.postMessage", REVIEW))
    await office.server.skip(28)
    assert len(office.slack.calls_to("chat.postMessage")) == 1
    for _ in range(4):
        await office.server.skip(3)
        await office.quiet()
    [card] = office.slack.messages()
    assert len(office.slack.calls_to("chat.postMessage")) == 3
    await office.slack.click(ANA, card, "Approve")
    await office.shows(card, "Sent.")


async def test_a_lost_reply_is_looked_up_in_direct_messages_and_threads_too(office):
    await office.open(model=None, policy={"max_reminders": 1})
    card = await office.complain()
    for _ in range(2):
        await office.quiet()
        office.slack.faults.lose_reply("chat.postMessage")
        await office.advance(hours=2)
        await office.advance(seconds=2)
    assert (len(office.slack.thread(card)), len(office.slack.dms(ADMIN))) == (1, 1)


async def test_superseded_updates_are_dropped(office):
    await office.open(model=None)
    card = await office.complain()
    office.slack.faults.server_error("chat.update", times=99)
    await office.slack.click(ANA, card, "Approve")
    await office.sent(1)
    office.slack.faults.clear()
    await office.advance(seconds=60)
    assert [call.error for call in office.slack.calls_to("chat.update")].count(None) == 1 and "Sent." in card.text


async def test_paced_posts_keep_a_second_apart(office):
    await office.open(model=None, slack={"pace": True})
    began = time.monotonic()
    for number in range(3):
        await office.slack.command(SAM, "/complaint", f"Parcel {number}")
    await office.quiet()
    times = [call.at for call in office.slack.calls_to("chat.postMessage")]
    # Counted from before the first, which a slow machine can only make longer.
    assert len(times) == 3 and all(at - began >= 0.99 * second for second, at in enumerate(times))


async def test_a_card_that_is_refused_as_too_large_falls_back_to_a_small_one(office):
    await office.open()
    office.slack.faults.error("chat.postMessage", "msg_blocks_too_long")
    draft = "A sentence of the reply. " * 200
    office.model.script(draft)
    card = await office.complain(button="Read and approve")
    await office.quiet()
    assert "".join(draft.split()) in "".join("".join(m.text for m in office.slack.thread(card)).split())


async def test_a_broken_channel_loses_nothing_shows_its_remedy_and_holds_up_no_other(office):
    def ask():
        return RequestInput(message="Elsewhere?", policy="other")

    other = office.slack.add_channel("C0OTHER", "other")
    policies = {"other": {"approvers": [ANA], "channel": other}}
    await office.open(Workflow(name="ask", edges=[("START", ask)]), model=None, policies=policies)
    office.slack.remove_bot(REVIEW)
    await office.slack.command(SAM, "/complaint", "dana@example.com Late")
    await office.run("ask")
    assert "/invite" in (await office.card("could not be shown", to=ADMIN)).text
    await office.until(lambda: office.slack.messages(other))

    status, health = await office.health()
    assert (status, health["status"]) == (200, "degraded") and "/invite" in health["problems"][0]["remedy"]
    assert "/invite" in await office.cli("list")
    assert "1 message cannot be delivered" in await office.cli("doctor", status=1)

    office.slack.invite_bot(REVIEW)
    await office.advance(seconds=60)
    await office.card("Late")
    assert await office.health() == (200, {"status": "ok", "problems": []})


async def test_an_edit_of_an_undeliverable_card_reaches_the_admins_again(office):
    await office.open(model=None, policy={"quorum": 2}, slack={"admins": [ADMIN, LEAD]})
    office.slack.remove_bot(REVIEW)
    await office.slack.command(SAM, "/complaint", "dana@example.com Late")
    await office.fill(ADMIN, await office.card(to=ADMIN), "Edit", {"Reply": "In other words."})
    await office.slack.click(LEAD, await office.card("In other words.", to=LEAD), "Approve")
    await office.sent(1)
    await office.advance(seconds=60)
    assert (await office.health())[1]["status"] == "ok"
    assert office.slack.calls_to("conversations.history") == []


async def test_a_card_follows_a_corrected_channel(office):
    await office.open(model=None, slack={"channel": "C0TYPO"})
    await office.slack.command(SAM, "/complaint", "Late")
    await office.card(to=ADMIN)
    await office.stop()
    await office.open(model=None)
    await office.card("Late")
    await office.quiet()
    assert (await office.health())[1]["status"] == "ok"


async def test_a_message_that_nobody_can_receive_is_given_up_after_three_days(office):
    await office.open(Workflow(name="w", edges=[("START", lambda: "Done")]), model=None)
    office.slack.faults.error("chat.postMessage", "user_disabled", times=math.inf, channel=SAM)
    await office.run("w")
    seen = []
    for _ in range(2):
        await office.advance(hours=48)
        seen.append((await office.health())[1]["status"])
    assert seen == ["degraded", "ok"]


async def test_a_lasting_outage_of_one_channel_shows_and_goes_to_the_admins(office):
    await office.open(model=None)
    office.slack.faults.server_error("chat.postMessage", channel=REVIEW, times=math.inf)
    await office.slack.command(SAM, "/complaint", "Late")
    await office.advance(seconds=61)
    assert "unreachable" in json.dumps(await office.health()) and not office.slack.dms(ADMIN)
    await office.advance(seconds=15 * 60)
    await office.card("could not be shown", to=ADMIN)


async def test_a_rate_limit_on_looking_one_post_up_holds_up_no_other(office):
    await office.open(model=None)
    office.slack.faults.server_error("chat.postMessage")
    office.slack.faults.rate_limit("conversations.history", retry_after=600)
    await office.slack.command(SAM, "/complaint", "First")
    await office.advance(seconds=2)
    assert office.slack.calls_to("conversations.history")
    await office.complain("Second")
    await office.advance(seconds=600)
    await office.card("First")


async def test_a_deleted_card_is_reported_and_posted_again(office):
    await office.open(model=None)
    card = await office.complain()
    await office.quiet()
    office.slack.delete(card)
    await office.advance(hours=2)
    await office.card("deleted", to=ADMIN)
    assert "deleted" in json.dumps(await office.health())
    await office.advance(seconds=60)
    again = await office.card()
    await office.slack.click(ANA, again, "Approve")
    await office.sent(1)
    assert again is not card and "Sent." in again.text


async def test_a_revoked_token_is_unhealthy_keeps_the_work_and_stops_the_next_start(office):
    await office.open(model=None)
    office.slack.revoke_token()
    await office.slack.command(SAM, "/complaint", "Late")
    await office.quiet()
    status, health = await office.health()
    assert status == 503 and "SLACK_BOT_TOKEN" in json.dumps(health)
    with pytest.raises(SettingsError, match="SLACK_BOT_TOKEN"):
        await office.restart()

    office.slack.restore_token()
    await office.restart(down_for=60)
    await office.card("Late")


@pytest.mark.parametrize("fault", ["deafen_sockets", "drop_sockets"])
async def test_a_dead_socket_is_unhealthy_until_it_is_replaced(office, monkeypatch, fault):
    monkeypatch.setattr(socket, "PING_SECONDS", 0.3)
    await office.open(model=None, socket_mode=True)

    async def status_is(wanted):
        return (await office.health())[0] == wanted

    await office.until(lambda: status_is(200))
    office.slack.faults.server_error("apps.connections.open", times=99)
    getattr(office.slack, fault)()
    await office.until(lambda: status_is(503))
    office.slack.faults.clear()
    await office.until(lambda: status_is(200), timeout=20)
    await office.complain()


async def test_slacks_request_to_reconnect_is_followed(office):
    await office.open(model=None, socket_mode=True)
    await office.slack.disconnect()
    await office.until(lambda: (office.slack.sockets_opened, office.slack.sockets) == (2, 1))
    await office.complain()


async def test_a_click_that_cannot_be_stored_is_not_acknowledged(office):
    await office.open(model=None)
    card = await office.complain()
    await office.quiet()
    office.slack.ack_limit = 10
    with closing(sqlite3.connect(office.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert not (await office.slack.click(ANA, card, "Approve")).ok
        await office.whisper(ANA, "not recorded")
    await office.sent(0)
    assert (await office.slack.click(ANA, card, "Approve")).ok
    await office.sent(1)


@pytest.mark.parametrize("socket_mode", [False, True])
async def test_an_unsigned_request_opens_no_case(office, socket_mode):
    await office.open(model=None, socket_mode=socket_mode)
    form = {"command": "/complaint", "text": "Late", "user_id": SAM}
    async with aiohttp.request("POST", f"{office.server.url}/slack/events", data=form) as response:
        assert response.status == (404 if socket_mode else 401)
    assert await office.log() == []


async def test_metrics_count_what_waits_and_what_was_decided(office):
    async def scrape():
        async with aiohttp.request("GET", f"{office.server.url}/metrics") as response:
            families = text_string_to_metric_families(await response.text())
        return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}

    await office.open(model=None)
    await office.complain("Waits")
    await office.slack.click(SAM, card := await office.complain("Goes"), "Approve")
    await scrape()
    await office.slack.click(ANA, card, "Approve")
    await office.advance(seconds=600)
    office.slack.remove_bot(REVIEW)
    await office.slack.command(SAM, "/complaint", "Cannot be shown")
    await office.quiet()
    seen = await scrape()
    assert 600 <= seen["sayso_oldest_request_age_seconds",] < 660
    assert [seen[f"sayso_{name}",] for name in ("requests_waiting", "outbox_depth", "outbox_undeliverable")] == [
        2,
        1,
        1,
    ]
    assert [seen["sayso_decisions_total", "approve", outcome] for outcome in ("accepted", "not_allowed")] == [1, 1]
    assert (seen["sayso_ack_seconds_count",], seen["sayso_ack_failures_total",]) == (5, 0)
