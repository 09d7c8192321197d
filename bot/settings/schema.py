"""Everything that an operator can set."""

import os
import re
from collections.abc import Collection, Iterator
from datetime import timedelta
from pathlib import Path
from typing import Self

from pydantic import ConfigDict, Field, SecretStr, ValidationInfo, field_validator, model_validator

from sayso.bot.settings.embeddings import EmbeddingsSettings, finder_for
from sayso.bot.settings.fields import File, Section, WebUrl, from_folder
from sayso.bot.settings.mail import EmailSettings as EmailSettings
from sayso.bot.settings.mail import MicrosoftSettings, complete, mailbox_misfits
from sayso.bot.settings.mcp import McpSettings, missing_servers, server_misfits, token_variable
from sayso.bot.settings.problems import SettingsError as SettingsError
from sayso.bot.settings.problems import quote, suggest
from sayso.bot.settings.queues import ComplaintSettings, QueueSettings, missing_policies, name_misfits
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.storage.urls import POSTGRES_SCHEMES
from sayso.workflows.agents.servers import ToolServer
from sayso.workflows.approvals.policies import Duration, Policy
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.addresses import Team
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.intake.limits import Limits
from sayso.workflows.complaints.precedents.keeping import Precedents
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.sources.knowledge import Knowledge
from sayso.workflows.complaints.sources.library import Library
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.tools.rules import Rule

FIND_CHANNEL = "A channel's id, such as C0123ABCD, is at the bottom of the window that opens when you click its name."
FIND_PERSON = "A person's id, such as U0123ABCD, is in their profile, under More > Copy member ID."
FIND_GROUP = "A user group's id, such as S0123ABCD, is on the group's page, under More > Copy group ID."
FIND_BOT_TOKEN = "It starts with xoxb- and is in the Slack app's settings, under OAuth & Permissions."
FIND_APP_TOKEN = (
    "It starts with xapp- and is made in the Slack app's settings, under Basic Information > App-Level Tokens, "
    "with the scope connections:write."
)


class HttpSettings(Section):
    host: str = Field(default="127.0.0.1", min_length=1)
    port: int = Field(default=3000, ge=0, le=65535)
    webhook_prefixes: list[WebUrl] = Field(default=[])
    calls_per_minute: int = Field(default=600, ge=1)


class SlackSettings(Section):
    channel: str
    admins: list[str] = Field(min_length=1)
    api_url: WebUrl = "https://slack.com/api/"
    pace: bool = True

    @field_validator("api_url")
    @classmethod
    def _end_with_slash(cls, url: str) -> str:
        return url.rstrip("/") + "/"


class ModelSettings(Section):
    name: str = Field(min_length=1)
    base_url: WebUrl | None = None
    timeout: Duration = timedelta(seconds=60)
    concurrency: int = Field(default=8, ge=1)
    attachments: bool = False
    max_calls_per_day: int | None = Field(default=None, ge=1)

    @model_validator(mode="after")
    def _say_where(self) -> Self:
        if self.base_url is None and ":" not in self.name:
            raise ValueError('write name as "provider:model", or add the base_url of a Chat Completions server')
        return self


