"""The reply as it leaves, and what the loop needs of whoever sends it."""

import re
from dataclasses import dataclass
from typing import Protocol, Self

from sayso.storage.cases import DEFAULT_QUEUE
from sayso.workflows.base.errors import NotPerformed

NOT_AN_ADDRESS = "That is not one email address. Write it like dana@example.com."
# One bare address. Whatever could add a recipient or a header is left out.
_ATOM = r"[^\s\x00-\x1f\x7f-\x9f<>()\[\],;:\\\"@.]+"
_ADDRESS = re.compile(rf"{_ATOM}(\.{_ATOM})*@[\w-]+(\.[\w-]+)+")


def is_address(text: str) -> bool:
    # A mail library would decode "=?…?=" into another address than the one that was approved.
    return len(text) <= 254 and text.isprintable() and "=?" not in text and _ADDRESS.fullmatch(text) is not None


def why_no_mail(mailbox: str | None) -> str:
    """For a mailbox that the settings lack. No other stands in for it, as that would be another sender."""
    return (
        "email is not set up" if mailbox in (None, DEFAULT_QUEUE) else f"the mailbox of {mailbox} is no longer set up"
    )


@dataclass(frozen=True)
class OutgoingMail:
    """Exactly what was approved. `body` ends with the signature."""

    to: str
    subject: str
    body: str
    in_reply_to: str | None = None
    references: tuple[str, ...] = ()
    cc: tuple[str, ...] = ()


class Accepted(str):
    """A mail's Message-ID, with what else the server said as it took the mail."""

    # What the server called it. Some put that in place of our Message-ID.
    server_id: str | None
    # Those in Cc who get no copy, each with the reason.
    refused: dict[str, str]

    def __new__(cls, message_id: str, server_id: str | None = None, refused: dict[str, str] | None = None) -> Self:
        self = super().__new__(cls, message_id)
        self.server_id, self.refused = server_id, refused or {}
        return self


class MailRefused(NotPerformed):
    """The mail server certainly did not take the mail."""

    def __init__(self, reason: str, *, temporary: bool) -> None:
        super().__init__(reason)
        self.temporary = temporary


class Mailer(Protocol):
    def message_id(self, key: str) -> str:
        """The Message-ID that the mail with this key will have."""

    async def send(self, mail: OutgoingMail, key: str) -> str:
        """Hand the mail over and return its Message-ID, which is the same for the same key. It may be an `Accepted`.

        Raises `MailRefused` if it certainly was not taken. After any other error, nobody knows.
        """
