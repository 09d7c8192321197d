"""Measures and cuts text. Slack does not say how it counts, so lengths are in UTF-16 units, the harsher reading."""

import bisect
import json
from collections.abc import Callable
from typing import Any

Measure = Callable[[str], int]

_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def length(text: str) -> int:
    """The length of a text in UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def size(blocks: Any) -> int:
    """The length of blocks as compact JSON. A message holds about 12,000."""
    return length(_compact(blocks))


def escaped_length(text: str) -> int:
    """What a text adds to the `size` of the block that holds it."""
    return size(text) - 2


def clip(text: str, most: int, measure: Measure = length) -> str:
    """The text, or its start and an ellipsis, at most `most` long."""
    if len(text) <= most and measure(text) <= most:
        return text
    room = most - measure("…")
    return text[: _fitting(text[:room], room, measure)].rstrip() + "…" if room >= 0 else ""


def split(text: str, most: int, measure: Measure = escaped_length) -> list[str]:
    """Pieces that join back to exactly the text, each at most `most` long once JSON-escaped. None is empty."""
    pieces = []
    start = 0
    while start < len(text):
        window = text[start : start + most]
        window = window[: _fitting(window, most, measure)]
        if not window:
            raise ValueError(f"A piece of {most} cannot hold {text[start]!r}.")
        if start + len(window) < len(text):
            window = window[: _last_break(window)]
        pieces.append(window)
        start += len(window)
    return pieces


def _fitting(text: str, most: int, measure: Measure) -> int:
    """How many leading characters fit."""
    if measure(text) <= most:
        return len(text)
    return bisect.bisect_right(range(1, len(text)), most, key=lambda count: measure(text[:count]))


def _last_break(window: str) -> int:
    # Only the second half is searched, so that no piece is tiny.
    for separator in ("\n\n", "\n", ". ", "。", " "):
        if (found := window.rfind(separator, len(window) // 2)) >= 0:
            return found + len(separator)
    return len(window)
