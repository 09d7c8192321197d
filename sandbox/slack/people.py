"""What people do in Slack."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from aiohttp import web

from sayso.sandbox import cast
from sayso.sandbox.changes import Changes
from sayso.sandbox.slack import forms
from sayso.sandbox.slack.api import WebApi
from sayso.sandbox.slack.chat import Chat
from sayso.sandbox.slack.files import Files
from sayso.sandbox.slack.link import Link
from sayso.sandbox.slack.reading import Json, controls, escape, options, read
from sayso.sandbox.slack.records import Ack, Message, View
from sayso.sandbox.slack.views import Views
from sayso.sandbox.slack.workspace import Refusal, Workspace

_LINKABLE = re.compile(r"(https?://[^\s|]+)|[\w.+-]+@[\w-]+(?:\.[\w-]+)+")


class Slack(Workspace):
    """A workspace with people in it.

    Each action returns the bot's `Ack`, also when there was none in time: those are kept in `unanswered`.
    Asking for a button or an input that is not there raises `LookupError`.
    """

    def __init__(self, changes: Changes, now: Callable[[], float]) -> None:
        super().__init__(changes, now)
        self.bot_url: str | None = None
        self.ack_limit = 3.0
        self.unanswered: list[Ack] = []
        self._chat = Chat(self)
        self._files = Files(self, self._chat)
        self._views = Views(self)
        self._link = Link(self)

    async def command(
        self, user: str, command: str, text: str = "", *, channel: str = cast.GENERAL, escaped: bool = False
    ) -> Ack:
        """Run a slash command. With `escaped`, the text arrives with entities and with its links in brackets."""
        self.modals[user].clear()
        text = _LINKABLE.sub(_bracketed, escape(text)) if escaped else text
        if command == "/sayso":
            # Its manifest entry has Slack say whose a name is.
            ids = {person.name.lower(): id for id, person in self.people.items()}
            text = re.sub(r"(?<!\S)@(\w+)", lambda m: f"<@{ids[n]}|{n}>" if (n := m[1].lower()) in ids else m[0], text)
        payload = {
            "command": command,
            "text": text,
            "user_id": user,
            "user_name": self.people[user].name.lower(),
            "team_id": cast.TEAM,
            "channel_id": channel,
            "channel_name": self.channels[channel].name,
            "api_app_id": cast.APP,
            "is_enterprise_install": "false",
            "trigger_id": self._views.issue_trigger(user),
            "response_url": self._chat.issue_response_url(user, channel),
        }
        ack = await self._deliver("slash_commands", payload)
        if not ack.body.get("text") and not ack.body.get("blocks"):
            return ack
        try:
            return replace(ack, text=self._chat.reply("ack", user, channel, ack.body).text)
        except Refusal as refusal:
            return self._failed(ack, refusal.code)

    async def click(
        self, user: str, screen: Message | View, label: str, *, near: str | None = None, values: Json | None = None
    ) -> Ack:
        """Click a button or a menu's option, and confirm if asked.

        Of several with that label, `near` picks the first at or below those words. `values` are entered first.
        """
        if values and isinstance(screen, View):
            forms.fill(screen, values)
        return await self.operate(user, screen, *_control(screen, label, near))

    async def operate(self, user: str, screen: Message | View, block: Json, element: Json, value: Any = None) -> Ack:
        """Press a button, or set a picker outside a form to `value`."""
        action = {"type": element["type"], "block_id": block["block_id"], "action_id": element["action_id"]}
        if element["type"] == "button":
            action |= {key: element[key] for key in ("text", "value", "style", "url") if key in element}
        elif element["type"] == "overflow":
            action["selected_option"] = value
        else:
            action |= forms.state_of(element, value)
        where: Json
        if isinstance(screen, View):
            where = {"container": {"type": "view", "view_id": screen.id}, "view": screen.wire()}
        else:
            whispered = screen.only_for is not None
            container = {"channel_id": screen.channel, "message_ts": screen.ts, "is_ephemeral": whispered}
            where = {
                "container": {"type": "message", **container},
                "channel": {"id": screen.channel, "name": self.channels[screen.channel].name},
                "response_url": self._chat.issue_response_url(user, screen.channel, screen),
                "state": {"values": {}},
                **({} if whispered else {"message": screen.wire()}),
            }
        # To reach anything outside a modal, a person has to close it.
        if isinstance(screen, Message) or screen.spec["type"] == "home":
            self.modals[user].clear()
        return await self._interact(user, "block_actions", actions=[{**action, "action_ts": self.next_ts()}], **where)

    async def modal(self, user: str, *, timeout: float = 5) -> View:
        """Wait until this person has a modal open, and return the top one."""

        def complain() -> str:
            return f"No modal opened for {user}. Whispers: {self.whispers(user)[-3:]}. Violations: {self.violations}."

        return await self.changes.until(lambda: next(reversed(self.modals[user]), None), timeout, complain)

    async def submit(self, user: str, view: View, values: Json | None = None, *, unchecked: bool = False) -> Ack:
        """Fill in a modal by label and submit it. One that has closed can be sent again, as from a second device.

        What Slack's client would refuse is not sent, unless `unchecked`; the ack then fails with `not_sent`.
        """
        if "submit" not in view.spec:
            raise LookupError(f"{view!r} has no submit button.")
        forms.fill(view, values or {})
        live = self.views[view.id]
        live.errors = {} if unchecked else forms.objections(view)
        if live.errors:
            ack = Ack(failure="not_sent")
        else:
            ack = await self._interact(user, "view_submission", view=view.wire(), response_urls=[])
            try:
                if ack.ok:
                    self._views.settle(live, ack.body)
            except Refusal as refusal:
                ack = self._failed(ack, refusal.code)
        self.changes.announce()
        labels = {block["block_id"]: read(block["label"]) for block in (*view.inputs, *live.inputs)}
        return replace(ack, errors={labels[block_id]: why for block_id, why in live.errors.items()})

    async def cancel(self, user: str, view: View, *, all_of_them: bool = False) -> Ack:
        """Close a modal without submitting it, or with `all_of_them` its whole stack."""
        cleared = all_of_them or bool(view.spec.get("clear_on_close"))
        self._views.close(self.views[view.id])
        # When a whole stack goes, Slack speaks only of its lowest view.
        view = self.views[view.root or view.id] if cleared else view
        if cleared:
            self.modals[user].clear()
        self.changes.announce()
        if not view.spec.get("notify_on_close"):
            return Ack()
        return await self._interact(user, "view_closed", view=view.wire(), is_cleared=cleared)

    async def shortcut(self, user: str, message: Message, callback_id: str) -> Ack:
        self.modals[user].clear()
        return await self._interact(
            user,
            "message_action",
            callback_id=callback_id,
            channel={"id": message.channel, "name": self.channels[message.channel].name},
            message=message.wire(),
            message_ts=message.ts,
            action_ts=self.next_ts(),
            response_url=self._chat.issue_response_url(user, message.channel),
        )

    async def open_home(self, user: str, *, timeout: float = 5) -> View:
        """Open the Home tab, and wait for the bot to publish it afresh."""
        seen = self.homes[user].version if user in self.homes else 0
        await self.visit_home(user)

        def published() -> View | None:
            return home if (home := self.homes.get(user)) and home.version > seen else None

        return await self.changes.until(published, timeout, lambda: f"No Home for {user}. {self.violations}")

    async def visit_home(self, user: str) -> Ack:
        """Open the Home tab, whatever comes of it. Unlike a click, an event that fails is sent again at once."""
        event = {"type": "app_home_opened", "user": user, "channel": self.dm_channel(user).id, "tab": "home"}
        payload = {
            "type": "event_callback",
            "team_id": cast.TEAM,
            "api_app_id": cast.APP,
            "event_id": self.next_id("Ev"),
            "event_time": int(self.now()),
            "event": {**event, "event_ts": self.next_ts()},
            "authorizations": [{"team_id": cast.TEAM, "user_id": cast.BOT, "is_bot": True}],
        }
        ack = await self._deliver("events_api", payload)
        return ack if ack.ok else await self._deliver("events_api", payload, retry=1)

    # Socket Mode

    @property
    def sockets(self) -> int:
        """How many sockets are open and not deaf."""
        return sum(not socket.deaf for socket in self._link.sockets)

    @property
    def sockets_opened(self) -> int:
        return self._link.sockets_opened

    def drop_sockets(self) -> None:
        """Cut every socket, with no closing handshake."""
        self._link.cut_sockets()

    def deafen_sockets(self) -> None:
        """The open sockets stay open, but answer no ping and deliver nothing. New ones work."""
        for socket in self._link.sockets:
            socket.deaf = True

    async def disconnect(self, reason: str = "refresh_requested") -> None:
        """Send a `disconnect` frame on every socket."""
        for socket in list(self._link.sockets):
            if not socket.deaf:
                await socket.frames.send_json({"type": "disconnect", "reason": reason})

    # For the rest of the sandbox

    def routes(self) -> list[web.RouteDef]:
        api = WebApi(self, self._chat, self._files, self._views, self._link)
        return [
            web.route("*", "/api/{method}", api.serve_method),
            web.post("/respond/{key}", api.serve_response_url),
            web.post("/upload/{ticket}", api.serve_upload_url),
            web.get("/files/{id}", self._files.serve_content),
            web.get("/socket/{ticket}", self._link.serve_socket),
        ]

    async def close(self) -> None:
        await self._link.close()

    async def _interact(self, user: str, kind: str, **rest: Any) -> Ack:
        payload = {
            "type": kind,
            "api_app_id": cast.APP,
            "team": {"id": cast.TEAM, "domain": "sandbox"},
            "enterprise": None,
            "is_enterprise_install": False,
            "user": {"id": user, "username": self.people[user].name.lower(), "team_id": cast.TEAM},
            "trigger_id": self._views.issue_trigger(user),
        }
        return await self._deliver("interactive", payload | rest)

    async def _deliver(self, kind: str, payload: Json, *, retry: int = 0) -> Ack:
        ack = await self._link.deliver(kind, payload, bot_url=self.bot_url, limit=self.ack_limit, retry=retry)
        if ack.failure:
            self.unanswered.append(ack)
        self.changes.announce()
        return ack

    def _failed(self, ack: Ack, failure: str) -> Ack:
        self.unanswered.append(replace(ack, failure=failure))
        return self.unanswered[-1]


def _bracketed(link: re.Match[str]) -> str:
    return f"<{link[0]}>" if link[1] else f"<mailto:{link[0]}|{link[0]}>"


def _control(screen: Message | View, label: str, near: str | None) -> tuple[Json, Json, Json | None]:
    blocks = screen.blocks
    if near is not None:
        blocks = blocks[next((i for i, block in enumerate(blocks) if near in read(block)), len(blocks)) :]
    found = [
        (block, element, None if choice is element else choice)
        for block in blocks
        if block["type"] != "input"
        for element in controls(block)
        for choice in ([element] if element["type"] == "button" else options(element))
        if read(choice["text"]) == label
    ]
    if not found:
        raise LookupError(f"There is no {label!r}{f' near {near!r}' if near else ''} on {screen!r}.")
    if len(found) > 1 and near is None:
        raise LookupError(f"{label!r} is on {screen!r} {len(found)} times. Pick one with near=.")
    return found[0]
