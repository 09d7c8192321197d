"""An approved reply as the bytes of a mail. Nothing in the reply can add a header or a recipient."""

import hashlib
import re
import time
from email import policy
from email.header import Header
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate, parseaddr

import idna

from sayso.bot.settings.mail import EmailSettings
from sayso.workflows.complaints.mail import OutgoingMail, is_address

_MESSAGE_ID = re.compile(r"<?([!-;=?-~]{1,900})>?")
# Headers set raw are folded here already, and folding them again would decode them.
_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")


def wire_address(address: str) -> str:
    """Return the address with its domain in ASCII, which every server takes. Raises `ValueError` if it is none."""
    if not is_address(address):
        raise ValueError("not an address")
    local, _, domain = address.rpartition("@")
    # The standard library's codec would write straße.example as strasse.example, which is someone else.
    return address if domain.isascii() else f"{local}@{idna.encode(domain, uts46=True).decode()}"


def sender_address(email: EmailSettings) -> str:
    return wire_address(parseaddr(email.sender)[1])


def message_id(email: EmailSettings, key: str) -> str:
    return f"<{hashlib.sha256(key.encode()).hexdigest()[:32]}@{sender_address(email).rpartition('@')[2]}>"


def compose(mail: OutgoingMail, email: EmailSettings, key: str) -> bytes:
    return compose_copy(mail, email, message_id(email, key), time.time())


def compose_copy(mail: OutgoingMail, email: EmailSettings, sent_as: str, sent_at: float) -> bytes:
    sender, to = sender_address(email), wire_address(email.redirect_to or mail.to)
    cc = [] if email.redirect_to else [wire_address(address) for address in mail.cc]
    message = EmailMessage(_POLICY.clone(utf8=not "".join((sender, to, *cc)).isascii()))
    local, _, domain = sender.rpartition("@")
    message["From"] = Address(parseaddr(email.sender)[0], local, domain)
    message.set_raw("To", to)
    if cc:
        message.set_raw("Cc", ",\n ".join(cc))
    if email.redirect_to:
        message.set_raw("X-Sayso-Intended-For", _literal(mail.to, "X-Sayso-Intended-For"))
    message.set_raw("Subject", _literal(mail.subject, "Subject"))
    message["Date"] = formatdate(sent_at, usegmt=True)
    message.set_raw("Message-ID", sent_as)
    for header, ids in (("In-Reply-To", [mail.in_reply_to or ""]), ("References", mail.references)):
        # These come from the customer's mail program. A broken one costs the threading, not the reply.
        if usable := [f"<{match[1]}>" for id_ in ids if (match := _MESSAGE_ID.fullmatch(id_.strip()))]:
            message.set_raw(header, "\n ".join(usable))
    message.set_content(mail.body, cte="quoted-printable")
    return message.as_bytes()


def _literal(text: str, header: str) -> str:
    """Encode text so that it is read back as one line of the same characters, even if it looks encoded already."""
    line = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", text).strip()
    plain = line.isascii() and "=?" not in line and len(line) < 900
    return line if plain else Header(line, "utf-8", header_name=header).encode()
