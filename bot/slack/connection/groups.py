"""Keeps the members of user groups in memory, so that deciding never waits on Slack."""

import asyncio
from collections.abc import Iterable

import structlog

from sayso.bot.slack.connection.api import SlackApi, SlackError
from sayso.workflows.approvals.roster import Group, Roster
from sayso.workflows.base.clock import Clock

log = structlog.get_logger()

REFRESH_SECONDS = 120
RETRY_SECONDS = 15


class Groups:
    def __init__(self, api: SlackApi, roster: Roster, clock: Clock, ids: Iterable[str]) -> None:
        self._api, self._roster, self._clock = api, roster, clock
        roster.groups.update({id: Group() for id in ids if id.startswith("S")})
        self._due = dict.fromkeys(roster.groups, 0.0)
        # For each group that cannot be read just now, Slack's reason.
        self.errors: dict[str, str] = {}

    async def refresh(self) -> None:
        """Read again those that are due."""
        await asyncio.gather(*(self._refresh(id) for id, due in self._due.items() if due <= self._clock.now()))

    async def _refresh(self, id: str) -> None:
        asked_at = self._clock.now()
        self._due[id] = asked_at + REFRESH_SECONDS
        try:
            reply = await self._api.call("usergroups.users.list", usergroup=id)
        except SlackError as error:
            log.warning("group_unreadable", group=id, error=error.code)
            self.errors[id] = error.code
            self._due[id] = self._clock.now() + (error.retry_after or RETRY_SECONDS)
        else:
            self.errors.pop(id, None)
            self._roster.groups[id] = Group(frozenset(reply["users"]), asked_at)
