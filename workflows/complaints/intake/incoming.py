"""A mail as the mail door hands it in. Its texts are masked already, and nothing is left out of them yet."""

from dataclasses import dataclass

from sayso.workflows.complaints.intake.complaint import Complaint

OUR_OWN = "our own mail"


@dataclass(frozen=True)
class Attachment:
    name: str
    content_type: str
    content: bytes


@dataclass(frozen=True, kw_only=True)
class AttachedMail:
    """Who wrote a mail that came inside another. Its text is part of that one's."""

    # Its Reply-To, or else its From.
    address: str | None
    name: str
    subject: str
    text: str


@dataclass(frozen=True, kw_only=True)
class CustomerMail:
    """A mail from a person."""

    # The same for the same mail, wherever it is read from.
    digest: str
    complaint: Complaint
    # The complaint's text, before that was cut to its limit.
    original: str
    message_id: str | None
    # The ids that its reply headers name, oldest first.
    ancestors: tuple[str, ...]
    # Who it says that it is from, and whether the topmost Authentication-Results says that this is false.
    author: str | None = None
    failed_authentication: bool = False
    # Every address that it was sent or delivered to, ours included.
    recipients: tuple[str, ...] = ()
    # The sender's own text, without that of attached mails. None if there are none.
    own_text: str | None = None
    attached_mails: tuple[AttachedMail, ...] = ()
    attachments: tuple[Attachment, ...] = ()


@dataclass(frozen=True, kw_only=True)
class MachineMail:
    digest: str
    # Our own words, such as "a bounce". They are logged outside any case, so nothing personal goes here.
    reason: str
    # For a bounce: the ids that it mentions, and what the mail server said.
    bounced: tuple[str, ...] = ()
    diagnosis: str = ""
    # The addresses that it says were not reached, in lower case and without that of the blind copy.
    failed: tuple[str, ...] = ()
    # How it reads if a person wrote it after all.
    mail: CustomerMail | None = None


@dataclass(frozen=True, kw_only=True)
class SentMail:
    """A mail that a person on our side sent."""

    digest: str
    message_id: str | None
    ancestors: tuple[str, ...]
    # Its addresses are in lower case.
    sender: str | None
    to: tuple[str, ...]
    cc: tuple[str, ...]
    sent_at: float | None
    subject: str
    text: str

    @property
    def recipients(self) -> tuple[str, ...]:
        return (*self.to, *self.cc)
