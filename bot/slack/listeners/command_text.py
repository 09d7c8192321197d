"""Getting back what a person typed after a slash command."""

import re

_LINK = re.compile(r"<(mailto:|https?://)([^<>|\s]+)(?:\|([^<>]*))?>")
_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">"}
# Slack's composer curls quotes, and what is copied from a message may bring its backticks.
QUOTES = "\"'`\u2018\u2019\u201a\u201c\u201d\u201e«»"
# An apostrophe inside a word is no quote.
_IN_QUOTES = re.compile(rf"[{QUOTES}]{{1,3}}((?:[^{QUOTES}]|\b['\u2019]\b)*)[{QUOTES}]{{1,3}}")


def as_typed(text: str) -> str:
    """Slack may have wrapped addresses and links, and escaped three characters. Each is undone once."""
    return re.sub("|".join(_ENTITIES), lambda match: _ENTITIES[match[0]], _LINK.sub(_unwrap, text))


def first_word(text: str) -> tuple[str, str]:
    """The first word and the rest. Quotes around both are dropped."""
    text = text.strip()
    whole = _IN_QUOTES.fullmatch(text)
    first, *rest = (whole[1].strip() if whole else text).split(maxsplit=1) or [""]
    return first, "".join(rest)


def unquoted(text: str) -> str:
    return text.strip().strip(QUOTES).strip()


def asks_for_help(text: str) -> bool:
    return unquoted(text).lower() in ("help", "--help", "-h", "?")


def _unwrap(link: re.Match[str]) -> str:
    scheme, target, label = link.groups()
    bare = target if scheme == "mailto:" else scheme + target
    if label in (None, "", bare):
        return bare
    return label if label == target else f"{label} ({bare})"
