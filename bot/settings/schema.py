"""Everything that an operator can set."""

import os
import re
from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal
from email.utils import getaddresses, parseaddr
from functools import partial
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import unquote, urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationInfo,
    field_validator,
    model_validator,
)

from sayso.bot.settings.problems import quote, suggest
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.storage.urls import POSTGRES_SCHEMES
from sayso.workflows.approvals.policies import Duration, Policy
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.files import read_text
from sayso.workflows.complaints.addresses import Team
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.intake.limits import ImportLimits
from sayso.workflows.complaints.mail import is_address
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.templates import load_templates
from sayso.workflows.engine.catalog import Catalog

SMTP_PORTS = {"smtp": 25, "smtps": 465, "smtp+starttls": 587}
IMAP_PORTS = {"imap": 143, "imaps": 993, "imap+starttls": 143}

FIND_CHANNEL = "A channel's id, such as C0123ABCD, is at the bottom of the window that opens when you click its name."
FIND_PERSON = "A person's id, such as U0123ABCD, is in their profile, under More > Copy member ID."
FIND_GROUP = "A user group's id, such as S0123ABCD, is on the group's page, under More > Copy group ID."
FIND_BOT_TOKEN = "It starts with xoxb- and is in the Slack app's settings, under OAuth & Permissions."
FIND_APP_TOKEN = (
    "It starts with xapp- and is made in the Slack app's settings, under Basic Information > App-Level Tokens, "
    "with the scope connections:write."
)


class SettingsError(SaysoError):
    """The settings cannot be used. The message names each bad key and its remedy, and never a secret."""


def _from_folder(path: Path, info: ValidationInfo) -> Path:
    folder: Path = info.context or Path.cwd()
    return folder / os.path.expanduser(path)


def _check_url(url: str, schemes: tuple[str, ...], example: str) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in schemes and parts.hostname and parts.port != 0 and " " not in url
    except ValueError:
        usable = False
    if not usable:
        raise ValueError(f"write a URL such as {example}")


def _refuse_password(url: str, variable: str) -> None:
    if urlsplit(url).password is not None:
        raise ValueError(f"take the password out of the URL, and put it in {variable}")


def folder_named_in(imap_url: str) -> str:
    return unquote(urlsplit(imap_url).path).strip("/") or "INBOX"


def _web_url(url: str) -> str:
    _check_url(url, ("http", "https"), '"https://host/path"')
    return url


def _address(text: str) -> str:
    if not is_address(text):
        raise ValueError('write one bare address, such as "team@example.com"')
    return text


def _address_pattern(text: str) -> str:
    if not is_address(text.replace("*", "x")):
        raise ValueError('write one address, or a pattern such as "*@example.com"')
    return text


_File = Annotated[Path, AfterValidator(_from_folder)]
_WebUrl = Annotated[str, AfterValidator(_web_url)]
_Address = Annotated[str, AfterValidator(_address)]
_AddressPattern = Annotated[str, AfterValidator(_address_pattern)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True, str_strip_whitespace=True)


class HttpSettings(_Section):
    host: str = Field(default="127.0.0.1", min_length=1)
    port: int = Field(default=3000, ge=0, le=65535)
    webhook_prefixes: list[_WebUrl] = []
    calls_per_minute: int = Field(default=600, ge=1)


class SlackSettings(_Section):
    channel: str
    admins: list[str] = Field(min_length=1)
    api_url: _WebUrl = "https://slack.com/api/"
    pace: bool = True

    @field_validator("api_url")
    @classmethod
    def _end_with_slash(cls, url: str) -> str:
        return url.rstrip("/") + "/"


class ModelSettings(_Section):
    name: str = Field(min_length=1)
    base_url: _WebUrl | None = None
    timeout: Duration = timedelta(seconds=60)
    concurrency: int = Field(default=8, ge=1)
    attachments: bool = False

    @model_validator(mode="after")
    def _say_where(self) -> Self:
        if self.base_url is None and ":" not in self.name:
            raise ValueError('write name as "provider:model", or add the base_url of a Chat Completions server')
        return self