class Secrets(Section):
    """Each comes from the variable of the same name in capitals. Mailboxes and servers add their own."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, SecretStr] = Field(init=False)

    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    slack_signing_secret: SecretStr | None = None
    smtp_password: SecretStr | None = None
    imap_password: SecretStr | None = None
    microsoft_client_secret: SecretStr | None = None
    model_api_key: SecretStr | None = None
    embeddings_api_key: SecretStr | None = None
    webhook_secret: SecretStr | None = None

    @classmethod
    def has_room_for(cls, name: str) -> bool:
        return name in cls.model_fields or name.startswith(("smtp_password_", "imap_password_", "mcp_token_"))

    def get(self, variable: str) -> str | None:
        secret = next((value for name, value in self if name.upper() == variable), None)
        return secret.get_secret_value() if secret else None

    @model_validator(mode="after")
    def _all_known(self) -> Self:
        if unknown := [name for name, _ in self if not self.has_room_for(name)]:
            raise ValueError(f"there is no secret called {unknown[0]}")
        return self


class Settings(Section):
    """Built in code, by `Settings.model_validate(values)`, it reads no file and no variable."""

    database: str = Field(default="sqlite:///sayso.db", validate_default=True)
    app: File | None = None
    retention: Duration | None = None
    effect_timeout: Duration = timedelta(minutes=10)
    http: HttpSettings = HttpSettings()
    slack: SlackSettings
    model: ModelSettings | None = None
    embeddings: EmbeddingsSettings | None = None
    email: EmailSettings | None = None
    microsoft: MicrosoftSettings | None = None
    complaints: ComplaintSettings = ComplaintSettings()
    queues: dict[str, QueueSettings] = Field(default={})
    policies: dict[str, Policy] = Field(default={})
    rules: dict[str, Rule] = Field(default={})
    mcp: dict[str, McpSettings] = Field(default={})
    secrets: Secrets = Secrets()

    @field_validator("database")
    @classmethod
    def _database_url(cls, url: str, info: ValidationInfo) -> str:
        if url.startswith(POSTGRES_SCHEMES):
            return url
        file = url.removeprefix("sqlite:///")
        if file in (url, "", ":memory:"):
            raise ValueError('name a SQLite file, such as "sqlite:///sayso.db", or "postgresql://user@host/name"')
        return f"sqlite:///{from_folder(Path(file), info)}"

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if problems := list(self._misfits()):
            raise ValueError("\n".join(problems))
        return self

    def _misfits(self) -> Iterator[str]:
        yield from _bad_ids("slack.channel", [self.slack.channel], "CG", "a channel", FIND_CHANNEL)
        yield from _bad_ids("slack.admins", self.slack.admins, "UW", "a person", FIND_PERSON)
        yield from mailbox_misfits(self.mailboxes())
        if self.microsoft:
            yield from self.microsoft.misfits()
        yield from name_misfits(self.queues)
        yield from missing_policies("complaints", self.complaints, self.policies)
        for name, queue in self.queues.items():
            yield from missing_policies(f"queues.{name}", queue, self.policies)
            yield from missing_servers(f"queues.{name}", queue.tools, self.mcp)
        yield from missing_servers("complaints", self.complaints.tools, self.mcp)
        yield from server_misfits(self.mcp, Secrets.has_room_for)
        for name, policy in self.policies.items():
            yield from _policy_misfits(f"policies.{name}", policy, self.slack.admins)
        for name, rule in self.rules.items():
            yield from _rule_misfits(name, rule, self.policies)

    def roster(self) -> Roster:
        return Roster(self.policies, list(self.slack.admins), self.slack.channel)

    def every_queue(self) -> dict[str, QueueSettings]:
        """Strictest first, each with what it inherits, and then the default queue."""
        inherited = QueueSettings().model_copy(update=dict(self.complaints))
        own = {name: {key: getattr(each, key) for key in each.model_fields_set} for name, each in self.queues.items()}
        return {name: inherited.model_copy(update=keys) for name, keys in own.items()} | {DEFAULT_QUEUE: inherited}

    def key_of(self, queue: str, key: str) -> str:
        """Where this setting of a queue is written."""
        is_own = queue in self.queues and key in self.queues[queue].model_fields_set
        return f"queues.{queue}.{key}" if is_own else f"complaints.{key}"

    def mailboxes(self) -> dict[str, EmailSettings]:
        """By the queue that has it, in the order of the queues."""
        written = {name: queue.email for name, queue in self.queues.items()} | {DEFAULT_QUEUE: self.email}
        return complete({name: email for name, email in written.items() if email})

    def uploading_mailboxes(self) -> set[str]:
        """Those whose mail's attachments go to Slack."""
        return {name for name, email in self.mailboxes().items() if email.attachments}

    def desk(self) -> Queues:
        return Queues(*(each.queue(name) for name, each in self.every_queue().items()))

    def library(self) -> Library:
        return Library(finder_for(self.embeddings, self.secrets.get("EMBEDDINGS_API_KEY")), [Knowledge(), Precedents()])

    def tool_servers(self) -> dict[str, ToolServer]:
        return {name: each.server(name, self.secrets.get(token_variable(name))) for name, each in self.mcp.items()}

    def team(self) -> Team:
        """With the forwarders of every mailbox."""
        teams = [email.team() for email in self.mailboxes().values()]
        return Team(teams[0].own, tuple(each for team in teams for each in team.forwarders)) if teams else Team()

    def intake(self, catalog: Catalog) -> Intake:
        queues = self.desk()
        for queue in queues:
            try:
                catalog.find(queue.workflow)
            except SaysoError as error:
                raise SettingsError(f"{self.key_of(queue.name, 'workflow')}: {error}") from None
        limits = Limits(self.model.concurrency if self.model else None)
        return Intake(
            catalog,
            queues,
            limits,
            self.team(),
            keeps_attachments=bool(self.uploading_mailboxes() or (self.model and self.model.attachments)),
        )

    def require_slack(self) -> None:
        """Raise `SettingsError` unless the secrets are enough to serve."""
        bot, app = self.secrets.slack_bot_token, self.secrets.slack_app_token
        problems = []
        if bot is None:
            problems.append(f"SLACK_BOT_TOKEN is not set. Put it in .env or the environment. {FIND_BOT_TOKEN}")
        elif bot.get_secret_value().startswith(("xapp-", "xoxp-")):
            problems.append(f"SLACK_BOT_TOKEN holds another kind of token. {FIND_BOT_TOKEN}")
        if app is None and self.secrets.slack_signing_secret is None:
            problems.append(
                f"SLACK_APP_TOKEN is not set. {FIND_APP_TOKEN} "
                "To be reached over HTTP, set SLACK_SIGNING_SECRET instead."
            )
        elif app is not None and app.get_secret_value().startswith("xox"):
            problems.append(f"SLACK_APP_TOKEN holds another kind of token. {FIND_APP_TOKEN}")
        if "SLACK_CLIENT_ID" in os.environ and "SLACK_CLIENT_SECRET" in os.environ:
            problems.append("SLACK_CLIENT_ID and SLACK_CLIENT_SECRET make Bolt ignore the bot token. Unset them.")
        if problems:
            raise SettingsError("\n".join(problems))


