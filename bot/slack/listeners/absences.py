"""The listeners for /sayso away and /sayso back."""

import asyncio
from contextlib import suppress
from datetime import time, tzinfo
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from sayso.bot.slack.blocks import escape
from sayso.bot.slack.connection.api import SlackApi, SlackError
from sayso.bot.slack.listeners.commands import Subcommand
from sayso.bot.slack.listeners.replies import private
from sayso.storage.audit import Outcome
from sayso.workflows.approvals.leaving import come_back, go_away
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.moments import moment_in_words, read_moment
from sayso.workflows.engine.engine import Engine

# Of the three that Slack gives a command.
ZONE_SECONDS = 1


class Absences:
    def __init__(self, engine: Engine, api: SlackApi) -> None:
        self._engine, self._api = engine, api
        self.subcommands = {
            "away": Subcommand("[until DAY]", "stops mentions of you, and hands your cases back", self._away),
            "back": Subcommand("", "ends your time away", self._back),
        }

    async def _away(self, by: str, text: str) -> dict[str, Any]:
        zone = await self._zone_of(by)
        return private(await self._engine.write(lambda scope: _leave(scope, by, text, zone)))

    async def _back(self, by: str, _: str) -> dict[str, Any]:
        was_away = await self._engine.write(lambda scope: come_back(scope, by))
        return private("Welcome back. You are mentioned again." if was_away else "You were not marked as away.")

    async def _zone_of(self, person: str) -> tzinfo:
        """That of their Slack profile or, if Slack does not say in time, the team's."""
        with suppress(SlackError, TimeoutError, ZoneInfoNotFoundError):
            async with asyncio.timeout(ZONE_SECONDS):
                if name := (await self._api.call("users.info", user=person))["user"].get("tz"):
                    return ZoneInfo(name)
        return self._engine.roster.working_day(None)[0]


def _leave(scope: Scope, by: str, text: str, zone: tzinfo) -> str:
    # An absence ends as its day begins.
    back = "tomorrow" if text.lower().removeprefix("for ") == "today" else text
    try:
        until = read_moment(back, scope.now, zone, time(0)) if text else None
    except SaysoError as error:
        detail = {"value": text, "reason": str(error)}
        scope.tx.audit.append("away", at=scope.now, actor=by, outcome=Outcome.INVALID, detail=detail)
        return f"Nothing was changed. {escape(str(error))}"
    count = len(go_away(scope, by, until))
    end = f"{moment_in_words(until, zone)}, or until" if until else ""
    words = f"You are away until {end}".strip() + " you type `/sayso back`."
    words += " You will not be mentioned or assigned, and may still decide."
    if count:
        words += " Your open case is" if count == 1 else f" Your {count:,} open cases are"
        words += " back in the queue."
    return words
