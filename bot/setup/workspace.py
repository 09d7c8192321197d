"""The doctor's questions to Slack. They change nothing and notify nobody."""

import asyncio
from collections.abc import Awaitable

import aiohttp
from slack_sdk.errors import SlackApiError

from sayso.bot.settings.schema import FIND_APP_TOKEN, Settings, SettingsError
from sayso.bot.setup.finding import Finding
from sayso.bot.setup.manifest import DOCTOR_SCOPES, FILES_SCOPE, scopes_for
from sayso.bot.setup.queues import shared_channels
from sayso.bot.setup.screens import examine_screens
from sayso.bot.slack.connection.api import SlackApi, SlackError
from sayso.bot.slack.connection.reasons import reasons_in, told
from sayso.bot.slack.connection.remedies import remedy_for

MOST_NAMED = 10
_GO_PRIVATE = (
    "Anyone in the workspace can read its cards, with customers' words and addresses. A private channel is safer."
)
_PASSING = {"ratelimited", "internal_error", "fatal_error", "service_unavailable"}


async def examine_workspace(settings: Settings, seconds: float) -> list[Finding]:
    findings = []
    try:
        settings.require_slack()
    except SettingsError as error:
        problems = (line.partition(". ") for line in str(error).splitlines())
        findings = [Finding("Slack secrets", False, f"{detail}.", remedy) for detail, _, remedy in problems]
    if (token := settings.secrets.slack_bot_token) is None:
        return findings
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=seconds)) as session:
        api = SlackApi(token.get_secret_value(), settings.slack.api_url, session)
        bot, *others = await _Examination(settings, api).run()
        screens = await examine_screens(api, patience=6 * seconds) if bot.ok and not findings else []
        return [*findings, bot, *others, *screens]


