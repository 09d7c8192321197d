"""Sayso stores only Slack ids, so reviewers' names are asked of Slack. The report does not depend on the answer."""

import asyncio
from contextlib import suppress

import aiohttp

from sayso.bot.slack.blocks import mention
from sayso.bot.slack.connection.api import SlackApi, SlackError

# Half of what Slack allows in a minute.
MOST_PEOPLE = 50
WAIT_SECONDS = 1


async def names_of(people: list[str], token: str, url: str) -> dict[str, str]:
    """The names that Slack gives in time."""
    names = {}

    async def look_up(api: SlackApi, person: str) -> None:
        with suppress(SlackError):
            user = (await api.call("users.info", user=person))["user"]
            names[person] = user.get("real_name") or user["name"]

    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=WAIT_SECONDS)) as session:
        api = SlackApi(token, url, session)
        in_slack = [person for person in people if mention(person).startswith("<@")]
        await asyncio.gather(*(look_up(api, person) for person in in_slack[:MOST_PEOPLE]))
    return names
