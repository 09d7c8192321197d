"""A parsed message as what the intake gets. The child process loads this, so it imports little."""

from dataclasses import dataclass, replace
from email.message import Message

from sayso.bot.mail.headers import ids, parse, recipients_of, subject_of
from sayso.bot.mail.machines import why_machine
from sayso.bot.mail.parts import Contents, contents_of
from sayso.bot.mail.reports import BOUNCE, bounce_of
from sayso.bot.mail.senders import failed_authentication, others_of, sender_of
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.addresses import Team
from sayso.workflows.complaints.intake.complaint import MAX_LINE, NO_TEXT, fit_line, fit_text, read_complaint
from sayso.workflows.complaints.intake.incoming import CustomerMail, MachineMail
from sayso.workflows.complaints.masking import mask_card_numbers

MAX_ORIGINAL = 1_000_000
MAX_ANCESTORS = 30
MAX_CC = 20

_CUT = f"\n\n[This mail is longer than the limit of {MAX_ORIGINAL:,} characters. Open the mail itself for the rest.]"


@dataclass(frozen=True)
class Unreadable:
    error: str


def from_whole(data: bytes, digest: str, team: Team, bcc: str | None) -> CustomerMail | MachineMail | Unreadable:
    """Its cost has no bound here."""
    try:
        message = parse(data)
        return _mail(message, digest, team, bcc, contents_of(message))
    except MemoryError:
        raise
    except Exception as error:
        # The parser has no one error for a malformed mail.
        return Unreadable(type(error).__name__)


def from_head(head: Message, digest: str, team: Team, bcc: str | None, notice: str) -> CustomerMail | MachineMail:
    # Even this header's parameters can be slow to read, and they describe a body that is not here.
    kind = head.get_content_type()
    del head["content-type"]
    head["content-type"] = kind if kind == "multipart/report" else "text/plain"
    return _mail(head, digest, team, bcc, Contents(notice))


def _mail(message: Message, digest: str, team: Team, bcc: str | None, contents: Contents) -> CustomerMail | MachineMail:
    mail = _customer_mail(message, digest, team, contents)
    if not (reason := why_machine(message, team)):
        return mail
    skipped = MachineMail(digest=digest, reason=reason, mail=mail)
    if reason != BOUNCE:
        return skipped
    bounce = bounce_of(message)
    failed = tuple(dict.fromkeys(fit_line(each) for each in bounce.failed[:100] if each != (bcc or "").lower()))
    # A blind copy that bounces says nothing about the customer's.
    if bounce.failed and not failed:
        return skipped
    diagnosis = fit_line(f"The mail server said: {bounce.said.removeprefix('smtp;')}") if bounce.said else ""
    return replace(
        skipped, bounced=tuple(dict.fromkeys(bounce.ids))[:MAX_ANCESTORS], diagnosis=diagnosis, failed=failed
    )


def _customer_mail(head: Message, digest: str, team: Team, contents: Contents) -> CustomerMail:
    sender, subject = sender_of(head, team), subject_of(head)
    # People write whole complaints there. One that ends in "…" is ours, which was cut before.
    is_cut = len(subject) > MAX_LINE and not subject.endswith("…")
    original = _masked(f"Subject: {subject}\n\n{contents.text}" if is_cut else contents.text)
    complaint = read_complaint(
        fit_text(original) or NO_TEXT,
        sender.address,
        fit_line(sender.name),
        fit_line(subject),
        sender=sender.on_behalf,
        attachments=[file.name for file in contents.attachments],
    )
    others = others_of(head, sender, team)
    # The direct parent comes last, whichever header names it.
    ancestors = list(dict.fromkeys(reversed(ids(head, "references", "in-reply-to"))))[::-1]
    del ancestors[1 : 1 - MAX_ANCESTORS]
    return CustomerMail(
        digest=digest,
        complaint=replace(complaint, cc=others[:MAX_CC], more_cc=len(others[MAX_CC:])),
        original=original,
        message_id=next(iter(ids(head, "message-id")), None),
        ancestors=tuple(ancestors),
        author=sender.author,
        failed_authentication=failed_authentication(head),
        recipients=recipients_of(head),
        own_text=_masked(contents.own_text) if contents.mails else None,
        attached_mails=tuple(
            replace(mail, name=fit_line(mail.name), subject=fit_line(mail.subject), text=_masked(mail.text))
            for mail in contents.mails
        ),
        attachments=tuple(
            replace(file, name=fit_line(file.name), content_type=fit_line(file.content_type))
            for file in contents.attachments
        ),
    )


def _masked(text: str) -> str:
    """It is masked before it is cut, since half a card number passes for none."""
    masked = mask_card_numbers(scrub(text[: MAX_ORIGINAL + 100]))
    return (masked if len(masked) <= MAX_ORIGINAL else masked[: MAX_ORIGINAL - len(_CUT)] + _CUT).strip()
