"""Getting back what a person typed after a slash command."""

import re

_LINK = re.compile(r"<(mailto:|tel:|https?://)([^<>|\s]+)(?:\|([^<>]*))?>")
_PERSON = re.compile(r"<@([UW][A-Z0-9]{1,30})(?:\|[^<>]*)?>")
# A person, a channel, a group or the like of @here, with its name if Slack gave one.
_TOKEN = re.compile(r"<([@#](?=[A-Z])|!(?=subteam\^|channel|here|everyone))([\w^]+)(?:\|@?([^<>]*))?>")
_PICKED = re.compile(r"(?:\s*<@\w+>)*")
_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">"}
# Slack's composer curls quotes, and what is copied from a message may bring its backticks.
QUOTES = "\"'`\u2018\u2019\u201a\u201c\u201d\u201e«»"
# An apostrophe inside a word is no quote.
_IN_QUOTES = re.compile(rf"[{QUOTES}]{{1,3}}((?:[^{QUOTES}]|\b['\u2019]\b)*)[{QUOTES}]{{1,3}}")


def as_typed(text: str) -> str:
    """Slack may have wrapped addresses and links, and escaped three characters. Each is undone once."""
    return re.sub("|".join(_ENTITIES), lambda match: _ENTITIES[match[0]], _LINK.sub(_unwrap, text))


def people_in(text: str) -> list[str]:
    """The ids of the people whom it mentions. A group, or the like of @here, is nobody."""
    return _PERSON.findall(text)


def without_tokens(text: str) -> str:
    """With each mention as it would read. Those that lead the text and have no name only say whom it is for."""
    return _TOKEN.sub(_as_name, _PICKED.sub("", text, count=1))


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


def _as_name(token: re.Match[str]) -> str:
    sign, target, name = token.groups()
    if sign == "#":
        return f"#{name or 'channel'}"
    return f"@{name or ('colleague' if sign == '@' else 'group' if '^' in target else target)}"


def _unwrap(link: re.Match[str]) -> str:
    scheme, target, label = link.groups()
    bare = scheme + target if scheme.endswith("//") else target
    if label in (None, "", bare):
        return bare
    return label if label == target else f"{label} ({bare})"
