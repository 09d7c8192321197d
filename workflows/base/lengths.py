"""Measuring and cutting text."""

import bisect
from collections.abc import Callable

Measure = Callable[[str], int]


def length(text: str) -> int:
    """The length of a text in UTF-16 units. Slack does not say how it counts, and this is the harsher reading."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clip(text: str, most: int, measure: Measure = length) -> str:
    """The text, or its start and an ellipsis, at most `most` long."""
    if len(text) <= most and measure(text) <= most:
        return text
    room = most - measure("…")
    return text[: fitting(text[:room], room, measure)].rstrip() + "…" if room >= 0 else ""


def fitting(text: str, most: int, measure: Measure) -> int:
    """How many leading characters fit."""
    if measure(text) <= most:
        return len(text)
    return bisect.bisect_right(range(1, len(text)), most, key=lambda count: measure(text[:count]))
