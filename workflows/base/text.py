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


def visible(text: str) -> str:
    r"""Show invisible, control and direction-changing characters as escapes such as `\u202e`. Newlines stay."""
    return _BEYOND_PLAIN_ASCII.sub(_reveal, text)


def scrub(text: str) -> str:
    """Replace lone surrogates and NULs, which databases and UTF-8 refuse, with the replacement character."""
    return _UNSTORABLE.sub("\ufffd", text)


def _reveal(match: re.Match[str]) -> str:
    character = match[0]
    if unicodedata.category(character) not in _HIDDEN_CATEGORIES and not _BLANK.match(character):
        return character
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
