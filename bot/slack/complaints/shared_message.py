"""The words of a Slack message from which someone makes a complaint."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from sayso.bot.slack.blocks import escape

_PARAGRAPHS = ("rich_text_section", "rich_text_quote", "rich_text_preformatted")


def words_of(message: dict[str, Any]) -> str:
    """As Slack's own `text` would have them: escaped, and with each link in brackets.

    A person's message is all in `text`. An app's may be in its blocks, and a shared message or mail beside it.
    """
    own = list(_texts(message.get("blocks"))) if message.get("bot_id") else []
    beside = (text for item in (*message.get("attachments", ()), *message.get("files", ())) for text in _beside(item))
    return "\n\n".join(filter(None, (*(own or [message.get("text") or ""]), *beside)))


def _beside(item: dict[str, Any]) -> list[str]:
    title = _link(item["title_link"], item.get("title")) if item.get("title_link") else ""
    body = item.get("text") or escape(item.get("plain_text") or "") or "\n\n".join(_texts(item.get("blocks")))
    fields = [": ".join(filter(None, (each.get("title"), each.get("value")))) for each in item.get("fields") or ()]
    texts = [text for text in (item.get("pretext"), title, body, *fields) if text]
    return texts or [item.get("fallback") or ""]


def _texts(part: Any) -> Iterator[str]:
    """Each paragraph."""
    match part:
        case list():
            for item in part:
                yield from _texts(item)
        case {"type": "button", "url": str(url)}:
            yield _link(url, "".join(_texts(part.get("text"))))
        case {"type": "button"}:
            pass
        case {"type": "rich_text_list", "elements": list(items)}:
            marks = (f"{n}." if part.get("style") == "ordered" else "•" for n, _ in enumerate(items, 1))
            yield "\n".join(f"{mark} {''.join(_texts(item))}" for mark, item in zip(marks, items, strict=True))
        case {"type": kind, "elements": list(spans)} if kind in _PARAGRAPHS:
            yield "".join(map(_span, spans)).strip("\n")
        case {"text": str(text)}:
            yield text
        case dict():
            yield from _texts([part.get(key) for key in ("text", "fields", "elements", "accessory")])


def _span(span: dict[str, Any]) -> str:
    match span:
        case {"type": "link", "url": str(url)}:
            return _link(url, escape(span.get("text") or ""))
        case {"type": "emoji", "name": str(name)}:
            return f":{name}:"
        case {"user_id": str(name)} | {"usergroup_id": str(name)} | {"range": str(name)}:
            return f"@{name}"
        case {"channel_id": str(name)}:
            return f"#{name}"
        case {"type": "date", "timestamp": int(at)}:
            return escape(span.get("fallback") or f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC")
    return escape(span.get("text") or "")


def _link(url: str, label: str | None) -> str:
    if url.startswith(("http://", "https://", "mailto:")) and not {"|", " "} & set(url):
        return f"<{escape(url)}|{label or ''}>"
    return f"{label} ({escape(url)})" if label else escape(url)
