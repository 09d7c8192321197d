"""A complaint and its reply as another customer's draft may read them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import normalize

from sayso.workflows.base.lengths import clip
from sayso.workflows.base.text import is_blank
from sayso.workflows.complaints.addresses import addresses_in
from sayso.workflows.complaints.intake.complaint import MAX_CHARACTERS
from sayso.workflows.complaints.masking import mask_card_numbers
from sayso.workflows.complaints.precedents.contacts import without_contacts
from sayso.workflows.complaints.precedents.names import Names
from sayso.workflows.complaints.precedents.trimming import without_quoted, without_signature

MAX_COMPLAINT, MAX_REPLY = 2000, 3000
# An address to which a reply may well send any customer.
_A_DESK = re.compile(
    r"(?:support|help|service|care|info|contact|hello|returns?|refunds?|repairs?|warranty|claims|billing|accounts"
    r"|orders|sales|shop|privacy|legal|complaints|customer[._-]?(?:service|care|support)|kundenservice|kontakt)@",
    re.IGNORECASE,
)


@dataclass(frozen=True, kw_only=True)
class Exchange:
    subject: str | None
    # The customer's messages that the reply answers, and those that were answered before.
    messages: Sequence[str]
    earlier: Sequence[str] = ()
    reply: str
    # Whether the reply is a whole mail, which may quote and be signed. A draft's text is neither.
    is_mail: bool
    names: Sequence[str]
    addresses: Sequence[str]


def cleaned(exchange: Exchange) -> tuple[str, str] | None:
    """The complaint, under its subject, and the reply. None if either says nothing of its own."""
    messages = [without_quoted(_read(text)) for text in exchange.messages]
    earlier = [without_quoted(_read(text)) for text in exchange.earlier]
    reply = without_quoted(_read(exchange.reply))
    addresses = [*exchange.addresses, *addresses_in("\n".join([exchange.subject or "", *messages, *earlier]))]
    subject = _read(exchange.subject or "")
    names = Names(map(_read, exchange.names), addresses, [subject, *earlier, *messages], reply)
    complaint = "\n\n".join(filter(None, map(without_signature, messages)))
    if subject and not complaint.startswith(subject.rstrip("….")):
        complaint = f"{subject}\n\n{complaint}"
    reply = without_signature(reply) if exchange.is_mail else reply
    if is_blank(complaint) or is_blank(reply):
        return None
    theirs = set(map(str.lower, addresses))

    def is_ours(address: str) -> bool:
        return bool(_A_DESK.match(address)) and address.lower() not in theirs and not names.fits(address)

    def clean(text: str, most: int) -> str:
        # It is cut afterwards, since half a name or address would pass for none.
        text = without_contacts(mask_card_numbers(_cut(text, 2 * most)), is_ours)
        return clip(names.hidden_in(text).strip(), most, len)

    return clean(complaint, MAX_COMPLAINT), clean(reply, MAX_REPLY)


def _read(text: str) -> str:
    return normalize("NFC", _cut(text, MAX_CHARACTERS)).replace("\r\n", "\n")


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else re.sub(r"\S{0,99}\Z", "…", text[:most], count=1)
