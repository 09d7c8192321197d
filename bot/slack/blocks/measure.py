"""Measures blocks, and splits text to fit them."""

import json
from typing import Any

from sayso.workflows.base.lengths import Measure, fitting, length

_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def size(blocks: Any) -> int:
    """The length of blocks as compact JSON. A message holds about 12,000."""
    return length(_compact(blocks))


def escaped_length(text: str) -> int:
    """What a text adds to the `size` of the block that holds it."""
    return size(text) - 2


def split(text: str, most: int, measure: Measure = escaped_length) -> list[str]:
    """Pieces that join back to exactly the text, each at most `most` long once JSON-escaped. None is empty."""
    pieces = []
    start = 0
    while start < len(text):
        window = text[start : start + most]
        window = window[: fitting(window, most, measure)]
        if not window:
            raise ValueError(f"A piece of {most} cannot hold {text[start]!r}.")
        if start + len(window) < len(text):
            window = window[: _last_break(window)]
        pieces.append(window)
        start += len(window)
    return pieces


def _last_break(window: str) -> int:
    # Only the second half is searched, so that no piece is tiny.
    for separator in ("\n\n", "\n", ". ", "。", " "):
        if (found := window.rfind(separator, len(window) // 2)) >= 0:
            return found + len(separator)
    return len(window)
