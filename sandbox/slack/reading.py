"""What a person reads in Block Kit, and whom it notifies."""

import re
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

TOKEN = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
BARE_BROADCAST = re.compile(r"(?<![\w@])@(channel|here|everyone)\b")
BARE_URL = re.compile(r"\bhttps?://[^\s<>]+")
BROADCASTS = ("!channel", "!here", "!everyone")


def units(text: str) -> int:
    """The length in UTF-16 units, in which an emoji counts twice."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def unescape(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def nodes(value: Any) -> Iterator[Json]:
    """Every object inside a piece of Block Kit, in reading order."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            if isinstance(item, dict | list):
                yield from nodes(item)


def read_mrkdwn(text: str) -> str:
    """Links and dates become their labels. Mentions stay tokens, so that a test can look for an id."""

    def shown(token: re.Match[str]) -> str:
        return token[0] if token[1].startswith(("@", "#", "!subteam")) else token[2] or token[1]

    return unescape(TOKEN.sub(shown, text))


def read(node: Json) -> str:
    """The words in a block, leaving out its buttons and menus."""
    children = node.get("elements", [])
    match node["type"]:
        case "plain_text" | "text" | "markdown":
            return str(node["text"])
        case "mrkdwn":
            return read_mrkdwn(node["text"])
        case "header" | "section":
            return "\n".join(read(part) for part in [node.get("text"), *node.get("fields", [])] if part)
        case "input":
            return "\n".join(read(node[key]) for key in ("label", "hint") if key in node)
        case "context":
            return " ".join(map(read, children))
        case "rich_text" | "rich_text_list":
            return "\n".join(map(read, children))
        case "rich_text_section" | "rich_text_quote" | "rich_text_preformatted":
            return "".join(map(read, children))
        case "link":
            return str(node.get("text", node["url"]))
        case "user":
            return f"<@{node['user_id']}>"
        case "usergroup":
            return f"<!subteam^{node['usergroup_id']}>"
        case "channel":
            return f"<#{node['channel_id']}>"
        case "broadcast":
            return f"@{node['range']}"
        case "emoji":
            return f":{node['name']}:"
        case "date":
            return str(node.get("fallback", node["timestamp"]))
    return ""


def read_blocks(blocks: list[Json]) -> str:
    return "\n".join(filter(None, map(read, blocks)))


def live_targets(blocks: list[Json]) -> Iterator[str]:
    """All that Slack would bring to life, spelt as in a token: `@U1`, `!subteam^S1`, `!here` or a URL."""
    for node in nodes(blocks):
        match node.get("type"):
            case "mrkdwn" | "markdown":
                yield from (unescape(token[1]) for token in TOKEN.finditer(node["text"]))
                if not node.get("verbatim"):
                    bare = TOKEN.sub(" ", node["text"])
                    yield from (f"!{name}" for name in BARE_BROADCAST.findall(bare))
                    yield from map(unescape, BARE_URL.findall(bare))
            case "user":
                yield f"@{node['user_id']}"
            case "usergroup":
                yield f"!subteam^{node['usergroup_id']}"
            case "broadcast":
                yield f"!{node['range']}"
            case "link":
                yield node["url"]


def broadcasts(text: str, blocks: list[Json], *, link_names: bool) -> list[str]:
    """The ways in which a message would notify a whole channel."""
    notification = {"type": "mrkdwn", "text": text, "verbatim": not link_names}
    return [f"@{target[1:]}" for target in live_targets([notification, *blocks]) if target in BROADCASTS]


def controls(block: Json) -> list[Json]:
    """The interactive elements of a block."""
    if block["type"] == "actions":
        return list(block["elements"])
    element = block.get("accessory") or block.get("element")
    return [element] if element and element["type"] != "image" else []


def options(element: Json) -> list[Json]:
    groups = element.get("option_groups", [element])
    return [option for group in groups for option in group.get("options", [])]
