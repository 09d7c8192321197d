"""`/sayso skipped`, and the buttons of its list."""

import re
from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.inbox.skipped import NOT_FOR_YOU, OPEN, SHOW, TURN, UNBLOCK, Place, draw_skipped
from sayso.bot.slack.listeners.command_text import QUOTES
from sayso.bot.slack.listeners.commands import Subcommand
from sayso.bot.slack.listeners.replies import Replies
from sayso.storage.audit import Outcome
from sayso.workflows.base.errors import NotAllowed, SaysoError
from sayso.workflows.complaints.intake.skipped_list import SkippedList
from sayso.workflows.engine.engine import Engine

# Each button carries them, in at most 2,000 characters.
MAX_WORDS = 254
GONE = "This mail is no longer kept: it is too old, or it was erased. No case was opened."


class SkippedMail:
    def __init__(self, engine: Engine, replies: Replies, skipped: SkippedList) -> None:
        self._engine, self._replies, self._skipped = engine, replies, skipped
        self.subcommand = Subcommand("[WORDS]", "shows approvers the mail that opened no case", self._list)

    def register(self, app: AsyncApp) -> None:
        app.action(SHOW)(self.on_show)
        app.action(re.compile(f"^{TURN}:"))(self.on_turn)
        app.action(OPEN)(self.on_open)
        app.action(UNBLOCK)(self.on_unblock)

    async def on_show(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        self._replies.open(body, await self._draw(body["user"]["id"], Place()))
        await ack()

    async def on_turn(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        self._replies.later(self._redraw(body, body["actions"][0]["value"]))
        await ack()

    async def on_open(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        by, (id, at) = body["user"]["id"], body["actions"][0]["value"].split()
        outcome, case = await self._engine.write(lambda scope: self._skipped.open_case(scope, int(id), float(at), by))
        self._replies.later(self._redraw(body, body["view"]["private_metadata"]))
        if outcome is Outcome.ALREADY_DECIDED:
            self._replies.whisper(body, f"This mail is in *case {case}* already, and no second one was opened.")
        elif outcome is Outcome.INVALID:
            self._replies.whisper(body, GONE)
        await ack()

    async def on_unblock(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        by, address = body["user"]["id"], body["actions"][0]["value"]
        await self._engine.write(lambda scope: self._skipped.unblock(scope, address, by))
        self._replies.later(self._redraw(body, body["view"]["private_metadata"]))
        await ack()

    async def _list(self, by: str, text: str) -> dict[str, Any]:
        if not await self._engine.read(lambda scope: self._skipped.is_open_to(scope, by)):
            raise NotAllowed(NOT_FOR_YOU)
        if len(text) > MAX_WORDS:
            raise SaysoError(f"Look for at most {MAX_WORDS} characters, like `/sayso skipped dana@example.com`.")
        # An address may come in brackets or quotes, or at the end of a sentence.
        words = (word.strip(f"<>(),;:.?!{QUOTES}") for word in text.split())
        return await self._draw(by, Place(" ".join(filter(None, words))))

    async def _redraw(self, body: dict[str, Any], place: str) -> None:
        self._replies.update(body, await self._draw(body["user"]["id"], Place.parse(place)))

    async def _draw(self, person: str, place: Place) -> dict[str, Any]:
        return await self._engine.read(lambda scope: draw_skipped(scope, self._skipped, person, place))
