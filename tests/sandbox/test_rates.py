"""Slack's rate limits, through Slack's own SDK."""

import pytest
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from sayso.bot.slack.outbox import pacing
from sayso.sandbox import BOT_TOKEN, GENERAL, REVIEW, Sandbox
from sayso.sandbox.slack.rates import RateLimits


async def test_a_call_past_the_limit_is_refused_until_the_time_that_it_names():
    async with Sandbox(clock=lambda: 1.8e9) as box:
        client = AsyncWebClient(token=BOT_TOKEN, base_url=box.api_url, retry_handlers=[])
        box.slack.rate_limits.enforced = True
        for _ in range(3):
            await client.chat_postMessage(channel=REVIEW, text="Hi")
        with pytest.raises(SlackApiError) as caught:
            await client.chat_postMessage(channel=REVIEW, text="Too soon")
        reply = caught.value.response
        assert (reply.status_code, reply["error"], reply.headers["Retry-After"]) == (429, "ratelimited", "1")

        await client.chat_postMessage(channel=GENERAL, text="Another channel")
        await box.skip(1)
        await client.chat_postMessage(channel=REVIEW, text="In time")
        assert [message.text for message in box.slack.messages()] == ["Hi", "Hi", "Hi", "In time"]


def refusals(method, gap, channels):
    """Of 1,000 calls, so many seconds apart, to these channels in turn."""
    moments = (number * gap for number in range(1000))
    limits = RateLimits(lambda: next(moments))
    limits.enforced = True
    return sum(bool(limits.strike(method, f"C{number % channels}")) for number in range(1000))


@pytest.mark.parametrize(
    ("method", "gap", "channels"),
    [*((*pace, 1000) for pace in pacing.OVERALL.items()), *((*pace, 1) for pace in pacing.PER_CHANNEL.items())],
)
def test_the_outboxs_pace_is_within_the_limits_and_four_times_as_much_is_not(method, gap, channels):
    assert refusals(method, gap, channels) == 0 < refusals(method, gap / 4, channels)