class EmailSettings(_Section):
    sender: str
    smtp_url: str
    signature: str = ""
    bcc: _Address | None = None
    redirect_to: _Address | None = None
    imap_url: str | None = None
    sent_folder: str | None = Field(default=None, min_length=1)
    poll_every: Duration = timedelta(seconds=30)
    aliases: list[_Address] = []
    forwarders: list[_AddressPattern] = []
    attachments: bool = False

    def team(self) -> Team:
        own = (parseaddr(self.sender)[1], *self.aliases)
        return Team(frozenset(map(str.lower, own)), tuple(map(str.lower, self.forwarders)))

    @field_validator("sender")
    @classmethod
    def _one_sender(cls, sender: str) -> str:
        found = getaddresses([sender])
        if not sender.isprintable() or len(found) != 1 or not is_address(found[0][1]):
            raise ValueError(
                'write one address, such as "Support <support@example.com>", with quotes round a name that has a comma'
            )
        return sender

    @field_validator("imap_url")
    @classmethod
    def _imap_server(cls, url: str) -> str:
        _check_url(url, tuple(IMAP_PORTS), '"imaps://user@host/INBOX"')
        _refuse_password(url, "IMAP_PASSWORD")
        if not urlsplit(url).username:
            raise ValueError('name the user, as in "imaps://user@host/INBOX"')
        return url

    @field_validator("smtp_url")
    @classmethod
    def _smtp_server(cls, url: str) -> str:
        _check_url(url, tuple(SMTP_PORTS), '"smtp+starttls://user@host:587", "smtps://user@host" or "smtp://host"')
        _refuse_password(url, "SMTP_PASSWORD")
        return url


class MicrosoftSettings(_Section):
    tenant_id: str
    client_id: str
    login_url: str = "https://login.microsoftonline.com"

    @field_validator("login_url")
    @classmethod
    def _encrypted(cls, url: str) -> str:
        _check_url(url, ("https",), '"https://login.microsoftonline.com"')
        return url


class ComplaintSettings(_Section):
    policy: str = "default"
    workflow: str = "complaint"
    guidelines: _File | None = None
    templates: _File | None = None
    max_revisions: int = Field(default=5, ge=0)
    max_open_imports: int = Field(default=25, ge=1)
    policy_over: dict[Annotated[Decimal, Field(ge=0)], str] = {}
    urgent: bool = False
    reply_within: Duration | None = None

    def read_guidelines(self) -> str:
        return read_text(self.guidelines, SettingsError) if self.guidelines else ""


class QueueSettings(ComplaintSettings):
    words: list[Annotated[str, Field(min_length=1)]] = []
    senders: list[_AddressPattern] = Field(default=[], alias="from")
    to: list[_AddressPattern] = []
    about: str | None = Field(default=None, min_length=1)
    email: EmailSettings | None = None

    def queue(self, name: str) -> Queue:
        return Queue(
            name=name,
            policy=self.policy,
            policy_over=self.policy_over,
            workflow=self.workflow,
            max_revisions=self.max_revisions,
            max_open_imports=self.max_open_imports,
            guidelines=self.read_guidelines,
            templates=partial(load_templates, self.templates),
            urgent=self.urgent,
            reply_within=self.reply_within,
            words=tuple(self.words),
            senders=tuple(map(str.lower, self.senders)),
            recipients=tuple(map(str.lower, self.to)),
            about=self.about,
        )


class Secrets(_Section):
    """Each comes from the variable of the same name in capitals."""

    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    slack_signing_secret: SecretStr | None = None
    smtp_password: SecretStr | None = None
    imap_password: SecretStr | None = None
    microsoft_client_secret: SecretStr | None = None
    model_api_key: SecretStr | None = None
    webhook_secret: SecretStr | None = None


