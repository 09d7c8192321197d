"""Blocks for text from outside. A rich text element shows its characters as they are, so nothing is escaped."""

from collections.abc import Iterable

from sayso.bot.slack.blocks.layout import MAX_TEXT, Block
from sayso.bot.slack.blocks.measure import escaped_length, size, split
from sayso.workflows.base.text import scrub

_SMALLEST_PAGE = 400
_LINE_END = escaped_length("\n")


def span(text: str, style: str | None = None) -> Block:
    """A stretch of text in one style."""
    return {"type": "text", "text": scrub(text), **({"style": {style: True}} if style else {})}


def paragraph(spans: Iterable[Block], kind: str = "rich_text_section") -> Block:
    """Slack refuses empty spans and empty paragraphs, so the first are dropped and the second say so."""
    return {"type": kind, "elements": [part for part in spans if part["text"]] or [span("(empty)", "italic")]}


def rich_text(*paragraphs: Block) -> Block:
    return {"type": "rich_text", "elements": list(paragraphs)}


def labelled(label: str, text: str) -> Block:
    """A bold label, a colon and the text."""
    return fields([(label, text)])


def quoted(label: str | None, text: str) -> Block:
    """The text as a quotation, under a bold label."""
    quote = paragraph([span(text)], "rich_text_quote")
    return rich_text(paragraph([span(label, "bold")]), quote) if label else rich_text(quote)


def fields(pairs: Iterable[tuple[str, str]]) -> Block:
    """One block with a bold label and its text on each line."""
    spans: list[Block] = []
    for label, text in pairs:
        _end_line(spans)
        spans += [span(_lead(label), "bold"), span(text)]
    return rich_text(paragraph(spans))


def pages(pairs: Iterable[tuple[str, str]], most: int, *, first: int | None = None) -> list[list[Block]]:
    """Like `fields`, over as many pages as it takes to keep the `size` of each at most `most`.

    Nothing is left out, unless only the `first` so many pages are wanted.
    """
    if most < _SMALLEST_PAGE:
        raise ValueError(f"A page of {most} is too small. Allow at least {_SMALLEST_PAGE}.")
    capacity = most - size([fields([])])
    piece = min(capacity // 4, MAX_TEXT)
    filled: list[list[Block]] = []
    room = 0
    for label, text in pairs:
        if first is not None and len(filled) > first:
            break
        spans = [span(part, "bold") for part in split(_lead(label), piece)]
        spans += [span(part) for part in split(text, piece) or [""]]
        # A pair stays together if any page could hold it. A longer one flows on from where it starts.
        groups = [spans] if size(spans) <= capacity else [spans[:2], *([part] for part in spans[2:])]
        for group in groups:
            needed = size(group) + _LINE_END
            if needed > room:
                filled.append([])
                room = capacity
            if group is groups[0]:
                _end_line(filled[-1])
            filled[-1] += group
            room -= needed
    return [[rich_text(paragraph(spans))] for spans in filled[:first]]


def _end_line(spans: list[Block]) -> None:
    if spans:
        spans[-1]["text"] += "\n"


def _lead(label: str) -> str:
    if not label:
        return ""
    return f"{label} " if label.endswith((":", "?")) else f"{label}: "
