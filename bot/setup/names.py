"""Finds the ids of the people, groups and channels that the settings call by a name or an address."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import aiohttp

from sayso.bot.settings.file import read_unchecked
from sayso.bot.settings.problems import quote
from sayso.bot.settings.schema import SlackSettings
from sayso.bot.slack.connection.api import SlackApi, SlackError
from sayso.workflows.base.text import visible

MOST_MATCHES = 5
_ID = re.compile("[UWSCG][A-Z0-9]*[0-9][A-Z0-9]*")


async def find_ids(config: Path | None, seconds: float) -> list[str]:
    """A line for each such name. The settings need not be usable."""
    values = read_unchecked(config)
    names = [(key, name) for key, name in _named(values) if isinstance(name, str) and not _ID.fullmatch(name)]
    if not names:
        return []
    if not (token := values["secrets"].get("slack_bot_token")):
        return ["With SLACK_BOT_TOKEN set, `sayso doctor` finds the id for a name."]
    url = str(_section(values, "slack").get("api_url", SlackSettings.model_fields["api_url"].default))
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=seconds)) as session:
        directory = _Directory(SlackApi(token, url.rstrip("/") + "/", session))
        return [visible(f"{key}: {await directory.advise(key, name)}") for key, name in names]


def _section(values: dict[str, Any], name: str) -> dict[str, Any]:
    return section if isinstance(section := values.get(name), dict) else {}


def _named(values: dict[str, Any]) -> Iterator[tuple[str, object]]:
    policies = _section(values, "policies")
    sections = {"slack": _section(values, "slack")} | {
        f"policies.{name}": _section(policies, name) for name in policies
    }
    for title, section in sections.items():
        for key in ("channel", "admins", "approvers", "escalate_to"):
            entries = section.get(key)
            yield from ((f"{title}.{key}", entry) for entry in (entries if isinstance(entries, list) else [entries]))


class _Directory:
    def __init__(self, api: SlackApi) -> None:
        self._api = api
        self._lists: dict[str, list[dict[str, Any]]] = {}

    async def advise(self, key: str, name: str) -> str:
        is_address = bool(re.fullmatch(r"[^@\s]+@[^@\s]+\.\w+", name))
        shown, wanted = f'"{name}"' if is_address else quote(name), name.strip().lstrip("@#").casefold()
        try:
            if key.endswith("channel"):
                found = await self._channels(wanted)
            elif is_address:
                found = _described([(await self._api.call("users.lookupByEmail", email=name))["user"]])
            else:
                found = await self._people(wanted, or_groups=not key.endswith("admins"))
        except SlackError as error:
            if error.code != "users_not_found":
                instead = " Write the person's name instead." if is_address and error.code == "missing_scope" else ""
                return f"{shown} could not be looked up: {error.told}.{instead}"
            found = []
        if not found:
            hint = " A private channel is found only once the bot is in it." if key.endswith("channel") else ""
            return f"Slack has no match for {shown}.{hint}"
        more = f", or one of {len(found) - MOST_MATCHES} more" if len(found) > MOST_MATCHES else ""
        return f"for {shown}, paste {' or '.join(found[:MOST_MATCHES])}{more}."

    async def _channels(self, wanted: str) -> list[str]:
        query = {"types": "public_channel,private_channel", "exclude_archived": True}
        channels = await self._list("conversations.list", "channels", **query)
        return [f'"{each["id"]}" (#{each["name"]})' for each in channels if each["name"].casefold() == wanted]

    async def _people(self, wanted: str, *, or_groups: bool) -> list[str]:
        """Those whose name it is, or failing that, whose name has each of its words."""
        everyone = await self._list("users.list", "members")
        found = _described([person for person in everyone if wanted in _names_of(person)])
        if or_groups:
            # A free plan has no groups.
            with suppress(SlackError):
                groups = await self._list("usergroups.list", "usergroups")
                groups = [each for each in groups if wanted in (each["handle"].casefold(), each["name"].casefold())]
                found += [f'"{each["id"]}" (the group @{each["handle"]})' for each in groups]
        words = set(wanted.split())
        return found or _described([p for p in everyone if words and words <= set(" ".join(_names_of(p)).split())])

    async def _list(self, method: str, key: str, **query: Any) -> list[dict[str, Any]]:
        if method not in self._lists:
            self._lists[method] = await self._api.list_all(method, key, **query)
        return self._lists[method]


def _names_of(person: dict[str, Any]) -> list[str]:
    names = (person.get("name"), person.get("real_name"), person.get("profile", {}).get("display_name"))
    return [name.casefold() for name in names if name]


def _described(people: list[dict[str, Any]]) -> list[str]:
    """Anyone can take any name, so each comes with what tells them apart."""
    described = []
    for person in people:
        if not (person.get("deleted") or person.get("is_bot")):
            guest = person.get("is_restricted") and "a guest"
            facts = (person.get("real_name"), f"@{person['name']}", person.get("profile", {}).get("title"), guest)
            described.append(f'"{person["id"]}" ({", ".join(filter(None, facts))})')
    return described
