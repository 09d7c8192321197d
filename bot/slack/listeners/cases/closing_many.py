"""`/sayso close` with more than one number: what it would close, and the button that does."""

import json
import re
from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import actions, button, context, escape, fields, message, prose, section
from sayso.bot.slack.cards.content import one_line
from sayso.bot.slack.listeners.command_text import unquoted
from sayso.bot.slack.listeners.commands import Subcommand
from sayso.bot.slack.listeners.replies import Replies, private
from sayso.bot.slack.outbox.closings import cases, spelt
from sayso.storage.closings import Ranges
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.desk.closings import order_closing, preview, refusal_of
from sayso.workflows.engine.engine import Engine

CONFIRM = "close_many"
# The button carries them, in at most 2,000 characters.
MOST_PARTS = 50
_DASH = r"[-\u2010-\u2015\u2212]|\.\.|to"
_PART = re.compile(rf"#?(\d{{1,15}})(?: ?(?:{_DASH}) ?#?(\d{{1,15}}))?(?:[,;]? and |[,;] ?| |\.?$)")
_USAGE = "Give the numbers like `/sayso close 12-480` or `/sayso close 12, 15, 20-30`."


class ClosingMany:
    def __init__(self, engine: Engine, replies: Replies, one: Subcommand) -> None:
        self._engine, self._replies, self._one = engine, replies, one
        purpose = f"{one.purpose}. Admins can give many, like `12-480`"
        self.subcommands = {"close": Subcommand(one.arguments, purpose, self._close)}

    def register(self, app: AsyncApp) -> None:
        app.action(CONFIRM)(self.on_confirm)

    async def on_confirm(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        ranges, shown_at = json.loads(body["actions"][0]["value"])
        result = await self._engine.write(lambda scope: order_closing(scope, ranges, shown_at, body["user"]["id"]))
        self._replies.whisper(body, escape(result.words))
        await ack()

    async def _close(self, by: str, text: str) -> dict[str, Any]:
        if len(re.findall(r"\d+", text)) < 2:
            return await self._one.handle(by, text)
        ranges = ranges_in(text)
        if refusal := await self._engine.write(lambda scope: refusal_of(scope, ranges, by)):
            return private(refusal.words)
        return await self._engine.read(lambda scope: _draw_preview(scope, ranges))


def ranges_in(text: str) -> Ranges:
    rest = re.sub(r"^cases? ?", "", " ".join(unquoted(text).lower().split()))
    if re.search(r"(?<!\d)\d{1,3},\d{3}(?!\d)", rest):
        raise SaysoError(
            "Nothing was closed, because a comma could be read in two ways. "
            "Write a thousand as 1000, and put a space after each comma of a list."
        )
    parts: Ranges = []
    while rest:
        if not (part := _PART.match(rest)):
            raise SaysoError(f"Nothing was closed. {_USAGE}")
        first, last = int(part[1]), int(part[2] or part[1])
        if first > last:
            raise SaysoError(f"Nothing was closed, because {first}-{last} runs backwards. {_USAGE}")
        if len(parts) == MOST_PARTS:
            raise SaysoError(f"Nothing was closed. Give at most {MOST_PARTS} numbers or ranges at a time.")
        parts.append([first, last])
        rest = rest[part.end() :]
    merged: Ranges = []
    for first, last in sorted(parts):
        if merged and first <= merged[-1][1] + 1:
            merged[-1][1] = max(merged[-1][1], last)
        else:
            merged.append([first, last])
    return merged


def _draw_preview(scope: Scope, ranges: Ranges) -> dict[str, Any]:
    by_queue, ends = preview(scope, ranges)
    if not (count := by_queue.total()):
        return private(f"There is no open case among the numbers {spelt(ranges)}.")
    question = f"Close {cases(count)}?"
    lines = [(f"Case {run.case_number}", prose(one_line(run.input["text"]))) for run in ends]
    if len(by_queue) > 1:
        lines.append(("Queues", ", ".join(f"{each:,} in {queue}" for queue, each in by_queue.most_common())))
    blocks = [
        section(f"*{question}* That is every open one among the numbers {spelt(ranges)}. Nothing is closed yet."),
        fields(lines),
        context("They get no reply. Each can be reopened, but only one at a time."),
        actions(button(f"Close {cases(count)}", CONFIRM, json.dumps([ranges, scope.now]), "danger")),
    ]
    return message(question, blocks)
