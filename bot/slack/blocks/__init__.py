"""Pure Block Kit builders.

Text from outside goes into `labelled`, `quoted`, `fields`, `pages`, `changes`, `plain` or `message`, where it cannot
ping, link or format. `mrkdwn`, `section` and `context` are for Sayso's own words.
"""

from sayso.bot.slack.blocks.diff import changes
from sayso.bot.slack.blocks.gaps import prose, without_gaps
from sayso.bot.slack.blocks.layout import (
    Block,
    actions,
    button,
    context,
    divider,
    escape,
    header,
    mention,
    message,
    modal,
    mrkdwn,
    notice,
    plain,
    section,
    when,
)
from sayso.bot.slack.blocks.measure import size, split
from sayso.bot.slack.blocks.payloads import joined, payload_lines
from sayso.bot.slack.blocks.rich_text import fields, labelled, pages, quoted
from sayso.workflows.base.lengths import clip, length

__all__ = [
    "Block",
    "actions",
    "button",
    "changes",
    "clip",
    "context",
    "divider",
    "escape",
    "fields",
    "header",
    "joined",
    "labelled",
    "length",
    "mention",
    "message",
    "modal",
    "mrkdwn",
    "notice",
    "pages",
    "payload_lines",
    "plain",
    "prose",
    "quoted",
    "section",
    "size",
    "split",
    "when",
    "without_gaps",
]
