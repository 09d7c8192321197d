"""Any JSON value as lines that a person can read."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from sayso.bot.slack.blocks.gaps import without_gaps
from sayso.workflows.base.text import visible

_INTO = " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} "
_MAX_REPEATED_LABEL = 120
_READS_AS_JSON = re.compile(r'true|false|null|\[\]|\{\}|-?(0|[1-9][0-9]*)(\.[0-9]+)?(e[+-]?[0-9]+)?|".*', re.DOTALL)


def payload_lines(payload: Any) -> list[tuple[str, str]]:
    """A (label, text) pair for every value in the payload. A bare value has the label "".

    A string is put in quotes only where it could be mistaken, as `"42"`, `"null"` and `""` could.
    """
    return list(_lines(payload, ""))


def joined(lines: Iterable[tuple[str, str]], separator: str) -> str:
    """Such pairs as one plain text."""
    return separator.join(f"{label}: {text}" if label else text for label, text in lines)


def _lines(value: Any, label: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and value:
        children = [((_INTO if label else "") + _key(key), item) for key, item in value.items()]
    elif isinstance(value, list) and value:
        children = [(f"{' ' if label else ''}#{number}", item) for number, item in enumerate(value, 1)]
    else:
        yield label, _text(value) if isinstance(value, str) else json.dumps(value)
        return
    for suffix, item in children:
        yield from _lines(item, label + suffix)
        # A huge key is spelt out once. Repeating it for every child would cost the square of the payload's size.
        if len(label) > _MAX_REPEATED_LABEL:
            label = "…" + label[1 - _MAX_REPEATED_LABEL :]


def _text(text: str) -> str:
    mistakable = not text or text != text.strip() or _READS_AS_JSON.fullmatch(text)
    shown = without_gaps(visible(text))
    return f'"{shown}"' if mistakable else shown


def _key(key: str) -> str:
    mistakable = not key or key != key.strip() or any(mark in key for mark in (_INTO.strip(), "#", '"'))
    shown = without_gaps(visible(key)).replace("\n", "\\u000a")
    return f'"{shown}"' if mistakable else shown
