"""The Web API's look-ups: who the bot is, people, groups, channels and their history."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from sayso.sandbox import cast
from sayso.sandbox.slack.chat import is_on
from sayso.sandbox.slack.reading import Json
from sayso.sandbox.slack.records import Channel, Message, Person
from sayso.sandbox.slack.workspace import Refusal, Workspace


class Directory:
    def __init__(self, slack: Workspace) -> None:
        self._slack = slack

    def auth_test(self, args: Json) -> Json:
        team = {"url": f"{self._slack.url}/", "team": "Sayso sandbox", "team_id": cast.TEAM}
        return {**team, "user": "sayso", "user_id": cast.BOT, "bot_id": cast.BOT_ID, "is_enterprise_install": False}

    def user_info(self, args: Json) -> Json:
        id = args.get("user", "")
        person = Person(cast.BOT, "Sayso") if id == cast.BOT else self._person(id)
        names = {"real_name": person.name, "display_name": person.name}
        flags = {"deleted": person.deleted, "is_restricted": person.guest, "is_ultra_restricted": False}
        return {
            "user": {
                "id": id,
                "team_id": cast.TEAM,
                "name": person.name.lower(),
                "real_name": person.name,
                "profile": {**names, "title": person.title},
                "tz": person.timezone,
                "is_bot": id == cast.BOT,
                **flags,
            }
        }

    def list_people(self, args: Json) -> Json:
        return _slice("members", [self.user_info({"user": id})["user"] for id in (*self._slack.people, cast.BOT)], args)

    def person_by_email(self, args: Json) -> Json:
        for person in self._slack.people.values():
            if person.email and person.email.lower() == args.get("email", "").lower():
                return self.user_info({"user": person.id})
        raise Refusal("users_not_found")

    def list_groups(self, args: Json) -> Json:
        groups = self._slack.groups.values()
        return {"usergroups": [{"id": group.id, "handle": group.handle, "name": group.handle} for group in groups]}

    def list_channels(self, args: Json) -> Json:
        with_private = "private_channel" in args.get("types", "")
        listed = [
            self.channel_info({"channel": channel.id})["channel"]
            for channel in self._slack.channels.values()
            if not channel.person
            and (not channel.private or (with_private and channel.has_bot))
            and not (channel.archived and is_on(args.get("exclude_archived")))
        ]
        return _slice("channels", listed, args)

    def channel_members(self, args: Json) -> Json:
        channel = self._channel(args, "read")
        return _slice("members", [*filter(channel.admits, self._slack.people), *[cast.BOT] * channel.has_bot], args)

    def group_members(self, args: Json) -> Json:
        if not (group := self._slack.groups.get(args.get("usergroup", ""))):
            raise Refusal("no_such_subteam")
        return {"users": group.members}

    def open_conversation(self, args: Json) -> Json:
        person = self._person(args.get("users", ""))
        if person.deleted:
            raise Refusal("user_disabled")
        return {"channel": {"id": self._slack.dm_channel(person.id).id}}

    def channel_info(self, args: Json) -> Json:
        channel = self._channel(args, "read")
        return {
            "channel": {
                "id": channel.id,
                "name": channel.name,
                "is_channel": not channel.person,
                "is_im": bool(channel.person),
                "is_private": channel.private,
                "is_member": channel.has_bot,
                "is_archived": channel.archived,
                "is_ext_shared": channel.shared,
            }
        }

    def history(self, args: Json) -> Json:
        channel = self._joined(args)
        return _page(channel, _between(channel.threads[None], args)[::-1], args)

    def replies(self, args: Json) -> Json:
        channel = self._joined(args)
        if not (message := channel.by_ts.get(args.get("ts", ""))):
            raise Refusal("thread_not_found")
        # The parent comes first, whatever span of time was asked for.
        return _page(channel, [message, *_between(channel.threads.get(message.ts, []), args)], args)

    def _person(self, id: str) -> Person:
        if id not in self._slack.people:
            raise Refusal("user_not_found")
        return self._slack.people[id]

    def _channel(self, args: Json, right: str) -> Channel:
        channel = self._slack.channels.get(args.get("channel", ""))
        if not channel or (channel.private and not channel.has_bot):
            raise Refusal("channel_not_found")
        self._slack.require(f"{'im' if channel.person else 'groups' if channel.private else 'channels'}:{right}")
        return channel

    def _joined(self, args: Json) -> Channel:
        channel = self._channel(args, "history")
        if not channel.has_bot:
            raise Refusal("not_in_channel")
        return channel


def _slice(key: str, items: Sequence[object], args: Json) -> Json:
    start = int(args.get("cursor") or 0)
    end = start + (int(args.get("limit") or 0) or 100)
    return {key: items[start:end], "response_metadata": {"next_cursor": str(end) if end < len(items) else ""}}


def _between(messages: list[Message], args: Json) -> list[Message]:
    def bound(name: str, otherwise: str) -> float:
        try:
            return float(args.get(name) or otherwise)
        except ValueError:
            raise Refusal(f"invalid_ts_{name}") from None

    def when(message: Message) -> float:
        return float(message.ts)

    start, end = (bisect_left, bisect_right) if is_on(args.get("inclusive")) else (bisect_right, bisect_left)
    return messages[start(messages, bound("oldest", "0"), key=when) : end(messages, bound("latest", "inf"), key=when)]


def _page(channel: Channel, messages: list[Message], args: Json) -> Json:
    start = 0
    if cursor := args.get("cursor"):
        first = channel.by_ts.get(cursor.removeprefix("next:"))
        if first is None or first not in messages:
            raise Refusal("invalid_cursor")
        start = messages.index(first)
    end = start + min(int(args.get("limit") or 0) or 100, 999)
    page = [message.wire(with_payload=is_on(args.get("include_all_metadata"))) for message in messages[start:end]]
    for message in page:
        if replies := channel.threads.get(message["ts"]):
            message |= {"thread_ts": message["ts"], "reply_count": len(replies)}
    more = end < len(messages)
    next_cursor = f"next:{messages[end].ts}" if more else ""
    return {"messages": page, "has_more": more, "response_metadata": {"next_cursor": next_cursor}}
