"""Filling in a modal's inputs, with the checks that Slack's own client makes."""

import re
from datetime import datetime
from typing import Any

from sayso.sandbox.slack.reading import Json, options, read, units
from sayso.sandbox.slack.records import View, shown_value

# For each kind of input: the key of its value in the state, and the key that prefills it.
KEYS = {
    **{f"{kind}_input": ("value", "initial_value") for kind in ("plain_text", "email_text", "url_text", "number")},
    "rich_text_input": ("rich_text_value", "initial_value"),
    **{
        kind: (f"selected_{noun}", f"initial_{noun}")
        for kind, noun in {
            "static_select": "option",
            "radio_buttons": "option",
            "multi_static_select": "options",
            "checkboxes": "options",
            "datepicker": "date",
            "timepicker": "time",
            "datetimepicker": "date_time",
            **{f"{noun}s_select": noun for noun in ("user", "channel", "conversation")},
            **{f"multi_{noun}s_select": f"{noun}s" for noun in ("user", "channel", "conversation")},
        }.items()
    },
}


def prefilled(element: Json) -> Json:
    return state_of(element, element.get(KEYS[element["type"]][1]))


def state_of(element: Json, value: Any) -> Json:
    """The state of an input once a person has entered `value`. Options go by label or value; True ticks every box."""
    kind = element["type"]
    key = KEYS[kind][0]
    if kind == "checkboxes" and isinstance(value, bool):
        value = options(element) if value else []
    if kind == "checkboxes" or kind.startswith("multi_"):
        chosen = [value] if value and isinstance(value, str) else value or []
        return {"type": kind, key: [_one_value(element, item) for item in chosen]}
    return {"type": kind, key: None if value in (None, "") else _one_value(element, value)}


def _one_value(element: Json, value: Any) -> Any:
    if listed := options(element):
        matches = [o for o in listed if value in (o, read(o["text"]))] or [o for o in listed if value == o["value"]]
        if not matches:
            raise LookupError(f"There is no option {value!r}. Choose from {[read(o['text']) for o in listed]}.")
        return matches[0]
    if element["type"] == "datetimepicker":
        return int(value.timestamp() if isinstance(value, datetime) else value)
    if element["type"] == "rich_text_input":
        section = {"type": "rich_text_section", "elements": [{"type": "text", "text": value}]}
        return value if isinstance(value, dict) else {"type": "rich_text", "elements": [section]}
    return str(value)


def fill(view: View, values: Json) -> None:
    """Enter values, by label or block id. Other inputs keep what they hold."""
    blocks = {read(block["label"]): block for block in reversed(view.inputs)} | {b["block_id"]: b for b in view.inputs}
    state = dict(view.state)
    for name, value in values.items():
        if name not in blocks:
            raise LookupError(f"{view.title!r} has no input {name!r}. It has {list(view.fields)}.")
        element = blocks[name]["element"]
        state[blocks[name]["block_id"]] = {element["action_id"]: state_of(element, value)}
    view.state = state


def objections(view: View) -> dict[str, str]:
    """Why Slack would not even send this form, by block id."""
    found = {
        block["block_id"]: _objection(block, shown_value(held)) for block in view.inputs if (held := view.held(block))
    }
    return {block_id: why for block_id, why in found.items() if why}


def _objection(block: Json, value: Any) -> str | None:
    element = block["element"]
    if value in (None, []):
        return None if block.get("optional") else "Please complete this required field."
    match element["type"]:
        case "plain_text_input" if units(value) > element.get("max_length", units(value)):
            return f"Enter at most {element['max_length']} characters."
        case "plain_text_input" if units(value) < element.get("min_length", 0):
            return f"Enter at least {element['min_length']} characters."
        case "email_text_input" if not re.fullmatch(r"[^@\s]+@[^@\s]+\.[^@\s]+", value):
            return "Enter an email address."
        case "url_text_input" if not re.fullmatch(r"https?://\S+", value):
            return "Enter a link."
        case "number_input":
            return _number_objection(element, value)
    if isinstance(value, list) and len(value) > element.get("max_selected_items", len(value)):
        return f"Choose at most {element['max_selected_items']}."
    return None


def _number_objection(element: Json, value: str) -> str | None:
    decimal = element["is_decimal_allowed"]
    if not re.fullmatch(r"-?\d*\.?\d+" if decimal else r"-?\d+", value):
        return "Enter a number." if decimal else "Enter a whole number."
    if float(value) < float(element.get("min_value", "-inf")):
        return f"Enter {element['min_value']} or more."
    if float(value) > float(element.get("max_value", "inf")):
        return f"Enter {element['max_value']} or less."
    return None
