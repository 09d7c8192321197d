"""Edits a text that may be too long for one Slack input, and puts it together again exactly."""

from typing import Any

from sayso.bot.slack.blocks import Block, clip, length, plain, split
from sayso.bot.slack.blocks.layout import present
from sayso.workflows.base.text import scrub
from sayso.workflows.base.values import TooLarge

ACTION_ID = "value"
MAX_INPUT = 3000
MAX_CHARACTERS = 30_000
MAX_LABEL = 2000
_PART = 2400  # Leaves each part room to grow.


def text_inputs(block_id: str, label: str, text: str) -> list[Block]:
    """Inputs prefilled with the text. The first has `block_id`, so an error can be shown under it."""
    if len(text) > MAX_CHARACTERS:
        raise TooLarge(f"{label} has {len(text):,} characters, and Slack can edit {MAX_CHARACTERS:,}. Shorten it.")
    parts = _parts(block_id, text)
    if len(parts) == 1:
        return [_input(block_id, label, text)]
    label = clip(label, MAX_LABEL - len(" (part 00 of 00)"))
    return [
        {**_input(part_id, f"{label} (part {number} of {len(parts)})", part.strip()), "optional": True}
        for number, (part_id, part) in enumerate(parts.items(), 1)
    ]


def read_text(values: dict[str, Any], block_id: str, original: str) -> str:
    """The text as submitted. Whatever the person left alone comes back to the character."""
    parts = _parts(block_id, original)
    pieces = []
    for part_id, part in parts.items():
        # Slack has been known to leave a prefilled value out. An emptied one is there, as null.
        typed = values.get(part_id, {}).get(ACTION_ID, {}).get("value", part) or ""
        if is_untouched(typed, part):
            pieces.append(part)
        elif typed.strip():
            pieces.append(typed if len(parts) == 1 else _with_edges_of(part, typed))
    return "".join(pieces)


def is_untouched(typed: str, prefill: str) -> bool:
    """Whether a text came back as it went, but for what Slack and browsers do to edges and line ends."""

    def normal(text: str) -> str:
        return scrub(text).replace("\r\n", "\n").replace("\r", "\n").strip()

    return normal(typed) == normal(prefill)


def _parts(block_id: str, text: str) -> dict[str, str]:
    if length(text) <= MAX_INPUT:
        return {block_id: text}
    parts = split(text, _PART, length)
    return {f"{block_id}.{number}" if number > 1 else block_id: part for number, part in enumerate(parts, 1)}


def _with_edges_of(part: str, typed: str) -> str:
    """Put back the whitespace that joined a part to its neighbours, unless the person typed their own."""
    before = "" if typed[0].isspace() else part[: len(part) - len(part.lstrip())]
    after = "" if typed[-1].isspace() else part[len(part.rstrip()) :]
    return before + typed + after


def _input(block_id: str, label: str, text: str) -> Block:
    element = {"type": "plain_text_input", "action_id": ACTION_ID, "multiline": True, "max_length": MAX_INPUT}
    element |= present(initial_value=text.strip() and scrub(text))
    return {"type": "input", "block_id": block_id, "label": plain(label, MAX_LABEL), "element": element}
