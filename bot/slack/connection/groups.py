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
        await asyncio.gather(*map(self._refresh, filter(self._is_due, self._due)))

    def _is_due(self, id: str) -> bool:
        # The roster goes by the time of day, so when that is set, what was just read looks stale to it.
        age = abs(self._clock.now() - self._roster.groups[id].refreshed_at)
        return self._due[id] <= self._clock.steady() or (age > REFRESH_SECONDS and id not in self.errors)

    async def _refresh(self, id: str) -> None:
        asked_at = self._clock.now()
        self._due[id] = self._clock.steady() + REFRESH_SECONDS
        try:
            reply = await self._api.call("usergroups.users.list", usergroup=id)
        except SlackError as error:
            log.warning("group_unreadable", group=id, **error.logged)
            self.errors[id] = error.code
            self._due[id] = self._clock.steady() + (error.retry_after or RETRY_SECONDS)
        else:
            self.errors.pop(id, None)
            self._roster.groups[id] = Group(frozenset(reply["users"]), asked_at)
