"""Slack's input elements, each with the way back from what it submits to a JSON value."""

import contextlib
import json
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any

from sayso.bot.slack.blocks import Block, length, plain
from sayso.bot.slack.blocks.layout import present
from sayso.bot.slack.forms.long_text import MAX_CHARACTERS, MAX_INPUT
from sayso.bot.slack.forms.slots import ABSENT, Slot, is_empty
from sayso.workflows.base.schemas.json_schema import simplify
from sayso.workflows.base.text import visible
from sayso.workflows.base.values import same

_MAX_OPTIONS = 100
_MAX_OPTION_LABEL = 75
_MAX_RADIO_BUTTONS = 5
_MAX_CHECKBOXES = 10
_MAX_LINE = 150
_MAX_EXACT = 2**53  # Slack's apps hold numbers as doubles.
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,3})?")
_PROSE = re.compile(r"(body|comment|description|detail|feedback|message|note|reason|reply|summary|text)s?$", re.I)
_ADDRESSES = {
    "email": ("email_text_input", re.compile(r"[^@\s]+@[^@\s]+")),
    "uri": ("url_text_input", re.compile(r"https?://\S+")),
}


class Unreadable(Exception):
    """What was typed is not a value at all. The message tells the person what to type."""


@dataclass(frozen=True)
class Widget:
    element: Block
    parse: Callable[[Any], Any] = str
    shown: Any = None  # What Slack submits if the person changes nothing.
    state_key: str = "value"
    empty: Any = ABSENT  # The value that an empty input stands for, if there is one.
    hint: str = ""


def widget_for(slot: Slot, root: dict[str, Any]) -> Widget | None:
    """The fitting input, or None if Block Kit has none that can show this slot and its prefill whole."""
    schema, kind = slot.schema, slot.schema.get("type")
    prefill = None if slot.secret or is_empty(slot.start) else slot.start
    if (choices := choices_in(schema)) is not None:
        return _one_of(choices, prefill, clearable=slot.optional)
    if kind == "array" and "prefixItems" not in schema:
        choices = choices_in(simplify(schema.get("items"), root)[0])
        return _some_of(choices, prefill, schema) if choices else None
    if kind in ("integer", "number"):
        return _number(schema, prefill)
    if [branch.get("type") for branch in schema.get("anyOf", ())] == ["number", "string"]:  # Pydantic's Decimal
        return _number(schema["anyOf"][0], prefill, digits_as_text=True)
    if kind == "string" and isinstance(prefill, str | None):
        return _picker(schema.get("format"), prefill) or _text(slot, prefill or "")
    return None


def choices_in(schema: dict[str, Any]) -> list[tuple[str, Any]] | None:
    """The (label, value) pairs of a schema that lists its values."""
    if "const" in schema or "enum" in schema:
        values = [schema["const"]] if "const" in schema else schema["enum"]
        return [(_label(value), value) for value in values]
    if schema.get("type") == "boolean":
        return [("Yes", True), ("No", False)]
    branches = schema.get("oneOf") or schema.get("anyOf")
    if not branches or not all("const" in branch or "enum" in branch for branch in branches):
        return None
    return [
        (branch.get("title") or label if "const" in branch else label, value)
        for branch in branches
        for label, value in choices_in(branch) or ()
    ]


def _label(value: Any) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return value if isinstance(value, str) and value.strip() else json.dumps(value, ensure_ascii=False)


def _options(choices: list[tuple[str, Any]]) -> list[Block] | None:
    """Slack's options, if each can be shown whole and told from the others."""
    labels = [visible(label) for label, _ in choices]
    if not 0 < len(labels) <= _MAX_OPTIONS or len(set(labels)) < len(labels):
        return None
    if max(map(length, labels)) > _MAX_OPTION_LABEL:
        return None
    return [{"text": plain(label), "value": str(index)} for index, label in enumerate(labels)]


def _index(choices: list[tuple[str, Any]], wanted: Any) -> int | None:
    return next((index for index, (_, value) in enumerate(choices) if same(value, wanted)), None)


def _chosen(choices: list[tuple[str, Any]], option_value: str) -> Any:
    for index, (_, value) in enumerate(choices):
        if str(index) == option_value:
            return value
    raise Unreadable("Choose from the list")


def _one_of(choices: list[tuple[str, Any]], prefill: Any, *, clearable: bool) -> Widget | None:
    options = _options(choices)
    index = None if prefill is None else _index(choices, prefill)
    if options is None or (index is None and prefill is not None):
        return None
    # A radio button cannot be unselected.
    kind = "static_select" if clearable or len(options) > _MAX_RADIO_BUTTONS else "radio_buttons"
    element = {"type": kind, "options": options, **present(initial_option=index is not None and options[index])}
    shown = None if index is None else str(index)
    return Widget(element, lambda picked: _chosen(choices, picked), shown, "selected_option")


def _some_of(choices: list[tuple[str, Any]], prefill: Any, schema: dict[str, Any]) -> Widget | None:
    options = _options(choices)
    if options is None or not isinstance(prefill, list | None):
        return None
    indexes = {index for value in prefill or () if (index := _index(choices, value)) is not None}
    if len(indexes) < len(prefill or ()):
        return None
    initial = [options[index] for index in sorted(indexes)]
    element: Block = {"type": "checkboxes", "options": options, **present(initial_options=initial)}
    if len(options) > _MAX_CHECKBOXES:
        most = int(schema.get("maxItems", 0))
        element |= {"type": "multi_static_select", **present(max_selected_items=most >= len(initial) and most)}
    shown = [option["value"] for option in initial] or None
    return Widget(element, lambda picked: [_chosen(choices, one) for one in picked], shown, "selected_options", [])


