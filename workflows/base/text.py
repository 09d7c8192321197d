"""Makes text from outside safe to keep and honest to show."""

import re
import unicodedata

_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
_BEYOND_PLAIN_ASCII = re.compile(r"[^\n -~]")
_HIDDEN_CATEGORIES = {"Cc", "Cf", "Co", "Cs", "Zl", "Zp", "Zs"}
# Unicode files these as letters, marks, symbols or unassigned, yet they draw nothing.
_BLANK = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    r"\U000e0000-\U000e0fff]"
)

_EMOJI = (
    r"[\u00a9\u00ae\u203c\u2049\u2122\u2139\u2194-\u21aa\u231a-\u23ff\u24c2\u25aa-\u27bf\u2934\u2935\u2b05-\u2b55"
    r"\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
)
# The letters of the Arabic script, and the scripts from Devanagari to Sinhala without their digits.
_JOINING = (
    r"[\u0620-\u065f\u066e-\u06d3\u06d5"
    + "".join(f"{chr(start)}-{chr(start + 0x63)}" for start in range(0x900, 0xE00, 0x80))
    + r"\u0d7a-\u0d7f]"
)
_HAN = r"[\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]"
_FLAGS = ("".join(chr(0xE0000 + ord(letter)) for letter in f"gb{land}\x7f") for land in ("eng", "sct", "wls"))
# Characters that draw nothing themselves, in the places where they shape their neighbours.
_SHAPING = (
    rf"(?<={_EMOJI})[\ufe0e\ufe0f]?(?:\u200d(?={_EMOJI})|(?<=[\ufe0e\ufe0f]))"
    r"|(?<=[0-9#*])\ufe0f(?=\u20e3)"
    rf"|(?<=\U0001f3f4)(?:{'|'.join(_FLAGS)})"
    rf"|(?<={_JOINING})[\u200c\u200d](?={_JOINING})"
    r"|(?<=[\u094d\u09cd\u0d4d\u0dca])[\u200c\u200d]"
    rf"|(?<={_HAN})[\ufe00-\ufe02\U000e0100-\U000e01ef]"
)
_SPACES = r"[\t\u00a0\u2000-\u200a\u202f\u3000]|\r(?=\n)"
_ADDRESS = r"(?<![^ \t\n])(?=[^ \t\n]*?(?:[^ \t\n]@|://))(?:(?!\r\n)[^ \t\n])+"
_IN_A_VALUE = re.compile(rf"(?P<address>{_ADDRESS})|(?P<kept>{_SHAPING})|[^\n -~]")
_IN_PROSE = re.compile(rf"(?P<address>{_ADDRESS})|(?P<kept>{_SHAPING}|{_SPACES})|[^\n -~]")


def visible(text: str, *, prose: bool = False) -> str:
    r"""Show invisible, control and direction-changing characters as escapes such as `\u202e`. Newlines stay.

    So does whatever an emoji or a script needs for its spelling, except in a mail or web address. In `prose`, tabs
    and the typographer's spaces stay too.
    """
    if not _BEYOND_PLAIN_ASCII.search(text):
        return text
    return (_IN_PROSE if prose else _IN_A_VALUE).sub(_reveal, text)


def is_blank(text: str) -> bool:
    """Whether nothing in it would be drawn."""
    return all(_is_hidden(each) and unicodedata.category(each) not in ("Co", "Cs") for each in text)


def scrub(text: str) -> str:
    """Replace lone surrogates and NULs, which databases and UTF-8 refuse, with the replacement character."""
    return _UNSTORABLE.sub("\ufffd", text)


def _reveal(match: re.Match[str]) -> str:
    if match.lastgroup == "address":
        return _BEYOND_PLAIN_ASCII.sub(_reveal, match[0])
    if match.lastgroup == "kept" or not _is_hidden(match[0]):
        return match[0]
    code = ord(match[0])
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _is_hidden(character: str) -> bool:
    return unicodedata.category(character) in _HIDDEN_CATEGORIES or bool(_BLANK.match(character))