class _Examination:
    def __init__(self, settings: Settings, api: SlackApi) -> None:
        self._settings = settings
        self._api, self._slack = api, api.client
        self._scopes: set[str] = set()
        self._voters: dict[str, set[str]] = {}  # for each person or group that was found, the people it stands for
        self._names: dict[str, str] = {}  # of the people and channels that were found

    async def run(self) -> list[Finding]:
        policies = self._settings.policies.values()
        channels = [self._settings.slack.channel, *(policy.channel for policy in policies if policy.channel)]
        voters = [*self._settings.slack.admins, *(v for p in policies for v in (*p.approvers, *p.escalate_to))]

        bot, transport = await asyncio.gather(_ask("Bot token", self._bot()), _ask("Slack transport", self._socket()))
        if not bot.ok:  # Every other answer would only repeat this one.
            return [bot, transport]
        found = await asyncio.gather(
            *(_ask(f"Channel {id_}", self._channel(id_), channel=id_) for id_ in dict.fromkeys(channels)),
            *(
                _ask(f"Group {id_}", self._group(id_)) if id_[0] == "S" else _ask(f"Person {id_}", self._person(id_))
                for id_ in dict.fromkeys(voters)
            ),
        )
        seats = [
            await _ask(f"Approvers in {id_}", self._seats(id_), channel=id_)
            for id_ in dict.fromkeys(channels)
            if id_ in self._names and self._approvers_in(id_)
        ]
        shared = shared_channels(self._settings, self._voters, self._names)
        return [bot, transport, self._judge_scopes(), *found, *seats, *self._judge_quorums(), *shared]

    async def _bot(self) -> str:
        reply = await self._slack.auth_test()
        self._scopes = {scope.strip() for scope in reply.headers.get("x-oauth-scopes", "").split(",")}
        return f"Signed in to {reply['team']} as {reply['user']}."

    async def _socket(self) -> str:
        secrets = self._settings.secrets
        if secrets.slack_app_token is None:
            if secrets.slack_signing_secret is None:
                raise _Unfit("Slack has no way to reach Sayso.", "Set SLACK_APP_TOKEN or SLACK_SIGNING_SECRET.")
            return "HTTP. Only a request from Slack to /slack/events can prove the signing secret."
        try:
            # The address is never connected to, so no click is taken from a running server.
            await self._slack.apps_connections_open(app_token=secrets.slack_app_token.get_secret_value())
        except SlackApiError as error:
            if (code := _code(error)) is None:
                raise
            answer = told(code, reasons_in(error.response.data, None))
            raise _Unfit(f"Slack answered {answer}.", f"Replace SLACK_APP_TOKEN. {FIND_APP_TOKEN}") from None
        return "Socket Mode, and Slack accepts the app token."

    async def _channel(self, id_: str) -> str:
        channel = (await self._slack.conversations_info(channel=id_))["channel"]
        if channel.get("is_archived"):
            raise _Unfit(f"#{channel['name']} is archived.", remedy_for("is_archived", id_))
        if not channel.get("is_member"):
            raise _Unfit(f"The bot is not in #{channel['name']}.", remedy_for("not_in_channel", id_))
        shared = " Another organisation shares it, and will see every card." if channel.get("is_ext_shared") else ""
        self._names[id_] = f"#{channel['name']}"
        if not channel.get("is_private"):
            raise _Advice(f"The bot is in #{channel['name']}, which is public.{shared}", _GO_PRIVATE)
        return f"The bot is in #{channel['name']}.{shared}"

    def _approvers_in(self, channel: str) -> set[str]:
        """Admins, and those to whom a request is escalated, get a direct message instead."""
        policies = (
            p for p in self._settings.policies.values() if (p.channel or self._settings.slack.channel) == channel
        )
        return {person for policy in policies for id_ in policy.approvers for person in self._voters.get(id_, ())}

    async def _seats(self, channel: str) -> str:
        members = await self._api.list_all("conversations.members", "members", channel=channel)
        if absent := sorted(self._approvers_in(channel) - set(members)):
            names = [f"{self._names[id_]} ({id_})" if id_ in self._names else id_ for id_ in absent[:MOST_NAMED]]
            more = f" and {len(absent) - MOST_NAMED} more" if len(absent) > MOST_NAMED else ""
            detail = f"Not in {self._names[channel]}, where their cards are posted: {', '.join(names)}{more}."
            raise _Unfit(detail, "Invite them to the channel, or take them out of the approvers.")
        return f"Every approver is in {self._names[channel]}."

    async def _person(self, id_: str) -> str:
        if "users:read" not in self._scopes:  # They cannot be looked up, and are taken on trust.
            self._voters[id_] = {id_}
        person = (await self._slack.users_info(user=id_))["user"]
        name = person.get("real_name") or person["name"]
        if person.get("deleted"):
            raise _Unfit(f"{name} is deactivated.", remedy_for("user_disabled", None))
        if person.get("is_bot"):
            raise _Unfit(f"{name} is a bot.", remedy_for("cannot_dm_bot", None))
        self._voters[id_], self._names[id_] = {id_}, name
        return f"{name} is active."

    async def _group(self, id_: str) -> str:
        members = set((await self._slack.usergroups_users_list(usergroup=id_))["users"])
        if not members:
            raise _Unfit("The group is empty.", "Add people to it in Slack, or take it out of the settings.")
        self._voters[id_] = members
        return f"It has {len(members)} member{'' if len(members) == 1 else 's'}."

    def _judge_scopes(self) -> Finding:
        uploading = [email.section for email in self._settings.mailboxes().values() if email.attachments]
        needed = scopes_for(uploads=bool(uploading))
        if missing := [scope for scope in needed if scope not in self._scopes]:
            remedy = "Add them in the Slack app's settings, under OAuth & Permissions, and reinstall the app."
            is_enough = set(missing) <= set(DOCTOR_SCOPES)
            harmless = " Only the doctor uses them." if is_enough else ""
            why = f" [{uploading[-1]}] attachments needs {FILES_SCOPE}." if FILES_SCOPE in missing else ""
            return Finding("Scopes", is_enough, f"Missing: {', '.join(missing)}.{harmless}{why}", remedy)
        return Finding("Scopes", True, f"All {len(needed)} are granted.")

    def _judge_quorums(self) -> list[Finding]:
        findings = []
        for name, policy in self._settings.policies.items():
            named = {*policy.approvers, *policy.escalate_to, *self._settings.slack.admins}
            people = {person for id_ in named for person in self._voters.get(id_, ())}
            # Whoever could not be looked up has a finding already.
            if named <= self._voters.keys() and len(people) < policy.quorum:
                detail = f"It needs {policy.quorum} votes, but only {len(people)} may vote, admins included."
                findings.append(Finding(f"Policy {name}", False, detail, "Lower its quorum, or add approvers."))
        return findings


class _Unfit(Exception):
    """Slack answered, and the answer is a problem. The arguments are the detail and the remedy."""


class _Advice(Exception):
    """It works, and could be better. The arguments are the detail and the advice."""


async def _ask(subject: str, question: Awaitable[str], *, channel: str | None = None) -> Finding:
    try:
        return Finding(subject, True, await question)
    except _Unfit as unfit:
        return Finding(subject, False, *unfit.args)
    except _Advice as advice:
        return Finding(subject, True, *advice.args)
    except SlackError as error:
        return _refused(subject, error, channel)
    except SlackApiError as error:
        if code := _code(error):
            return _refused(subject, SlackError(code, reasons=reasons_in(error.response.data, None)), channel)
        return Finding(
            subject, False, "Slack gave no usable answer.", "Try again in a minute, and check slack.api_url."
        )
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        detail = f"Slack could not be reached ({type(error).__name__})."
        return Finding(subject, False, detail, "Check the network, any proxy, and slack.api_url.")


def _refused(subject: str, error: SlackError, channel: str | None) -> Finding:
    if error.code == "missing_scope":  # Whether that matters is for the finding about scopes to say.
        return Finding(subject, True, f"This could not be checked. Slack answered {error.told}.")
    return Finding(subject, False, f"Slack answered {error.told}.", remedy_for(error.code, channel))


def _code(error: SlackApiError) -> str | None:
    """Return Slack's reason, unless it gave none or one that passes by itself."""
    data = getattr(error.response, "data", None)
    code = data.get("error") if isinstance(data, dict) else None
    return code if isinstance(code, str) and code not in _PASSING else None
