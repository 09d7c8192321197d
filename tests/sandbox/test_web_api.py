"""The Web API, through Slack's own SDK."""

import math
import time

import aiohttp
import pytest
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from sayso.sandbox import ANA, APP_TOKEN, BOT, GENERAL, GUEST, LEAD, LEADS, REVIEW, SAM


async def test_tokens_and_scopes_are_checked(box, slack, client, refusal):
    identity = await client.auth_test()
    assert identity["user_id"] == BOT and "chat:write" in identity.headers["x-oauth-scopes"].split(",")
    for token, error in {None: "not_authed", "xoxb-no": "invalid_auth", APP_TOKEN: "not_allowed_token_type"}.items():
        assert await refusal(AsyncWebClient(token=token, base_url=box.api_url).auth_test()) == error

    slack.scopes -= {"chat:write", "channels:history"}
    assert await refusal(client.chat_postMessage(channel=REVIEW, text="Hi")) == "missing_scope"
    assert await refusal(client.conversations_history(channel=REVIEW)) == "missing_scope"
    slack.revoke_token()
    assert await refusal(client.auth_test()) == "token_revoked"


async def test_a_direct_message_is_updated_by_its_own_channel_id(slack, client, refusal):
    posted = await client.chat_postMessage(channel=ANA, text="One")
    assert posted["channel"] == (await client.conversations_open(users=ANA))["channel"]["id"]
    assert await refusal(client.chat_update(channel=ANA, ts=posted["ts"], text="Two")) == "channel_not_found"
    await client.chat_update(channel=posted["channel"], ts=posted["ts"], text="Two")
    assert [m.text for m in slack.dms(ANA)] == ["Two"] and slack.dms(SAM) == []


async def test_a_broken_channel_or_message_gives_slacks_own_error(slack, client, refusal):
    ts = (await client.chat_postMessage(channel=REVIEW, text="Card"))["ts"]

    async def errors():
        return (
            await refusal(client.chat_postMessage(channel=REVIEW, text="Hi")),
            await refusal(client.chat_update(channel=REVIEW, ts=ts, text="Hi")),
        )

    slack.remove_bot(REVIEW)
    assert await errors() == ("not_in_channel", "channel_not_found")
    assert not (await client.conversations_info(channel=REVIEW))["channel"]["is_member"]
    slack.invite_bot(REVIEW)
    slack.archive(REVIEW)
    assert await errors() == ("is_archived", "is_inactive")
    slack.unarchive(REVIEW)
    slack.delete(slack.messages(REVIEW)[0])
    assert await refusal(client.chat_update(channel=REVIEW, ts=ts, text="Hi")) == "message_not_found"
    theirs = slack.say(SAM, REVIEW, "Mine")
    assert await refusal(client.chat_update(channel=REVIEW, ts=theirs.ts, text="Hi")) == "cant_update_message"


async def test_a_whisper_needs_its_reader_in_the_channel(slack, client, refusal):
    slack.add_channel("C0FEW", members=[ANA])
    await client.chat_postEphemeral(channel="C0FEW", user=ANA, text="Psst")
    assert await refusal(client.chat_postEphemeral(channel="C0FEW", user=SAM, text="Psst")) == "user_not_in_channel"
    assert [m.text for m in slack.whispers(ANA)] == ["Psst"] and slack.messages("C0FEW") == []


async def test_history_pages_newest_first_and_leaves_out_replies(box, slack, client):
    said = [slack.say(SAM, REVIEW, str(n)) for n in range(6)]
    await client.chat_postMessage(channel=REVIEW, text="Reply", thread_ts=said[3].ts)

    pages = await client.conversations_history(channel=REVIEW, oldest=said[0].ts, limit=2)
    assert [[m["text"] for m in page["messages"]] async for page in pages] == [["5", "4"], ["3", "2"], ["1"]]
    thread = await client.conversations_replies(channel=REVIEW, ts=said[3].ts)
    assert [m["text"] for m in thread["messages"]] == ["3", "Reply"]
    assert [m.text for m in slack.thread(said[3])] == ["Reply"]
    link = await client.chat_getPermalink(channel=REVIEW, message_ts=said[3].ts)
    assert link["permalink"] == f"{box.url}/archives/{REVIEW}/p{said[3].ts.replace('.', '')}"


async def test_metadata_survives_an_update_but_not_a_dot_in_its_type(slack, client):
    async def latest(**more):
        return (await client.conversations_history(channel=REVIEW, **more))["messages"][0].get("metadata")

    tag = {"event_type": "sayso_post", "event_payload": {"id": 7}}
    ts = (await client.chat_postMessage(channel=REVIEW, text="One", metadata=tag))["ts"]
    await client.chat_update(channel=REVIEW, ts=ts, text="Two")
    assert await latest(include_all_metadata=True) == tag
    assert await latest(include_all_metadata=False) == {"event_type": "sayso_post"}

    await client.chat_postMessage(channel=REVIEW, text="Three", metadata=tag | {"event_type": "sayso.post"})
    assert await latest(include_all_metadata=True) is None and len(slack.violations) == 1


async def test_people_and_groups_can_change(slack, client, refusal):
    assert (await client.usergroups_users_list(usergroup=LEADS))["users"] == [LEAD]
    slack.set_group(LEADS, [slack.add_person("U0KIM", "Kim")])
    assert (await client.usergroups_users_list(usergroup=LEADS))["users"] == ["U0KIM"]
    assert (await client.users_info(user="U0KIM"))["user"]["real_name"] == "Kim"
    assert (await client.users_info(user=GUEST))["user"]["is_restricted"]
    assert await refusal(client.users_info(user="U0NOBODY")) == "user_not_found"
    assert await refusal(client.usergroups_users_list(usergroup="S0NONE")) == "no_such_subteam"


async def test_faults_strike_in_order_and_only_a_lost_reply_takes_effect(slack, client):
    slack.faults.rate_limit("chat.postMessage", retry_after=7)
    slack.faults.server_error("chat.postMessage")
    slack.faults.lose_reply("chat.postMessage")

    with pytest.raises(SlackApiError) as limited:
        await client.chat_postMessage(channel=REVIEW, text="1")
    with pytest.raises(SlackApiError):
        await client.chat_postMessage(channel=REVIEW, text="2")
    with pytest.raises(aiohttp.ClientConnectionError):
        await client.chat_postMessage(channel=REVIEW, text="3")
    await client.chat_postMessage(channel=REVIEW, text="4")

    assert (limited.value.response.status_code, limited.value.response.headers["Retry-After"]) == (429, "7")
    assert [m.text for m in slack.messages(REVIEW)] == ["3", "4"]
    assert [call.error for call in slack.calls] == ["ratelimited", "http_500", "lost_reply", None]


async def test_a_lasting_fault_can_spare_other_channels(slack, client, refusal):
    slack.faults.error("chat.postMessage", "restricted_action", times=math.inf, channel=REVIEW)
    for _ in range(2):
        assert await refusal(client.chat_postMessage(channel=REVIEW, text="Hi")) == "restricted_action"
        await client.chat_postMessage(channel=GENERAL, text="Hi")
    slack.faults.clear()
    assert (await client.chat_postMessage(channel=REVIEW, text="Hi"))["ok"]


async def test_replies_can_be_delayed(slack, client):
    slack.faults.delay = 0.05
    await client.auth_test()
    assert time.monotonic() - slack.calls[0].at >= 0.05