class ModelOnly(Section):
    """All that the demo takes from the settings."""

    model: ModelSettings | None = None
    secrets: Secrets = Secrets()


def _bad_ids(key: str, ids: list[str], initials: str, kind: str, remedy: str) -> Iterator[str]:
    for id_ in ids:
        if not re.fullmatch(f"[{initials}][A-Z0-9]+", id_):
            yield f"{key}: {quote(id_)} is not the id of {kind}. {remedy}"


def _policy_misfits(key: str, policy: Policy, admins: list[str]) -> Iterator[str]:
    for field, ids in (("approvers", policy.approvers), ("escalate_to", policy.escalate_to)):
        yield from _bad_ids(f"{key}.{field}", ids, "UWS", "a person or user group", f"{FIND_PERSON} {FIND_GROUP}")
    if policy.channel is not None:
        yield from _bad_ids(f"{key}.channel", [policy.channel], "CG", "a channel", FIND_CHANNEL)
    voters = {*policy.approvers, *policy.escalate_to, *admins}
    # Only Slack knows a group's size, so the doctor checks those.
    if policy.quorum > len(voters) and not any(voter.startswith("S") for voter in voters):
        yield (
            f"{key}.quorum: {policy.quorum} votes can never be reached, since only {len(voters)} may vote, "
            "admins included. Lower it or add approvers."
        )
    if policy.expire_after is not None and policy.expire_after < policy.time_to_admins:
        yield (
            f"{key}.expire_after: a request would expire after {_spell(policy.expire_after)}, but reaches the admins "
            f"only after {_spell(policy.time_to_admins)}. Raise it, or lower remind_every or max_reminders."
        )


def _rule_misfits(name: str, rule: Rule, policies: Collection[str]) -> Iterator[str]:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,40}", name):
        yield f"rules: {quote(name)} cannot be a rule's name. Use up to 40 letters, digits, hyphens and underscores."
    elif rule.policy is not None and rule.policy not in policies:
        remedy = suggest(rule.policy, policies) or "Add it under [policies], or name one that is there."
        yield f"rules.{name}.policy: there is no policy called {quote(rule.policy)}. {remedy}"


def _spell(duration: timedelta) -> str:
    seconds = duration.total_seconds()
    size, unit = next((pair for pair in ((86400, "d"), (3600, "h"), (60, "m")) if seconds % pair[0] == 0), (1, "s"))
    return f"{seconds / size:g}{unit}"
