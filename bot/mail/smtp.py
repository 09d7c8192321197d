"""Handing a reply to an SMTP server, and knowing whether it was taken."""

import re
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import aiosmtplib
import structlog

from sayso.bot.mail.compose import compose, message_id, sender_address, wire_address
from sayso.bot.mail.logins import credentials
from sayso.bot.mail.microsoft import SMTP_PERMISSION, MicrosoftApp, NoToken, microsoft_app
from sayso.bot.settings.mail import SMTP_PORTS, EmailSettings
from sayso.bot.settings.schema import Settings
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.workflows.complaints.mail import Accepted, MailRefused, OutgoingMail

log = structlog.get_logger()

_STEP_SECONDS = 30
# A server may scan the mail before it confirms, and giving up early means that an admin must be asked.
_CONFIRM_SECONDS = 120
_QUIT_SECONDS = 2
_ONLY_ASCII = "The mail server takes only ASCII before the @ of an address."
# A whole Message-ID, or a last word that is long enough to be one mail's alone, as in Amazon's "Ok 0100018c…-000000".
_SERVER_ID = re.compile(r"<[!-;=?-~]+@[!-;=?-~]+>|(?<!\S)(?=\S*\d)[\w.+-]{10,}$", re.ASCII)


class AppRefused(MailRefused):
    """Microsoft 365 did not let the app in."""

    def __init__(self, reason: str, remedy: str, *, temporary: bool) -> None:
        super().__init__(reason, temporary=temporary)
        self.remedy = remedy


class _NoCopy(NamedTuple):
    reason: str
    # The server's, if it was asked.
    code: int | None = None


class SmtpMailer:
    def __init__(self, email: EmailSettings, password: str | None, app: MicrosoftApp | None = None) -> None:
        self._email = email
        self._url = urlsplit(email.smtp_url)
        self._password, self._app = password, app

    def message_id(self, key: str) -> str:
        return message_id(self._email, key)

    async def send(self, mail: OutgoingMail, key: str) -> Accepted:
        """Return the Message-ID once the server has accepted the mail.

        Raises `MailRefused` if it certainly was not taken. After any other error, nobody knows.
        """
        email = self._email
        cc, bcc = ((), None) if email.redirect_to else (mail.cc, email.bcc)
        with _fit_for_mail():
            sender, to = sender_address(email), wire_address(email.redirect_to or mail.to)

        with closing(self._client()) as client:
            await self._open(client)
            takes_utf8 = client.supports_extension("smtputf8")
            if not (takes_utf8 or (sender + to).isascii()):
                raise MailRefused(_ONLY_ASCII, temporary=False)
            with _nothing_sent("the sender"):
                names = "".join(address.rpartition("@")[0] for address in (sender, to, *cc, bcc or ""))
                options = ["SMTPUTF8"] if takes_utf8 and not names.isascii() else []
                await client.mail(sender, options=options, encoding="utf-8")
            with _nothing_sent("the recipient"):
                await client.rcpt(to, encoding="utf-8")
                refused = {address: no.reason for address in cc if (no := await _add_copy(client, address))}
                if bcc and bcc not in (mail.to, *cc) and (no := await _add_copy(client, bcc)):
                    log.warning("bcc_refused", code=no.code, reason=no.reason)
            with _fit_for_mail():
                content = compose(replace(mail, cc=tuple(each for each in cc if each not in refused)), email, key)
            try:
                confirmation = await client.data(content, timeout=_CONFIRM_SECONDS)
            except aiosmtplib.SMTPDataError as error:
                if 400 <= error.code < 600:
                    raise _refusal("the mail", error) from error
                raise
            await _leave(client)
        ours, theirs = message_id(email, key), _SERVER_ID.search(confirmation.message[:1000])
        return Accepted(ours, theirs[0] if theirs and theirs[0] != ours else None, refused)

    async def check(self) -> None:
        """Connect and log in, and send nothing. Raises `MailRefused` with the reason."""
        with closing(self._client()) as client:
            await self._open(client)
            await _leave(client)

    def _client(self) -> aiosmtplib.SMTP:
        scheme = self._url.scheme
        # A password is worth encrypting wherever the server offers it, even under smtp://.
        if_offered = scheme == "smtp" and self._url.username
        return aiosmtplib.SMTP(
            hostname=self._url.hostname,
            port=self._url.port or SMTP_PORTS[scheme],
            use_tls=scheme == "smtps",
            start_tls=None if if_offered else scheme == "smtp+starttls",
            timeout=_STEP_SECONDS,
        )

    async def _open(self, client: aiosmtplib.SMTP) -> None:
        user, variable = unquote(self._url.username or ""), self._email.variable("smtp")
        if user and not (self._password or self._app):
            what = f"{self._email.section}.smtp_url names a user, but {variable} is not set."
            raise MailRefused(what, temporary=False)
        with _nothing_sent("the connection"):
            await client.connect()
            if client.is_ehlo_or_helo_needed:
                await client.ehlo()
        with _nothing_sent("the login"):
            if user and self._password:
                await client.login(user, self._password)
            elif user and self._app:
                await _log_in_as_app(client, user, self._app, variable)


