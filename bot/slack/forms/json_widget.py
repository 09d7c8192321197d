"""The input of last resort, for what Block Kit cannot show: a text box that takes JSON."""

import json
import re
from typing import Any

from sayso.bot.slack.blocks import clip
from sayso.bot.slack.blocks.layout import present
from sayso.bot.slack.forms.long_text import MAX_CHARACTERS, MAX_INPUT
from sayso.bot.slack.forms.slots import ABSENT, Slot
from sayso.bot.slack.forms.widgets import Unreadable, Widget, choices_in
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.schemas.json_schema import simplify
from sayso.workflows.base.text import visible
from sayso.workflows.base.values import check_limits, to_json

_CURLY_QUOTES = re.compile("[\u201c\u201d\u201e]")
_SKETCHES = {"string": '"text"', "integer": "whole number", "number": "number", "boolean": "true or false"}
_MAX_SKETCH = 1200


def json_widget(slot: Slot, root: dict[str, Any], omit: frozenset[str] = frozenset()) -> Widget:
    """A JSON box for the slot. A prefill that is secret or too long is left out, never clipped."""
    shown = "" if slot.secret or slot.start is ABSENT or slot.start is None else _dump(slot.start)
    if len(shown) > MAX_CHARACTERS:
        shown = ""
    listed = [value for _, value in choices_in(slot.schema) or () if isinstance(value, str)]

    def parse(text: str) -> Any:
        if text.strip() in listed:  # Nobody should need quotes to pick from a long list.
            return text.strip()
        value = _load(text)
        if not omit:
            return value
        if not isinstance(value, dict):
            raise Unreadable("Enter a JSON object, in curly brackets")
        return {key: item for key, item in value.items() if key not in omit}

    element = {"type": "plain_text_input", "multiline": True, "max_length": MAX_INPUT, **present(initial_value=shown)}
    return Widget(element, parse, shown, hint=f"Enter JSON: {clip(_sketch(slot.schema, root), _MAX_SKETCH)}")


def _dump(value: Any) -> str:
    """JSON in which hidden characters can be seen, indented if it then still fits one input."""
    text = json.dumps(value, ensure_ascii=False, indent=2)
    if len(text) > MAX_INPUT:
        text = json.dumps(value, ensure_ascii=False)
    return re.sub(r"[^\n -~]", lambda found: found[0] if visible(found[0]) == found[0] else _escape(found[0]), text)


def _escape(character: str) -> str:
    return json.dumps(character)[1:-1] if character > "\x7f" else visible(character)


def _load(text: str) -> Any:
    if '"' not in text:  # Phones type curly quotes.
        text = _CURLY_QUOTES.sub('"', text)
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats)
        check_limits(value, "This")
        return to_json(value)
    except json.JSONDecodeError as error:
        raise Unreadable(
            f"This is not valid JSON at line {error.lineno}, column {error.colno}. "
            'Put text in "double quotes", and check the commas and brackets'
        ) from error
    except SaysoError as error:
        raise Unreadable(str(error)) from error
    except (RecursionError, ValueError) as error:
        raise Unreadable("This is nested too deeply, or holds a number that is too long") from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise Unreadable(f'"{visible(key)}" appears twice. Keep one')
        found[key] = value
    return found


def _sketch(node: Any, root: dict[str, Any], depth: int = 3) -> str:
    """The outline of what a schema asks for, such as `[{"name": "text"}, …]`."""
    schema = simplify(node, root)[0]
    if str(schema.get("type")) in _SKETCHES and "enum" not in schema and "const" not in schema:
        return _SKETCHES[schema["type"]]
    if choices := choices_in(schema):
        return " or ".join(json.dumps(value, ensure_ascii=False) for _, value in choices)
    if not depth:
        return "…"

    def inner(parts: Any, separator: str) -> str:
        text = ""
        for lead, part in parts:
            if len(text) > _MAX_SKETCH:
                break
            text += (separator if text else "") + lead + _sketch(part, root, depth - 1)
        return text

    if branches := schema.get("anyOf") or schema.get("oneOf"):
        return inner((("", branch) for branch in branches), " or ")
    if properties := schema.get("properties"):
        return "{" + inner(((f'"{key}": ', part) for key, part in properties.items()), ", ") + "}"
    if schema.get("type") == "object":
        return '{"name": ' + _sketch(schema.get("additionalProperties"), root, depth - 1) + ", …}"
    if "prefixItems" in schema:
        return "[" + inner((("", part) for part in schema["prefixItems"]), ", ") + "]"
    if schema.get("type") == "array":
        return f"[{_sketch(schema.get('items'), root, depth - 1)}, …]"
    return "any value"
