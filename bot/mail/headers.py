"""Reading headers as they really come. The parser's own header classes raise on many of them, and are slow."""

import re
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.parser import BytesParser
from email.policy import Compat32
from email.utils import getaddresses, mktime_tz, parsedate_tz

from sayso.bot.mail.charsets import as_text
from sayso.workflows.complaints.mail import is_address

BOM = b"\xef\xbb\xbf"
MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")
_MAX_HEADER = 20_000
_MAX_HOPS, _MAX_RECIPIENTS = 20, 200
_DELIVERY = {"delivered-to", "x-delivered-to", "x-original-to", "envelope-to", "x-envelope-to", "resent-to"}
_WORD = r"=\?[!->@-~]{1,60}\?[bBqQ]\?[ ->@-~]*\?="
_ENCODED_WORDS = re.compile(rf"{_WORD}(?:\s*{_WORD})*")


class _AsWritten(Compat32):
    def header_fetch_parse(self, name: str, value: str) -> str:
        return value.replace("\r", "").replace("\n", "").strip()

    def fold_binary(self, name: str, value: str) -> bytes:
        return f"{name}: {value}\n".encode(errors="surrogateescape")


PARSER = BytesParser(policy=_AsWritten(mangle_from_=False))


def parse(data: bytes) -> Message:
    return PARSER.parsebytes(data.removeprefix(BOM))


def raw(message: Message, name: str) -> str:
    """The first header of this name on one line, or nothing."""
    value = next((value for key, value in message.raw_items() if key.lower() == name), "")
    return " ".join(unescaped(value[:_MAX_HEADER]).split())


def unescaped(value: str) -> str:
    """The parser keeps each byte beyond ASCII as a surrogate."""
    return as_text(value.encode(errors="surrogateescape"))


def decoded(text: str) -> str:
    return _ENCODED_WORDS.sub(_decode_words, text)


def _decode_words(words: re.Match[str]) -> str:
    try:
        pieces = decode_header(words[0])
    except HeaderParseError:
        return words[0]
    # A label may name a language too, as in "utf-8*de".
    return "".join(as_text(data, (label or "").partition("*")[0]) for data, label in pieces)


def subject_of(message: Message) -> str:
    return decoded(raw(message, "subject"))


def mailbox(message: Message, name: str) -> tuple[str, str | None]:
    """The first usable address in a header, with its display name."""
    if found := _mailboxes(raw(message, name)):
        return decoded(found[0][0]), found[0][1]
    # An unquoted @ or bracket in the name makes the whole header invalid, but leaves the address clear.
    shown, _, address = raw(message, name).rstrip(">").rpartition("<")
    return (decoded(shown.strip(' "')), address) if is_address(address) else ("", None)


def addresses(message: Message, name: str) -> list[str]:
    """The usable addresses in a header. One that is malformed hides no other."""
    return _addresses_in(raw(message, name))


def recipients_of(message: Message) -> tuple[str, ...]:
    """Where it was delivered, which is all that shows of a blind copy, and then whom it was written to."""
    hops = [value[:1000] for key, value in message.raw_items() if key.lower() in _DELIVERY][:_MAX_HOPS]
    found = [address for hop in hops for address in _addresses_in(unescaped(hop))]
    found += [*addresses(message, "to"), *addresses(message, "cc")]
    return tuple(dict.fromkeys(map(str.lower, found)))[:_MAX_RECIPIENTS]


def _addresses_in(value: str) -> list[str]:
    found = _mailboxes(value) or [each for piece in re.split("[,;]", value) for each in _mailboxes(piece)]
    return [address for _, address in found]


def _mailboxes(value: str) -> list[tuple[str, str]]:
    try:
        return [(shown, address) for shown, address in getaddresses([value]) if is_address(address)] if value else []
    except RecursionError:
        return []


def written_at(message: Message) -> float | None:
    try:
        date = parsedate_tz(raw(message, "date"))
        return mktime_tz(date) if date else None
    except (ValueError, OverflowError):
        return None


def ids(message: Message, *names: str) -> list[str]:
    # Some libraries fold a long id into encoded words.
    return [id for name in names for id in MESSAGE_ID.findall(decoded(raw(message, name)))]