def mailer_in(settings: Settings, mailbox: str = DEFAULT_QUEUE) -> SmtpMailer | None:
    email = settings.mailboxes().get(mailbox)
    return SmtpMailer(email, *credentials(settings, email, "smtp", microsoft_app(settings))) if email else None


async def _log_in_as_app(client: aiosmtplib.SMTP, user: str, app: MicrosoftApp, variable: str) -> None:
    if "xoauth2" not in client.server_auth_methods:
        remedy = f"For Microsoft 365, use smtp+starttls:// and port 587. For another server, set {variable}."
        raise AppRefused("The mail server does not offer OAuth.", remedy, temporary=False)
    try:
        token = await app.token()
    except NoToken as error:
        raise AppRefused(error.what, error.remedy, temporary=error.temporary) from error
    try:
        await client.auth_xoauth2(user, token)
    except aiosmtplib.SMTPAuthenticationError as error:
        refusal, remedy = _refusal("the login", error), app.refused(token, SMTP_PERMISSION, user, error.message)
        raise AppRefused(str(refusal), remedy, temporary=refusal.temporary) from error


async def _add_copy(client: aiosmtplib.SMTP, address: str) -> _NoCopy | None:
    """A refused copy does not keep the reply from the customer."""
    try:
        address = wire_address(address)
    except ValueError:
        return _NoCopy("The address cannot be put in a mail.")
    if not (address.isascii() or client.supports_extension("smtputf8")):
        return _NoCopy(_ONLY_ASCII)
    try:
        await client.rcpt(address, encoding="utf-8")
    except aiosmtplib.SMTPRecipientRefused as error:
        if not client.is_connected:
            raise
        return _NoCopy(str(_refusal("it", error)), error.code)
    return None


async def _leave(client: aiosmtplib.SMTP) -> None:
    with suppress(aiosmtplib.SMTPException, OSError):
        await client.quit(timeout=_QUIT_SECONDS)


@contextmanager
def _fit_for_mail() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise MailRefused("The address or the text cannot be put in a mail.", temporary=False) from error


@contextmanager
def _nothing_sent(what: str) -> Iterator[None]:
    """Until the text is handed over, every failure is a refusal."""
    try:
        yield
    except (aiosmtplib.SMTPException, OSError, ValueError) as error:
        raise _refusal(what, error) from error


def _refusal(what: str, error: Exception) -> MailRefused:
    if isinstance(error, aiosmtplib.SMTPResponseException):
        words = " ".join(error.message.encode(errors="replace").decode().split())[:300]
        return MailRefused(f"The mail server refused {what}: {error.code} {words}", temporary=error.code < 500)
    for cause in (error, error.__cause__):
        if isinstance(cause, ssl.SSLCertVerificationError):
            return MailRefused(f"The mail server's certificate is not trusted: {cause.verify_message}", temporary=False)
    if isinstance(error, OSError):
        return MailRefused(f"The mail server could not be reached: {error}", temporary=True)
    return MailRefused(f"The mail server does not fit smtp_url: {error}", temporary=False)