def _number(schema: dict[str, Any], prefill: Any, *, digits_as_text: bool = False) -> Widget | None:
    whole = schema["type"] == "integer"
    least, most = _bounds(schema, whole=whole)
    shown = None
    if prefill is not None:
        if type(prefill) not in (int, float, str if digits_as_text else int) or not _NUMBER.fullmatch(str(prefill)):
            return None
        number = Decimal(str(prefill))
        if not least <= number <= most or not _is_exact(number) or (whole and number != int(number)):
            return None
        shown = _digits(int(number) if whole else prefill)

    def parse(text: str) -> int | float | str:
        text = text.strip()
        if not _NUMBER.fullmatch(text) or len(text) > MAX_INPUT:
            raise Unreadable(f"Enter {'a whole number' if whole else 'a number such as 1234.5'}, without commas")
        typed = Decimal(text)
        if typed == int(typed) and (whole or "." not in text):
            return int(typed)
        if digits_as_text and not _is_exact(typed):
            return text
        if whole or not math.isfinite(float(typed)):
            raise Unreadable("Enter a whole number" if whole else "Enter a smaller number")
        return float(typed)

    element = {"type": "number_input", "is_decimal_allowed": not whole, **present(initial_value=shown)}
    if least <= most:
        bounds = {"min_value": least, "max_value": most}
        element |= {key: _digits(bound) for key, bound in bounds.items() if abs(bound) <= _MAX_EXACT}
    return Widget(element, parse, shown)


def _bounds(schema: dict[str, Any], *, whole: bool) -> tuple[Decimal, Decimal]:
    """Inclusive bounds for Slack. The answer is checked again, so they only need to let every valid one in."""

    def given(keyword: str, inclusive: Callable[[float], int]) -> list[Decimal]:
        bound = schema.get(keyword)
        if not isinstance(bound, int | float) or isinstance(bound, bool):
            return []
        return [Decimal(inclusive(bound) if whole else str(bound))]

    least = given("minimum", math.ceil) + given("exclusiveMinimum", lambda bound: math.floor(bound) + 1)
    most = given("maximum", math.floor) + given("exclusiveMaximum", lambda bound: math.ceil(bound) - 1)
    return max(least, default=Decimal("-Infinity")), min(most, default=Decimal("Infinity"))


def _is_exact(number: Decimal) -> bool:
    """Whether a double holds every digit."""
    return abs(number) <= _MAX_EXACT and Decimal(repr(float(number))) == number


def _digits(number: Any) -> str:
    return f"{Decimal(str(number)):f}"


def _picker(format_: str | None, prefill: str | None) -> Widget | None:
    """A date or time picker, if the format calls for one and it can show the prefill exactly."""
    with contextlib.suppress(ValueError, OverflowError):
        if format_ == "date" and (prefill is None or date.fromisoformat(prefill).isoformat() == prefill):
            return Widget({"type": "datepicker", **present(initial_date=prefill)}, str, prefill, "selected_date")
        if format_ == "time" and (prefill is None or re.fullmatch(r"([01][0-9]|2[0-3]):[0-5][0-9](:00)?", prefill)):
            shown = prefill and prefill[:5]
            return Widget({"type": "timepicker", **present(initial_time=shown)}, "{}:00".format, shown, "selected_time")
        if format_ == "date-time":
            seconds = _whole_minute(prefill) if prefill else None
            element = {"type": "datetimepicker", **present(initial_date_time=seconds)}
            return Widget(element, _moment, seconds, "selected_date_time")
    return None


def _whole_minute(text: str) -> int:
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None or moment.timestamp() % 60 or not 10**9 <= moment.timestamp() < 10**10:
        raise ValueError(f"Slack's picker cannot show {text}.")
    return int(moment.timestamp())


def _moment(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"


def _text(slot: Slot, prefill: str) -> Widget | None:
    # In a text input, hidden characters would pass unseen. JSON shows them as escapes.
    if len(prefill) > MAX_CHARACTERS or visible(prefill) != prefill:
        return None
    format_ = slot.schema.get("format", "")
    kind, address = _ADDRESSES.get(format_, (None, None))
    if address and (not prefill or (address.fullmatch(prefill) and length(prefill) <= MAX_INPUT)):
        return Widget({"type": kind, **present(initial_value=prefill)}, str.strip, prefill)

    longest = int(slot.schema.get("maxLength", 0))
    if longest or format_ or "pattern" in slot.schema:
        multiline = format_ in ("textarea", "multiline") or (longest > _MAX_LINE and not format_)
    else:
        multiline = not slot.path or bool(_PROSE.search(slot.path[-1]))
    element = {
        "type": "plain_text_input",
        "multiline": multiline or "\n" in prefill or length(prefill) > _MAX_LINE,
        "max_length": longest if max(length(prefill), 1) <= longest < MAX_INPUT else MAX_INPUT,
        **present(initial_value=prefill),
    }
    # An empty input means "" only where omitting it would mean the default.
    return Widget(element, str, prefill, empty=ABSENT if slot.required else "")