class Settings(_Section):
    """Built in code, by `Settings.model_validate(values)`, it reads no file and no variable."""

    database: str = Field(default="sqlite:///sayso.db", validate_default=True)
    app: _File | None = None
    retention: Duration | None = None
    effect_timeout: Duration = timedelta(minutes=10)
    http: HttpSettings = HttpSettings()
    slack: SlackSettings
    model: ModelSettings | None = None
    email: EmailSettings | None = None
    microsoft: MicrosoftSettings | None = None
    complaints: ComplaintSettings = ComplaintSettings()
    queues: dict[str, QueueSettings] = {}
    policies: dict[str, Policy] = {}
    secrets: Secrets = Secrets()

    @field_validator("database")
    @classmethod
    def _database_url(cls, url: str, info: ValidationInfo) -> str:
        if url.startswith(POSTGRES_SCHEMES):
            return url
        file = url.removeprefix("sqlite:///")
        if file in (url, "", ":memory:"):
            raise ValueError('name a SQLite file, such as "sqlite:///sayso.db", or "postgresql://user@host/name"')
        return f"sqlite:///{_from_folder(Path(file), info)}"

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if problems := list(self._misfits()):
            raise ValueError("\n".join(problems))
        return self

    def _misfits(self) -> Iterator[str]:
        yield from _bad_ids("slack.channel", [self.slack.channel], "CG", "a channel", FIND_CHANNEL)
        yield from _bad_ids("slack.admins", self.slack.admins, "UW", "a person", FIND_PERSON)
        if self.email:
            yield from _folder_misfits(self.email)
        if self.microsoft:
            yield from _app_misfits(self.microsoft)
        if (wanted := self.complaints.policy) not in self.policies:
            remedy = suggest(wanted, self.policies) or 'Add a [policies.NAME] section of that name, with "approvers".'
            yield f"complaints.policy: there is no policy {quote(wanted)}. {remedy}"
        for name, policy in self.policies.items():
            yield from _policy_misfits(f"policies.{name}", policy, self.slack.admins)

    def roster(self) -> Roster:
        return Roster(self.policies, list(self.slack.admins), self.slack.channel)

    def every_queue(self) -> dict[str, QueueSettings]:
        """Strictest first, each with what it inherits, and then the default queue."""
        inherited = QueueSettings().model_copy(update=dict(self.complaints))
        own = {name: {key: getattr(each, key) for key in each.model_fields_set} for name, each in self.queues.items()}
        own[DEFAULT_QUEUE] = {"email": self.email}
        return {name: inherited.model_copy(update=keys) for name, keys in own.items()}

    def desk(self) -> Queues:
        return Queues(*(each.queue(name) for name, each in self.every_queue().items()))

    def team(self) -> Team:
        return self.email.team() if self.email else Team()

    def intake(self, catalog: Catalog) -> Intake:
        complaints, queues = self.complaints, self.desk()
        for queue in queues:
            catalog.find(queue.workflow)
        limits = ImportLimits(complaints.max_open_imports, self.model.concurrency if self.model else None)
        return Intake(
            catalog,
            queues,
            limits,
            self.team(),
            keeps_attachments=any(section and section.attachments for section in (self.email, self.model)),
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


class ModelOnly(_Section):
    """All that the demo takes from the settings."""

    model: ModelSettings | None = None
    secrets: Secrets = Secrets()


def _bad_ids(key: str, ids: list[str], initials: str, kind: str, remedy: str) -> Iterator[str]:
    for id_ in ids:
        if not re.fullmatch(f"[{initials}][A-Z0-9]+", id_):
            yield f"{key}: {quote(id_)} is not the id of {kind}. {remedy}"


def _folder_misfits(email: EmailSettings) -> Iterator[str]:
    if email.sent_folder and not email.imap_url:
        yield "email.sent_folder: it is a folder of the mailbox in email.imap_url, which is not set. Add that."
    elif email.sent_folder and email.sent_folder.lower() == folder_named_in(email.imap_url or "").lower():
        yield "email.sent_folder: this is the folder whose mail opens cases. Name the one for sent mail."


def _app_misfits(app: MicrosoftSettings) -> Iterator[str]:
    # The value is not shown, as it may be the app's secret in the wrong place.
    for key, label in (("tenant_id", "Directory (tenant) ID"), ("client_id", "Application (client) ID")):
        if not re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", getattr(app, key).lower()):
            yield f"microsoft.{key}: this is not such an id. Copy the {label} from the app's Overview in Entra."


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


def _spell(duration: timedelta) -> str:
    seconds = duration.total_seconds()
    size, unit = next((pair for pair in ((86400, "d"), (3600, "h"), (60, "m")) if seconds % pair[0] == 0), (1, "s"))
    return f"{seconds / size:g}{unit}"
