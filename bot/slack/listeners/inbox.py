"""App Home, and the subcommands of /sayso that look things up."""

import re
from datetime import timedelta
from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import message
from sayso.bot.slack.connection.api import SlackApi
from sayso.bot.slack.inbox.home import Homes
from sayso.bot.slack.inbox.lists import IN_MESSAGE, PAGER, Place, draw_inbox
from sayso.bot.slack.listeners.commands import Subcommand
from sayso.bot.slack.listeners.lookups import Lookups
from sayso.bot.slack.listeners.replies import Replies
from sayso.bot.slack.listeners.reviews import Reviews
from sayso.bot.slack.listeners.skipped import SkippedMail
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.intake.skipped import kept_for
from sayso.workflows.complaints.intake.skipped_list import SkippedList
from sayso.workflows.engine.engine import Engine


class Inbox:
    def __init__(
        self, engine: Engine, api: SlackApi, replies: Replies, intake: Intake, retention: timedelta | None = None
    ) -> None:
        self._engine, self._replies = engine, replies
        self._skipped = skipped = SkippedList(intake, kept_for(retention))
        self._homes = Homes(engine, api, skipped)
        self._reviews = Reviews(engine, replies, api, self._homes)
        self.after_more = self._reviews.after_more
        self._lookups = Lookups(engine, replies, intake)
        self._skipped_mail = SkippedMail(engine, replies, skipped)
        self.subcommands = {
            "inbox": Subcommand("", "lists what waits on you, and what you submitted", self._inbox),
            **self._lookups.subcommands,
            "skipped": self._skipped_mail.subcommand,
        }

    def register(self, app: AsyncApp) -> None:
        app.event("app_home_opened")(self.on_opened)
        app.action(re.compile(f"^{PAGER}:"))(self.on_page)
        self._reviews.register(app)
        self._lookups.register(app)
        self._skipped_mail.register(app)

    async def run(self) -> None:
        """Background work, until cancelled."""
        await self._homes.run()

    async def on_opened(self, event: dict[str, Any]) -> None:
        if event.get("tab") == "home":
            self._homes.show(event["user"], Place())

    async def on_page(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        person, place = body["user"]["id"], Place.parse(body["actions"][0]["value"])
        if "view" in body:
            self._homes.show(person, place)
        else:
            self._replies.send(body, await self._message(person, place))
        await ack()

    async def _inbox(self, by: str, _: str) -> dict[str, Any]:
        return await self._message(by, Place())

    async def _message(self, person: str, place: Place) -> dict[str, Any]:
        blocks = await self._engine.read(
            lambda scope: draw_inbox(scope, self._engine.catalog, self._skipped, person, place, IN_MESSAGE)
        )
        return message("Your Sayso inbox", blocks)
