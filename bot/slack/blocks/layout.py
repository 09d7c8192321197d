"""Text objects, simple blocks, and the messages and modals that hold them, each kept within Slack's limits."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from sayso.workflows.base.lengths import clip
from sayso.workflows.base.text import scrub

Block = dict[str, Any]

MAX_TEXT = 3000
_MAX_NOTIFICATION_BYTES = 4000
# An id has a digit or at least nine characters, which tells it from a name such as SAM.
_SLACK_ID = re.compile(r"[UWS](?=.*[0-9]|.{8})[A-Z0-9]{1,30}")
_CUT_TOKEN = re.compile(r"(<[^<>]*|&[a-z]*)…\Z")


def escape(text: str) -> str:
    """Disarm mentions and links in mrkdwn. Slack has no escape for `*`, `_`, `~` and backticks."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def plain(text: str, most: int = MAX_TEXT) -> Block:
    """A text object with no formatting. Slack refuses an empty one, so that becomes a space."""
    return {"type": "plain_text", "text": clip(scrub(text), most) or " ", "emoji": False}


def mrkdwn(trusted_text: str) -> Block:
    """A formatted text object. Tokens are live, but bare URLs and @here are not."""
    text = scrub(trusted_text)
    if (clipped := clip(text, MAX_TEXT)) != text:
        text = _CUT_TOKEN.sub("…", clipped)
    return {"type": "mrkdwn", "text": text or " ", "verbatim": True}


def header(text: str) -> Block:
    return {"type": "header", "text": plain(text, 150)}


def section(trusted_mrkdwn: str) -> Block:
    return {"type": "section", "text": mrkdwn(trusted_mrkdwn)}


def context(*trusted_mrkdwn: str) -> Block:
    """Small print. Empty parts are left out, and those past Slack's ten share the last place."""
    parts = [part for part in trusted_mrkdwn if part] or [""]
    if len(parts) > 10:
        parts[9:] = ["  ".join(parts[9:])]
    return {"type": "context", "elements": [mrkdwn(part) for part in parts]}


def divider() -> Block:
    return {"type": "divider"}


def button(label: str, action_id: str, value: str, style: str | None = None) -> Block:
    return {"type": "button", "text": plain(label, 75), "action_id": action_id, **present(value=value, style=style)}


def actions(*buttons: Block, block_id: str | None = None) -> Block:
    return {"type": "actions", "elements": list(buttons), **present(block_id=block_id)}


def mention(slack_id: str) -> str:
    """The mrkdwn token for a person or a user group. Anything else comes back escaped."""
    if not _SLACK_ID.fullmatch(slack_id):
        return escape(slack_id)
    return f"<!subteam^{slack_id}>" if slack_id.startswith("S") else f"<@{slack_id}>"


def when(epoch_seconds: float) -> str:
    """The mrkdwn token that shows a moment in each reader's own time zone."""
    seconds = int(epoch_seconds)
    fallback = f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M} UTC"
    return f"<!date^{seconds}^{{date_short_pretty}} at {{time}}|{fallback}>"


def modal(
    title: str,
    blocks: Sequence[Block],
    *,
    callback_id: str | None = None,
    metadata: str = "",
    submit: str | None = None,
    close: str | None = "Cancel",
    notify_on_close: bool = False,
) -> dict[str, Any]:
    """A modal view. One with inputs always gets a submit button, as Slack requires."""
    if not submit and any(block["type"] == "input" for block in blocks):
        submit = "Submit"
    return {
        "type": "modal",
        "title": plain(title, 24),
        "blocks": list(blocks),
        **present(submit=submit and plain(submit, 24), close=close and plain(close, 24)),
        **present(callback_id=callback_id, private_metadata=metadata, notify_on_close=notify_on_close),
    }


def notice(title: str, text: str) -> dict[str, Any]:
    return modal(title, [section(text)], close="Close")


def message(text: str, blocks: Sequence[Block] | None = None) -> dict[str, Any]:
    """Arguments for chat.postMessage or chat.update. The text may come from anyone, and is clipped to fit."""
    fitted = clip(scrub(text), _MAX_NOTIFICATION_BYTES, lambda start: len(escape(start).encode()))
    return {
        "text": escape(fitted) if fitted.strip() else "(empty)",
        **present(blocks=list(blocks or ())),
        "mrkdwn": False,
        "parse": "none",
        "link_names": False,
        "unfurl_links": False,
        "unfurl_media": False,
    }


def present(**keys: Any) -> dict[str, Any]:
    """The keys that have a value. Slack refuses nulls, empty strings and empty lists."""
    return {key: value for key, value in keys.items() if value}
