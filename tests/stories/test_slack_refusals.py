"""What Slack says when it refuses, limits or shares, and what becomes of it."""

import json
import math

import pytest
from structlog.testing import capture_logs

from sayso.bot.setup.doctor import examine_file
from sayso.bot.slack.connection import socket
from sayso.bot.slack.connection.reasons import reasons_in
from sayso.sandbox import ADMIN, ANA, REVIEW, SAM


@pytest.fixture
def logged():
    with capture_logs() as lines:
        yield lambda action: [line for line in lines if line["event"] == action]


async def test_a_refused_card_is_explained_in_the_log_and_by_the_doctor_without_its_text(office, logged):
    await office.open(model=None)
    errors = ["invalid text 'the lid is cracked' near cracked [json-pointer:/blocks/3/elements/1]"]
    metadata = {"messages": [f"[ERROR] {errors[0]}", "[ERROR] must be less than 3001 characters"]}
    office.slack.faults.error(
        "chat.postMessage", "invalid_blocks", times=math.inf, channel=REVIEW, errors=errors, response_metadata=metadata
    )
    await office.slack.command(SAM, "/complaint", "The lid is cracked")
    await office.card(to=ADMIN)
    reasons = ["invalid text … near … [json-pointer:/blocks/3/elements/1]", "must be less than 3001 characters"]
    assert logged("post_failed")[0]["reasons"] == reasons
    [found] = [each for each in await examine_file(office.folder / "sayso.toml") if not each.ok]
    assert f"Slack said: {'; '.join(reasons)}." in found.detail


async def test_a_missing_scope_a_refused_modal_and_a_refused_whisper_are_explained(office, logged):
    office.slack.scopes.remove("usergroups:read")
    await office.open(model=None)
    assert logged("group_unreadable")[0]["reasons"] == ["needs the scope usergroups:read"]
    messages = ["[ERROR] failed to match all allowed schemas [json-pointer:/view/blocks/0]"]
    office.slack.faults.error("views.open", "invalid_arguments", response_metadata={"messages": messages})
    office.slack.faults.error("response_url", "invalid_blocks", errors=["missing text [json-pointer:/blocks/0]"])
    card = await office.complain()
    for count, (person, button) in enumerate([(SAM, "Approve"), (ANA, "Edit")], 1):
        await office.slack.click(person, card, button)
        await office.until(lambda count=count: len(logged("reply_failed")) == count)
    assert [(line["error"], *line["reasons"]) for line in logged("reply_failed")] == [
        ("invalid_blocks", "missing text [json-pointer:/blocks/0]"),
        ("invalid_arguments", "failed to match all allowed schemas [json-pointer:/view/blocks/0]"),
    ]


@pytest.mark.parametrize(
    "said",
    [
        "invalid value: Dana Müller, dana@example.com, 4111 1111",
        "invalid value \"Dana M\\u00fcller, it's dana@exa",
        "invalid value: dana mül",
        "invalid value: M\\u00fcller M%C3%BCller",
        {"message": "got `Dana`", "pointer": "/0/Dana Müller", "constraint": {"got": "Dana"}},
    ],
)
def test_a_reason_quotes_nothing_that_was_sent(said):
    sent = {"blocks": [{"type": "section", "text": "Dana Müller, it's dana@example.com, card 4111 1111"}]}
    [reason] = reasons_in({"errors": [said]}, sent)
    assert not any(part in reason.lower() for part in ("dana", "ll", "ü", "exa", "1111")), reason


async def lose_a_card_behind(office, count):
    await office.open(model=None)
    office.slack.faults.lose_reply("chat.postMessage")
    office.slack.faults.rate_limit("conversations.history", retry_after=60)
    card = await office.complain()
    for _ in range(count):
        office.slack.say(SAM, REVIEW, "Chatter")
    await office.advance(seconds=2)
    return card


def cards(office):
    return [message for message in office.slack.messages() if message.buttons]


@pytest.mark.parametrize("expires", [False, True])
async def test_a_look_up_that_gets_one_page_a_minute_goes_on_where_it_was(office, expires):
    card = await lose_a_card_behind(office, 700)
    for minute in range(4):
        office.slack.faults.spare("conversations.history")
        office.slack.faults.rate_limit("conversations.history", retry_after=60, times=math.inf)
        await office.advance(seconds=61)
        office.slack.faults.clear()
        if minute == 1:
            assert "ratelimited" in json.dumps(await office.health())
            if expires:
                office.slack.faults.error("conversations.history", "invalid_cursor")
                await office.advance(seconds=61)
    pages = [call for call in office.slack.calls_to("conversations.history") if not call.error]
    assert len(pages) == (6 if expires else 4) and cards(office) == [card]
    assert (await office.health())[1]["status"] == "ok"


async def test_a_look_up_that_gets_no_page_goes_to_the_admins_and_ends(office, logged):
    await lose_a_card_behind(office, 0)
    office.slack.faults.rate_limit("conversations.history", retry_after=60, times=math.inf)
    await office.advance(seconds=15 * 60)
    await office.card("limits the app's calls", to=ADMIN)
    await office.advance(hours=1)
    assert len(cards(office)) == 2 and logged("look_up_abandoned")


async def test_a_card_that_is_always_rate_limited_is_reported(office):
    await office.open(model=None)
    office.slack.faults.rate_limit("chat.postMessage", retry_after=60, times=math.inf)
    await office.slack.command(SAM, "/complaint", "Late")
    await office.until(lambda: office.server.engine.read(lambda s: getattr(s.tx.posts.get(1), "failing_since", None)))
    await office.server.skip(61)

    async def is_reported():
        return "ratelimited" in json.dumps(await office.health())

    await office.until(is_reported)


async def test_a_second_installation_is_noticed_and_a_hand_over_is_not(office, logged):
    async def reconnect(others):
        office.slack.other_sockets, opened = others, office.slack.sockets_opened
        await office.slack.disconnect()
        await office.until(lambda: (office.slack.sockets_opened, office.slack.sockets) == (opened + 1, 1))
        # It follows the hello on the same socket.
        assert (await office.slack.command(SAM, "/sayso", "help")).ok
        return office.server.slack.socket.strangers

    # On PostgreSQL each count first waits for replicas that are joining, as the next test shows.
    office.database, office.slack.other_sockets = None, 1
    await office.open(model=None, socket_mode=True)
    await office.until(lambda: logged("socket_shared"))
    status = (await office.health())[1]
    assert status["status"] == "degraded" and "other installation" in status["problems"][0]["remedy"]
    assert [await reconnect(others) for others in (0, 1, 0, 1, 1, 0, 2)] == [0, 0, 0, 0, 1, 0, 2]


async def test_replicas_are_not_taken_for_a_second_installation(pair, logged, monkeypatch):
    monkeypatch.setattr(socket, "JOINING_SECONDS", 0.5)
    one, other = pair
    await one.open(model=None, socket_mode=True)
    one.slack.other_sockets = 3
    await other.open(model=None, socket_mode=True)
    [line] = await one.until(lambda: logged("socket_shared"))
    assert (line["connections"], line["expected"], other.server.slack.socket.strangers) == (5, 2, 3)
