"""Who and what is in the workspace, and what can be seen there."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from sayso.sandbox import cast
from sayso.sandbox.changes import Changes
from sayso.sandbox.slack.faults import Faults
from sayso.sandbox.slack.rates import RateLimits
from sayso.sandbox.slack.reading import Json, escape
from sayso.sandbox.slack.records import Call, Channel, File, Group, Message, Person, Surface, View


class Refusal(Exception):
    """Slack says no, with one of its error codes."""

    def __init__(self, code: str, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class Workspace:
    def __init__(self, changes: Changes, now: Callable[[], float]) -> None:
        self.changes = changes
        self.now = now
        self.url = ""
        self.scopes = set(cast.SCOPES)
        self.token_revoked = False
        self.trigger_lifetime = 3.0
        self.other_sockets = 0  # counted in `hello`, but given nothing
        self.faults = Faults()
        self.rate_limits = RateLimits(now)

        self.people = {id: Person(id, name, title, guest=id == cast.GUEST) for id, (name, title) in cast.PEOPLE.items()}
        self.groups = {cast.LEADS: Group(cast.LEADS, "leads", [cast.LEAD])}
        self.channels = {cast.REVIEW: Channel(cast.REVIEW, "review"), cast.GENERAL: Channel(cast.GENERAL, "general")}
        self.files: dict[str, File] = {}  # those that were completed, and not deleted
        self.views: dict[str, View] = {}
        self.homes: dict[str, View] = {}
        self.modals: defaultdict[str, list[View]] = defaultdict(list)  # each person's stack, bottom first

        self.calls: list[Call] = []
        self.surfaces: list[Surface] = []
        self.violations: list[str] = []
        self.edits: list[Message] = []  # a message for each time that it was posted, changed or deleted

        self._whispers: defaultdict[str, list[Message]] = defaultdict(list)
        self._serial = itertools.count(1)
        self._last_micros = 0

    # Setting the scene

    def add_person(self, id: str, name: str | None = None, *, title: str = "", guest: bool = False) -> str:
        self.people[id] = Person(id, name or id, title, guest)
        self.changes.announce()
        return id

    def add_channel(
        self,
        id: str,
        name: str | None = None,
        *,
        private: bool = False,
        has_bot: bool = True,
        members: Iterable[str] | None = None,
    ) -> str:
        inside = None if members is None else set(members)
        self.channels[id] = Channel(id, name or id.lower(), private, has_bot, members=inside)
        self.changes.announce()
        return id

    def set_group(self, id: str, members: Iterable[str], *, handle: str | None = None) -> str:
        """Create a user group, or change its members."""
        known = self.groups[id].handle if id in self.groups else id.lower()
        self.groups[id] = Group(id, handle or known, list(members))
        self.changes.announce()
        return id

    def remove_bot(self, channel: str) -> None:
        self.channels[channel].has_bot = False

    def invite_bot(self, channel: str) -> None:
        self.channels[channel].has_bot = True

    def archive(self, channel: str) -> None:
        self.channels[channel].archived = True

    def unarchive(self, channel: str) -> None:
        self.channels[channel].archived = False

    def revoke_token(self) -> None:
        self.token_revoked = True

    def restore_token(self) -> None:
        self.token_revoked = False

    def say(self, user: str, channel: str, text: str, *, thread_ts: str | None = None) -> Message:
        """A person writes a message. The bot is not told."""
        return self.add(Message(channel, self.next_ts(), user, escape(text), [], thread_ts))

    def delete(self, message: Message) -> None:
        if message.only_for:
            place = self._whispers[message.only_for]
            live = next((whisper for whisper in place if whisper.ts == message.ts), None)
        else:
            channel = self.channels[message.channel]
            place, live = channel.threads[message.thread_ts], channel.by_ts.pop(message.ts, None)
        if live:
            place.remove(live)
            live.deleted = True
            self.touch(live)

    # What people see, oldest first

    def messages(self, channel: str = cast.REVIEW) -> list[Message]:
        """A channel's messages, without thread replies and whispers."""
        return list(self.channels[channel].threads[None])

    def thread(self, parent: Message) -> list[Message]:
        """The replies to a message."""
        return list(self.channels[parent.channel].threads.get(parent.ts, []))

    def dms(self, user: str) -> list[Message]:
        return self.messages(self.dm_channel(user).id)

    def whispers(self, user: str) -> list[Message]:
        """What only this person was shown: ephemeral messages and replies to commands."""
        return list(self._whispers[user])

    def permalink(self, message: Message) -> str:
        link = f"{self.url}/archives/{message.channel}/p{message.ts.replace('.', '')}"
        return f"{link}?thread_ts={message.thread_ts}&cid={message.channel}" if message.thread_ts else link

    def calls_to(self, method: str) -> list[Call]:
        return [call for call in self.calls if call.method == method]

    # For the rest of the sandbox

    def require(self, scope: str) -> None:
        if scope not in self.scopes:
            raise Refusal("missing_scope", needed=scope, provided=",".join(sorted(self.scopes)))

    def dm_channel(self, user: str) -> Channel:
        id = f"D{user[1:]}"
        if id not in self.channels:
            self.channels[id] = Channel(id, self.people[user].name, members={user}, person=user)
        return self.channels[id]

    def next_id(self, prefix: str) -> str:
        return f"{prefix}{next(self._serial):06}"

    def next_ts(self) -> str:
        self._last_micros = max(self._last_micros + 1, int(self.now() * 1_000_000))
        return "{}.{:06}".format(*divmod(self._last_micros, 1_000_000))

    def add(self, message: Message) -> Message:
        channel = self.channels[message.channel]
        # A reply to a reply joins its thread, and a reply to nothing lands in the channel.
        parent = channel.by_ts.get(message.thread_ts or "")
        message.thread_ts = (parent.thread_ts or parent.ts) if parent else None
        if message.only_for:
            self._whispers[message.only_for].append(message)
        else:
            channel.by_ts[message.ts] = message
            channel.threads.setdefault(message.thread_ts, []).append(message)
        self.touch(message)
        return message

    def find(self, channel: str, ts: str, user: str) -> Message | None:
        """The message as it is now, if this person can still see it."""
        found = self.channels[channel].by_ts.get(ts)
        return found or next((whisper for whisper in self._whispers[user] if whisper.ts == ts), None)

    def touch(self, message: Message) -> None:
        self.edits.append(message)
        self.changes.announce()

    def breach(self, via: str, code: str, problems: list[str], details: Json | None = None) -> Refusal:
        """Note that the bot broke one of Slack's rules, and return the refusal to raise."""
        self.violations.append(f"{via}: {code}: {'; '.join(problems)}")
        self.changes.announce()
        return Refusal(code, **details or {})
