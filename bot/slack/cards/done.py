"""What has been done to the outside world, in words."""

from collections.abc import Iterable
from typing import Any

from sayso.bot.slack.blocks import clip, joined, payload_lines
from sayso.storage.effects import EffectKind, EffectRow
from sayso.workflows.base.credentials import mask
from sayso.workflows.base.text import visible

_MOST_PER_PART = 500


def done_lines(effects: Iterable[EffectRow]) -> list[str]:
    """A line of plain text for each call that certainly happened, such as `refund (amount: 80) → Refunded.`"""
    return [
        call_line(effect.name, effect.about, effect.result)
        for effect in effects
        if effect.done and effect.kind == EffectKind.CALL
    ]


def begun_line(effect: EffectRow) -> str:
    return f"{call_line(name_of(effect), effect.about)} had begun, and may have happened"


def name_of(effect: EffectRow) -> str:
    return effect.name or "An action whose details were erased"


def call_line(name: str, arguments: Any, outcome: Any = None) -> str:
    """Always one line, so that no value can pass for another call."""
    line = visible(name)
    if arguments:
        line += f" ({_in_words(arguments)})"
    if outcome not in (None, "", {}, []):
        line += f" → {_in_words(outcome)}"
    return " ".join(line.split())


def _in_words(value: Any) -> str:
    return clip(joined(payload_lines(mask(value)), ", "), _MOST_PER_PART)
