"""The settings of mailboxes: [email], a queue's own, and [microsoft]."""

import re
from collections.abc import Iterator, Mapping
from datetime import timedelta
from email.utils import getaddresses, parseaddr
from typing import ClassVar, Literal, NamedTuple
from urllib.parse import unquote, urlsplit

from pydantic import Field, field_validator

from sayso.bot.settings.fields import Address, AddressPattern, Section, check_url, in_variable
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.workflows.approvals.policies import Duration
from sayso.workflows.complaints.addresses import Team
from sayso.workflows.complaints.mail import is_address

SMTP_PORTS = {"smtp": 25, "smtps": 465, "smtp+starttls": 587}
IMAP_PORTS = {"imap": 143, "imaps": 993, "imap+starttls": 143}

Protocol = Literal["smtp", "imap"]


class Login(NamedTuple):
    scheme: str
    host: str
    port: int
    user: str


def folder_named_in(imap_url: str) -> str:
    return unquote(urlsplit(imap_url).path).strip("/") or "INBOX"


class EmailSettings(Section):
    sender: str
    smtp_url: str
    signature: str = ""
    bcc: Address | None = None
    redirect_to: Address | None = None
    imap_url: str | None = None
    sent_folder: str | None = Field(default=None, min_length=1)
    poll_every: Duration = timedelta(seconds=30)
    aliases: list[Address] = Field(default=[])
    forwarders: list[AddressPattern] = Field(default=[])
    attachments: bool = False

    # How the variables of its passwords end, for messages that cannot know the queue's name.
    suffix: ClassVar[str] = ""
    # `complete` sets these.
    _queue: str = DEFAULT_QUEUE
    _everyones: frozenset[str] = frozenset()

    @property
    def queue(self) -> str:
        return self._queue

    @property
    def section(self) -> str:
        return "email" if self.queue == DEFAULT_QUEUE else f"queues.{self.queue}.email"

    def variable(self, protocol: Protocol) -> str:
        """The one that holds its password."""
        return f"{protocol.upper()}_PASSWORD" + ("" if self.queue == DEFAULT_QUEUE else f"_{in_variable(self.queue)}")

    def login(self, protocol: Protocol) -> Login | None:
        if not (url := self.smtp_url if protocol == "smtp" else self.imap_url):
            return None
        parts = urlsplit(url)
        port = parts.port or (SMTP_PORTS | IMAP_PORTS)[parts.scheme]
        return Login(parts.scheme, parts.hostname or "", port, unquote(parts.username or "").lower())

    def team(self) -> Team:
        """The addresses of every mailbox are our own. Its forwarders are this one's alone."""
        own = (parseaddr(self.sender)[1], *self.aliases, *self._everyones)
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
        check_url(url, tuple(IMAP_PORTS), '"imaps://user@host/INBOX"')
        _refuse_password(url, f"IMAP_PASSWORD{cls.suffix}")
        if not urlsplit(url).username:
            raise ValueError('name the user, as in "imaps://user@host/INBOX"')
        return url

    @field_validator("smtp_url")
    @classmethod
    def _smtp_server(cls, url: str) -> str:
        check_url(url, tuple(SMTP_PORTS), '"smtp+starttls://user@host:587", "smtps://user@host" or "smtp://host"')
        _refuse_password(url, f"SMTP_PASSWORD{cls.suffix}")
        return url


class QueueEmailSettings(EmailSettings):
    smtp_url: str = ""

    suffix: ClassVar[str] = "_NAME, with the queue's name for NAME"


class MicrosoftSettings(Section):
    tenant_id: str
    client_id: str
    login_url: str = "https://login.microsoftonline.com"

    @field_validator("login_url")
    @classmethod
    def _encrypted(cls, url: str) -> str:
        check_url(url, ("https",), '"https://login.microsoftonline.com"')
        return url

    def misfits(self) -> Iterator[str]:
        # The value is not shown, as it may be the app's secret in the wrong place.
        for key, label in (("tenant_id", "Directory (tenant) ID"), ("client_id", "Application (client) ID")):
            if not re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", getattr(self, key).lower()):
                yield f"microsoft.{key}: this is not such an id. Copy the {label} from the app's Overview in Entra."


def complete(written: Mapping[str, EmailSettings]) -> dict[str, EmailSettings]:
    """Each queue's mailbox, with what it takes from [email] and what it must know of the others."""
    main, mailboxes = written.get(DEFAULT_QUEUE), {}
    # Nothing that belongs to a brand is inherited. A trial is, and no value switches it off again.
    inherited = main.model_dump(include={"smtp_url", "poll_every", "redirect_to"}, exclude_none=True) if main else {}
    everyones = frozenset(address for email in written.values() for address in email.team().own)
    for queue, email in written.items():
        mailbox = email.model_copy(update=inherited | email.model_dump(exclude_unset=True, exclude_none=True))
        mailbox._queue, mailbox._everyones = queue, everyones
        mailboxes[queue] = mailbox
    return mailboxes


def mailbox_misfits(mailboxes: Mapping[str, EmailSettings]) -> Iterator[str]:
    readers: dict[tuple[str, ...], str] = {}
    for email in reversed(list(mailboxes.values())):
        key = email.section
        if not email.smtp_url:
            yield f"{key}.smtp_url is missing, and there is no [email] to take it from. Add it."
        if (
            email.imap_url
            and (first := readers.setdefault(_folder(email, folder_named_in(email.imap_url)), key)) != key
        ):
            yield (
                f"{key}.imap_url: {first} reads this folder already. Give the queue a folder of its own, "
                "or take imap_url out and pick its mail with `to`."
            )
    for email in mailboxes.values():
        key = email.section
        if email.sent_folder and not email.imap_url:
            yield f"{key}.sent_folder: it is a folder of the mailbox in {key}.imap_url, which is not set. Add that."
        elif email.sent_folder and _folder(email, email.sent_folder) in readers:
            yield f"{key}.sent_folder: this is the folder whose mail opens cases. Name the one for sent mail."


def _folder(email: EmailSettings, name: str) -> tuple[str, ...]:
    """Another port or scheme is still the same folder."""
    login = email.login("imap")
    assert login
    return login.user, login.host, name.lower()


def _refuse_password(url: str, variable: str) -> None:
    if urlsplit(url).password is not None:
        raise ValueError(f"take the password out of the URL, and put it in {variable}")
