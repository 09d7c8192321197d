"""One read-only visit to an IMAP folder. The library blocks, so its calls run in a thread of their own."""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

from imapclient import IMAPClient, SocketTimeout
from imapclient.exceptions import IMAPClientError, LoginError

from sayso.bot.settings.schema import IMAP_PORTS
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.ids import digest_of

T = TypeVar("T")

CONNECT_SECONDS, READ_SECONDS = 10, 60
_CHECK_URL = "Check the scheme, host and port in email.imap_url, and the network."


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
    """Nothing here changes the folder, not even a message's flags. Every failure is a `MailboxError`."""

    def __init__(self, url: str, password: str | None) -> None:
        self._url, self._password = urlsplit(url), password
        self._user = unquote(self._url.username or "")
        self.name = unquote(self._url.path).strip("/") or "INBOX"
        # Another port or scheme is still the same folder.
        self.id = digest_of((self._user.lower(), self._url.hostname, self.name.lower()))
        self._client: Any = None
        self.uid_validity = self.newest_uid = self.count = 0

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        self._thread = ThreadPoolExecutor(1, "sayso-imap")
        try:
            await self._call(self._open)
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

    async def _call(self, function: Callable[..., T], *arguments: Any) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, function, *arguments)
        except ssl.SSLCertVerificationError as error:
            remedy = "Use the host name that is on it, or name your own authority's file in SSL_CERT_FILE."
            raise MailboxError(f"The mailbox's certificate is not trusted: {error.verify_message}.", remedy) from error
        except (OSError, IMAPClientError, UnicodeError) as error:
            raise MailboxError(f"The mailbox cannot be read: {_words(error)}.", _CHECK_URL) from error

    def _open(self) -> None:
        if not self._password:
            raise MailboxError("IMAP_PASSWORD is not set.", "Put it in .env or the environment.")
        scheme = self._url.scheme
        port, timeout = self._url.port or IMAP_PORTS[scheme], SocketTimeout(CONNECT_SECONDS, READ_SECONDS)
        self._client = client = IMAPClient(self._url.hostname, port, ssl=scheme == "imaps", timeout=timeout)
        # A password is worth encrypting wherever the server offers it, even under imap://.
        if scheme == "imap+starttls" or (scheme == "imap" and client.has_capability("STARTTLS")):
            client.starttls()
        try:
            # LOGIN can carry only ASCII.
            (client.login if (self._user + self._password).isascii() else client.plain_login)(
                self._user, self._password
            )
        except LoginError as error:
            remedy = "Check the user and IMAP_PASSWORD. Many providers want an app password, and some take only OAuth."
            raise LoginRefused(f"The mailbox refused the login: {_words(error)}.", remedy) from error
        try:
            status = client.select_folder(self.name, readonly=True)
        except IMAPClientError as error:
            names = ", ".join(sorted(name for *_, name in client.list_folders())[:20])
            remedy = f"End email.imap_url with one of: {names}."
            raise MailboxError(f"The folder {self.name!r} cannot be opened.", remedy) from error
        self.uid_validity, self.count = status[b"UIDVALIDITY"], status[b"EXISTS"]
        self.newest_uid = max(client.search(["UID", "*"]), default=0) if self.count else 0

    def _close(self) -> None:
        if self._client:
            with suppress(OSError):
                self._client.shutdown()


def _words(error: Exception) -> str:
    return " ".join(str(error).removeprefix("b'").split())[:200].rstrip(".'") or type(error).__name__
