"""The things in a workspace, as a test sees them."""

import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Self

from sayso.sandbox import cast
from sayso.sandbox.slack.reading import Json, controls, live_targets, read, read_blocks, read_mrkdwn


@dataclass
class Person:
    id: str
    name: str
    title: str = ""
    guest: bool = False
    deleted: bool = False
    email: str | None = None
    timezone: str = "UTC"


@dataclass
class Group:
    id: str
    handle: str
    members: list[str]


class Screen:
    """Anything made of blocks. It is live: an update by the bot shows in the object that you hold."""

    blocks: list[Json]
    version: int

    @cached_property
    def text(self) -> str:
        """The words on screen, without the buttons' labels."""
        return read_blocks(self._shown())

    @property
    def buttons(self) -> list[str]:
        return [read(item["text"]) for block in self.blocks for item in controls(block) if item["type"] == "button"]

    @property
    def mentions(self) -> set[str]:
        """The ids of the people and groups that are really mentioned, not merely spelt out."""
        targets = live_targets(self._shown())
        return {t.removeprefix("@").removeprefix("!subteam^") for t in targets if t.startswith(("@", "!subteam^"))}

    @property
    def links(self) -> list[str]:
        """The URLs that can be clicked in the text."""
        return [target for target in live_targets(self._shown()) if not target.startswith(("@", "!", "#"))]

    def copy(self) -> Self:
        """This screen as it is now, as on a phone that misses later updates. Its buttons can still be clicked."""
        return copy.copy(self)

    def redraw(self, blocks: list[Json]) -> None:
        self.blocks = blocks
        self.version += 1
        vars(self).pop("text", None)

    def _shown(self) -> list[Json]:
        return self.blocks


@dataclass(eq=False, repr=False)
class Message(Screen):
    channel: str
    ts: str
    user: str
    raw_text: str
    blocks: list[Json]
    thread_ts: str | None = None
    metadata: Json | None = None
    only_for: str | None = None
    deleted: bool = False
    version: int = 0
    files: list["File"] = field(default_factory=list)

    @property
    def notification(self) -> str:
        """The top-level text. Beside blocks, only notifications and screen readers use it."""
        return read_mrkdwn(self.raw_text)

    def _shown(self) -> list[Json]:
        return self.blocks or [{"type": "mrkdwn", "text": self.raw_text}]

    def wire(self, *, with_payload: bool = True) -> Json:
        found: Json = {"type": "message", "ts": self.ts, "user": self.user, "text": self.raw_text, "team": cast.TEAM}
        if self.user == cast.BOT:
            found |= {"bot_id": cast.BOT_ID, "app_id": cast.APP}
        if self.blocks:
            found["blocks"] = self.blocks
        if self.files:
            found["files"] = [file.wire() for file in self.files]
        if self.thread_ts:
            found["thread_ts"] = self.thread_ts
        if self.metadata:
            found["metadata"] = self.metadata if with_payload else {"event_type": self.metadata["event_type"]}
        return found

    def __repr__(self) -> str:
        return f"<Message in {self.channel}: {self.text[:300]!r} {self.buttons}>"


@dataclass(eq=False)
class File:
    id: str
    name: str
    title: str
    mimetype: str
    size: int
    url: str
    content: bytes = field(default=b"", repr=False)
    # The message that shares it.
    message: Message | None = None
    deleted: bool = False

    def wire(self) -> Json:
        if self.deleted:
            return {"id": self.id, "mode": "tombstone"}
        facts = {"id": self.id, "name": self.name, "title": self.title, "mimetype": self.mimetype, "size": self.size}
        return {**facts, "mode": "hosted", "url_private": self.url, "permalink": self.url}


@dataclass(eq=False, repr=False)
class View(Screen):
    """A modal or a Home tab. `state` is what its inputs hold, and `errors` what they complain of, by block id."""

    id: str
    user: str
    spec: Json = field(default_factory=dict)
    blocks: list[Json] = field(default_factory=list)
    state: dict[str, dict[str, Json]] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    version: int = 0
    # The lowest view of its stack, if it lies on another.
    root: str | None = None

    @property
    def title(self) -> str:
        return read(self.spec["title"]) if "title" in self.spec else "Home"

    @property
    def hash(self) -> str:
        return f"{self.id}.{self.version}"

    @property
    def inputs(self) -> list[Json]:
        return [block for block in self.blocks if block["type"] == "input"]

    @property
    def fields(self) -> Json:
        """What each input holds, by its label."""
        return {read(block["label"]): shown_value(self.held(block)) for block in self.inputs}

    def held(self, block: Json) -> Json:
        return self.state.get(block["block_id"], {}).get(block["element"]["action_id"], {})

    def wire(self) -> Json:
        return {
            "private_metadata": "",
            "callback_id": "",
            **self.spec,
            "blocks": self.blocks,
            "id": self.id,
            "root_view_id": self.root or self.id,
            "hash": self.hash,
            "state": {"values": self.state},
            "team_id": cast.TEAM,
            "app_installed_team_id": cast.TEAM,
            "app_id": cast.APP,
            "bot_id": cast.BOT_ID,
        }

    def __repr__(self) -> str:
        return f"<View {self.title!r}: {self.text[:300]!r} {self.buttons}>"


def shown_value(held: Json) -> object:
    """An input's state as a person would say it: options by their labels, rich text as its words."""

    def shown(value: object) -> object:
        if isinstance(value, list):
            return [shown(item) for item in value]
        return read(value.get("text", value)) if isinstance(value, dict) else value

    return next((shown(value) for key, value in held.items() if key != "type"), None)


@dataclass
class Channel:
    """A channel or, if `person` is set, that person's direct messages with the bot."""

    id: str
    name: str
    private: bool = False
    has_bot: bool = True
    archived: bool = False
    shared: bool = False
    members: set[str] | None = None  # None is everyone
    person: str | None = None
    by_ts: dict[str, Message] = field(default_factory=dict, repr=False)
    # Oldest first, under their parent's ts. The channel's own messages are under None.
    threads: dict[str | None, list[Message]] = field(default_factory=lambda: {None: []}, repr=False)

    def admits(self, user: str) -> bool:
        return self.members is None or user in self.members


@dataclass(frozen=True)
class Surface:
    """Something that the bot sent to be shown, exactly as sent, whether or not it was accepted."""

    kind: Literal["message", "modal", "home"]
    via: str
    payload: Json


@dataclass
class Call:
    """One Web API call. `at` is on `time.monotonic()`, and `error` is None if the bot was told that it worked."""

    method: str
    args: Json
    at: float
    error: str | None = None


@dataclass(frozen=True)
class Ack:
    """How the bot answered a person's action.

    `failure` says why there was no answer in time. `errors` are a form's complaints, by label.
    """

    seconds: float = 0.0
    body: Json = field(default_factory=dict)
    failure: str | None = None
    errors: dict[str, str] = field(default_factory=dict)
    text: str = ""

    @property
    def ok(self) -> bool:
        return self.failure is None
