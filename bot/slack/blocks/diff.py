"""Shows what changed between two drafts."""

from sayso.bot.slack.blocks.layout import Block
from sayso.bot.slack.blocks.measure import escaped_length, size
from sayso.bot.slack.blocks.rich_text import paragraph, rich_text, span
from sayso.workflows.base.diff import Mark, compare

_STYLES = {Mark.KEPT: None, Mark.REMOVED: "strike", Mark.ADDED: "bold", Mark.ASIDE: "italic"}


def changes(old: str, new: str, most: int) -> Block:
    """Removed words struck out and added words in bold, in a block whose `size` is at most `most` (200 or more)."""
    frame = size([_quote([span("x")])]) - _overhead(Mark.KEPT) - 1
    stretches = compare(old, new, most - frame, measure=escaped_length, overhead=_overhead)
    return _quote([span(text, _STYLES[mark]) for text, mark in stretches])


def _overhead(mark: Mark) -> int:
    """A span without its text, and the comma after it."""
    return size(span("", _STYLES[mark])) + 1


def _quote(spans: list[Block]) -> Block:
    return rich_text(paragraph(spans, "rich_text_quote"))
