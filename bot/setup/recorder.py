"""Stands where Slack's Web API would, and keeps what it is given to show."""

import asyncio
from dataclasses import dataclass
from typing import Any

from sayso.bot.slack.connection.api import SlackApi


@dataclass(frozen=True)
class Screen:
    """A message, a modal or a Home tab."""

    name: str
    payload: dict[str, Any]


class Recorder(SlackApi):
    def __init__(self) -> None:
        self.identity = {"url": "https://example.slack.com/"}
        # Ends the name of each screen.
        self.occasion = ""
        self.screens: list[Screen] = []
        self.messages: list[dict[str, Any]] = []
        self.modal: dict[str, Any] | None = None
        self.whisper: dict[str, Any] = {}
        self.home: asyncio.Future[dict[str, Any]] = asyncio.Future()
        self._shapes: set[str] = set()

    async def call(self, method: str, **arguments: Any) -> dict[str, Any]:
        self.show(arguments.get("view", arguments))
        if method == "chat.postMessage":
            self.messages.append(arguments)
        elif method == "chat.update":
            self.messages[int(arguments["ts"])].update(arguments)
        elif method == "views.publish" and not self.home.done():
            self.home.set_result(arguments["view"])
        return {"channel": arguments.get("channel"), "ts": str(len(self.messages) - 1)}

    async def respond(self, url: str, message: dict[str, Any]) -> None:
        self.whisper = message
        self.show(message)

    def show(self, payload: dict[str, Any]) -> None:
        if "blocks" not in payload:
            return
        kind = payload.get("type")
        if kind == "modal":
            self.modal = payload
        payload = payload if kind else {"blocks": payload["blocks"]}
        if (
            shape := f"{payload.get('title', {}).get('text', '').partition(':')[0]}{_shape(payload)}"
        ) not in self._shapes:
            self._shapes.add(shape)
            name = {"modal": "modal", "home": "Home tab"}.get(str(kind), "message")
            self.screens.append(Screen(f"{name} {self.occasion}", payload))


def _shape(value: object, key: str = "") -> str:
    """All but the words, and how often a part is repeated."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{name}:{_shape(item, name)}" for name, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",".join(sorted(set(map(_shape, value)))) + "]"
    return str(value) if key in ("type", "style", "action_id") else ""
