"""One visit to an IMAP folder. The library blocks, so its calls run in a thread of their own."""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

from imapclient import SEEN, IMAPClient, SocketTimeout
from imapclient.exceptions import IMAPClientError, LoginError
from imapclient.imapclient import SENT

from sayso.bot.mail.microsoft import IMAP_PERMISSION, MicrosoftApp, NoToken
from sayso.bot.settings.mail import IMAP_PORTS, EmailSettings, folder_named_in
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.ids import digest_of

T = TypeVar("T")

CONNECT_SECONDS, READ_SECONDS = 10, 60
_NOT_CONNECTED = "User is authenticated but not connected"


class MailboxError(SaysoError):
    def __init__(self, what: str, remedy: str) -> None:
        super().__init__(f"{what} {remedy}")
        self.what, self.remedy = what, remedy


class LoginRefused(MailboxError):
    pass


@dataclass(frozen=True)
class Head:
    uid: int
    size: int
    data: bytes


class Folder:
    """No message in it is changed, not even its flags. Every failure is a `MailboxError`."""

    def __init__(
        self,
        email: EmailSettings,
        password: str | None,
        app: MicrosoftApp | None = None,
        *,
        sent_folder: str | None = None,
    ) -> None:
        """With `sent_folder`, it is that folder of the same mailbox."""
        url = email.imap_url or ""
        self._url, self._password, self._app = urlsplit(url), password, app
        self._section, self._variable = email.section, email.variable("imap")
        self._user = unquote(self._url.username or "")
        self.name = sent_folder or folder_named_in(url)
        self._is_sent_folder = bool(sent_folder)
        # Another port or scheme is still the same folder.
        self.id = digest_of((self._user.lower(), self._url.hostname, self.name.lower()))
        self._client: Any = None
        self.uid_validity = self.newest_uid = self.count = 0

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        token = await self._token()
        self._thread = ThreadPoolExecutor(1, "sayso-imap")
        try:
            await self._call(self._open, token)
            yield
            with suppress(MailboxError):
                await self._call(self._client.logout)
        finally:
            # Wakes a call that is still waiting for the server.
            if self._client:
                with suppress(OSError):
                    self._client.socket().shutdown(socket.SHUT_RDWR)
            self._thread.submit(self._close)
            self._thread.shutdown(wait=False)

    async def uids(self, after: int) -> list[int]:
        """Those after this one, up to the newest when the folder was opened."""
        found: list[int] = []
        # In ranges, since the library refuses an answer of more than a megabyte.
        step = self.newest_uid if self.count <= 50_000 else 50_000
        for first in range(after + 1, self.newest_uid + 1, step or 1):
            span = f"{first}:{min(first + step - 1, self.newest_uid)}"
            found += await self._call(self._client.search, ["UID", span])
        return sorted(found)

    async def heads(self, uids: list[int]) -> list[Head]:
        """Messages that were removed meanwhile are left out."""
        found = await self._call(self._client.fetch, uids, ["RFC822.SIZE", "BODY.PEEK[HEADER]"])
        return [
            Head(uid, item.get(b"RFC822.SIZE", 0), item[b"BODY[HEADER]"])
            for uid, item in found.items()
            if item.get(b"BODY[HEADER]") is not None
        ]

    async def whole(self, uid: int) -> bytes:
        found = await self._call(self._client.fetch, [uid], ["BODY.PEEK[]"])
        if not (data := found.get(uid, {}).get(b"BODY[]")):
            raise MailboxError("The mail server did not hand over a message.", "Sayso asks again.")
        return bytes(data)

    async def holds(self, message_id: str) -> bool:
        return bool(await self._call(self._client.search, ["HEADER", "Message-ID", message_id]))

    async def file(self, mail: bytes) -> None:
        """Add a mail, marked as read."""
        try:
            await self._call(self._client.append, self.name, mail, [SEEN])
        except MailboxError as error:
            what = f"A reply was sent, but cannot be filed in {self.name}: {_words(error.__cause__ or error)}."
            raise MailboxError(what, "Sayso keeps trying. Check the mailbox's quota and permissions.") from error

    async def _token(self) -> str | None:
        try:
            return await self._app.token() if self._app else None
        except NoToken as error:
            raise (MailboxError if error.temporary else LoginRefused)(error.what, error.remedy) from error

    async def _call(self, function: Callable[..., T], *arguments: Any) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, function, *arguments)
        except ssl.SSLCertVerificationError as error:
            remedy = "Use the host name that is on it, or name your own authority's file in SSL_CERT_FILE."
            raise MailboxError(f"The mailbox's certificate is not trusted: {error.verify_message}.", remedy) from error
        except (OSError, IMAPClientError, UnicodeError) as error:
            remedy = f"Check the scheme, host and port in {self._section}.imap_url, and the network."
            raise MailboxError(f"The mailbox cannot be read: {_words(error)}.", remedy) from error

    def _open(self, token: str | None) -> None:
        if not (self._password or token):
            raise MailboxError(f"{self._variable} is not set.", "Put it in .env or the environment.")
        scheme = self._url.scheme
        port, timeout = self._url.port or IMAP_PORTS[scheme], SocketTimeout(CONNECT_SECONDS, READ_SECONDS)
        self._client = client = IMAPClient(self._url.hostname, port, ssl=scheme == "imaps", timeout=timeout)
        # A password is worth encrypting wherever the server offers it, even under imap://.
        if scheme == "imap+starttls" or (scheme == "imap" and client.has_capability("STARTTLS")):
            client.starttls()
        try:
            self._log_in(token)
            status = self._select()
        except LoginError as error:
            raise self._refusal(token, _words(error)) from error
        self.uid_validity, self.count = status[b"UIDVALIDITY"], status[b"EXISTS"]
        self.newest_uid = max(client.search(["UID", "*"]), default=0) if self.count else 0

    def _log_in(self, token: str | None) -> None:
        if token:
            self._client.oauth2_login(self._user, token)
        # LOGIN can carry only ASCII.
        elif f"{self._user}{self._password}".isascii():
            self._client.login(self._user, self._password)
        else:
            self._client.plain_login(self._user, self._password)

    def _select(self) -> Any:
        try:
            return self._client.select_folder(self.name, readonly=True)
        except IMAPClientError as error:
            # Exchange takes the token of an app that may not open this mailbox, and refuses the next command.
            if _NOT_CONNECTED in str(error):
                raise LoginError(_NOT_CONNECTED) from error
            # A server that marks its sent folder has it named first.
            folders = sorted((SENT not in flags, name) for flags, _, name in self._client.list_folders())
            how = (
                f"Set {self._section}.sent_folder to" if self._is_sent_folder else f"End {self._section}.imap_url with"
            )
            remedy = f"{how} one of: {', '.join(name for _, name in folders[:20])}."
            raise MailboxError(f"The folder {self.name!r} cannot be opened.", remedy) from error

    def _refusal(self, token: str | None, said: str) -> MailboxError:
        if self._is_sent_folder:
            # The same login has just opened the inbox, and that connection is still in use.
            what = f"The mailbox refused a second connection, for the sent folder: {said}."
            return MailboxError(what, "Sayso tries again. If it lasts, connect fewer programs to this mailbox.")
        remedy = (
            self._app.refused(token, IMAP_PERMISSION, self._user, said)
            if self._app and token
            else f"Check the user and {self._variable}. Many providers want an app password. "
            f"Microsoft 365 wants [microsoft] in the settings, and no {self._variable}."
        )
        return LoginRefused(f"The mailbox refused the login: {said}.", remedy)

    def _close(self) -> None:
        if self._client:
            with suppress(OSError):
                self._client.shutdown()


def _words(error: BaseException) -> str:
    return " ".join(str(error).removeprefix("b'").split())[:200].rstrip(".'") or type(error).__name__
