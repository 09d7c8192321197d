"""Getting back what a person typed after a slash command."""

import re

_LINK = re.compile(r"<(mailto:|https?://)([^<>|\s]+)(?:\|([^<>]*))?>")
_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">"}


def as_typed(text: str) -> str:
    """Slack may have wrapped addresses and links, and escaped three characters. Each is undone once."""
    return re.sub("|".join(_ENTITIES), lambda match: _ENTITIES[match[0]], _LINK.sub(_unwrap, text))


def _unwrap(link: re.Match[str]) -> str:
    scheme, target, label = link.groups()
    bare = target if scheme == "mailto:" else scheme + target
    if label in (None, "", bare):
        return bare
    return label if label == target else f"{label} ({bare})"
