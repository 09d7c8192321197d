"""Block Kit's grammar and limits."""

import json
from typing import Any

from sayso.sandbox.slack.reading import Json, nodes, options, units
from sayso.sandbox.slack.shapes import Check, array, boolean, integer, one_of, pattern, record, string, tagged

# Slack publishes no threshold for `msg_blocks_too_long`. Users have met it near this one.
MESSAGE_BLOCKS_LENGTH = 12_000
VIEW_BYTES = 250_000
POST_TEXT_BYTES = 40_000
UPDATE_TEXT_BYTES = 4_000


def serialised(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _texts(most: int) -> dict[str, Check]:
    return {
        "plain_text": record({"text": string(most)}, {"emoji": boolean}),
        "mrkdwn": record({"text": string(most)}, {"verbatim": boolean}),
    }


def _text(most: int) -> Check:
    return tagged(_texts(most))


def _plain(most: int) -> Check:
    return tagged({"plain_text": _texts(most)["plain_text"]})


def _initial_options_are_listed(element: Json) -> str | None:
    initial = [element["initial_option"]] if "initial_option" in element else element.get("initial_options", [])
    listed = options(element)
    return None if all(option in listed for option in initial) else "an initial option must equal a listed one"


def _options_or_groups(element: Json) -> str | None:
    return "needs either options or option_groups" if ("options" in element) == ("option_groups" in element) else None


def _lengths_agree(element: Json) -> str | None:
    most = element.get("max_length", 3000)
    if element.get("min_length", 0) > most:
        return "min_length must not exceed max_length"
    length = units(element.get("initial_value", ""))
    return f"initial_value must be at most {most} characters, not {length}" if length > most else None


def _bounds_agree(element: Json) -> str | None:
    crossed = float(element.get("min_value", "-inf")) > float(element.get("max_value", "inf"))
    return "min_value must not exceed max_value" if crossed else None


def _has_words(section: Json) -> str | None:
    return None if "text" in section or "fields" in section else "needs text or fields"


def _one_focus(view: Json) -> str | None:
    focused = sum(bool(node.get("focus_on_load")) for node in nodes(view["blocks"]))
    return "only one element may have focus_on_load" if focused > 1 else None


def _inputs_can_be_submitted(view: Json) -> str | None:
    asks = any(block["type"] == "input" for block in view["blocks"])
    return "a modal with inputs needs submit" if asks and "submit" not in view else None


_ID = string(255)
_URL = string(3000)
_BUTTON_STYLE = one_of("primary", "danger")
_NUMBER = pattern(r"-?\d+(\.\d+)?", "a number in a string")
_EPOCH = integer(10**9, 10**10 - 1)

_STYLED = {"style": record({}, dict.fromkeys(("bold", "italic", "strike", "underline", "code"), boolean))}
_SPANS = {
    "text": record({"text": string()}, _STYLED),
    "link": record({"url": _URL}, {"text": string(), "unsafe": boolean, **_STYLED}),
    "user": record({"user_id": _ID}, _STYLED),
    "usergroup": record({"usergroup_id": _ID}, _STYLED),
    "channel": record({"channel_id": _ID}, _STYLED),
    "broadcast": record({"range": one_of("here", "channel", "everyone")}, _STYLED),
    "emoji": record({"name": _ID}, {"unicode": _ID, **_STYLED}),
    "date": record({"timestamp": _EPOCH, "format": string()}, {"url": _URL, "fallback": string(), **_STYLED}),
}
_BORDER = {"border": integer(0, 1)}
_PARAGRAPH = {"rich_text_section": record({"elements": array(tagged(_SPANS))})}
_RICH_PARTS = {
    **_PARAGRAPH,
    "rich_text_quote": record({"elements": array(tagged(_SPANS))}, _BORDER),
    "rich_text_preformatted": record({"elements": array(tagged({k: _SPANS[k] for k in ("text", "link")}))}, _BORDER),
    "rich_text_list": record(
        {"style": one_of("bullet", "ordered"), "elements": array(tagged(_PARAGRAPH))},
        {"indent": integer(0, 8), "offset": integer(0, 10**6), **_BORDER},
    ),
}
_RICH_TEXT = {"rich_text": record({"elements": array(tagged(_RICH_PARTS))}, {"block_id": _ID})}

_CONFIRM = record(
    {"title": _plain(100), "text": _text(300), "confirm": _plain(30), "deny": _plain(30)}, {"style": _BUTTON_STYLE}
)
_ACTION = {"action_id": _ID, "confirm": _CONFIRM}
_FOCUSABLE = {**_ACTION, "focus_on_load": boolean}
_PICKER = {**_FOCUSABLE, "placeholder": _plain(150)}
_MULTI_PICKER = {**_PICKER, "max_selected_items": integer(1, 10**6)}
_TYPED = {
    "action_id": _ID,
    "focus_on_load": boolean,
    "placeholder": _plain(150),
    "dispatch_action_config": record(
        {}, {"trigger_actions_on": array(one_of("on_enter_pressed", "on_character_entered"))}
    ),
}

_MENU_OPTION = record({"text": _plain(75), "value": string(75)}, {"description": _plain(75), "url": _URL})
_TICK_OPTION = record({"text": _text(75), "value": string(75)}, {"description": _text(75)})
_MENU_OPTIONS = array(_MENU_OPTION, 100, unique="value")
_MENU = {"options": _MENU_OPTIONS, "option_groups": array(record({"label": _plain(75), "options": _MENU_OPTIONS}), 100)}
_TICKS = {"options": array(_TICK_OPTION, 10, unique="value")}
_MENU_RULES = (_options_or_groups, _initial_options_are_listed)
_DIRECTORIES = ("user", "channel", "conversation")

_PICKERS = {
    "static_select": record({}, {**_PICKER, **_MENU, "initial_option": _MENU_OPTION}, *_MENU_RULES),
    "radio_buttons": record(_TICKS, {**_FOCUSABLE, "initial_option": _TICK_OPTION}, _initial_options_are_listed),
    "checkboxes": record(_TICKS, {**_FOCUSABLE, "initial_options": array(_TICK_OPTION)}, _initial_options_are_listed),
    "datepicker": record({}, {**_PICKER, "initial_date": pattern(r"\d{4}-\d\d-\d\d", "YYYY-MM-DD")}),
    "timepicker": record(
        {}, {**_PICKER, "initial_time": pattern(r"([01]\d|2[0-3]):[0-5]\d", "HH:mm"), "timezone": _ID}
    ),
    **{f"{kind}s_select": record({}, {**_PICKER, f"initial_{kind}": _ID}) for kind in _DIRECTORIES},
}
_MULTI_PICKERS = {
    "multi_static_select": record({}, {**_MULTI_PICKER, **_MENU, "initial_options": array(_MENU_OPTION)}, *_MENU_RULES),
    **{f"multi_{kind}s_select": record({}, {**_MULTI_PICKER, f"initial_{kind}s": array(_ID)}) for kind in _DIRECTORIES},
}
_DATETIME = {"datetimepicker": record({}, {**_FOCUSABLE, "initial_date_time": _EPOCH})}
_BUTTONS = {
    "button": record(
        {"text": _plain(75)},
        {**_ACTION, "value": string(2000), "url": _URL, "style": _BUTTON_STYLE, "accessibility_label": string(75)},
    ),
    "overflow": record({"options": array(_MENU_OPTION, 5, unique="value")}, _ACTION),
}
_IMAGE = {"image": record({"image_url": _URL, "alt_text": string(2000)})}
_INPUTS = {
    **_PICKERS,
    **_MULTI_PICKERS,
    **_DATETIME,
    "plain_text_input": record(
        {},
        {
            **_TYPED,
            "initial_value": string(),
            "multiline": boolean,
            "min_length": integer(0, 3000),
            "max_length": integer(1, 3000),
        },
        _lengths_agree,
    ),
}
_RICH_INPUT = {"rich_text_input": record({}, {**_TYPED, "initial_value": tagged(_RICH_TEXT)})}
_MODAL_INPUTS = {
    "email_text_input": record({}, {**_TYPED, "initial_value": string()}),
    "url_text_input": record({}, {**_TYPED, "initial_value": string()}),
    "number_input": record(
        {"is_decimal_allowed": boolean},
        {**_TYPED, "initial_value": _NUMBER, "min_value": _NUMBER, "max_value": _NUMBER},
        _bounds_agree,
    ),
}


def _blocks(most: int, inputs: dict[str, Check], **more: Check) -> Check:
    named = {"block_id": _ID}
    accessory = tagged(_BUTTONS | _PICKERS | _MULTI_PICKERS | _IMAGE)
    actions = array(tagged(_BUTTONS | _PICKERS | _DATETIME), 25, unique="action_id")
    kinds = {
        "header": record({"text": _plain(150)}, named),
        "divider": record({}, named),
        "section": record(
            {},
            {**named, "text": _text(3000), "fields": array(_text(2000), 10), "accessory": accessory, "expand": boolean},
            _has_words,
        ),
        "context": record({"elements": array(tagged(_texts(3000) | _IMAGE), 10)}, named),
        "actions": record({"elements": actions}, named),
        "image": record({"image_url": _URL, "alt_text": string(2000)}, {**named, "title": _plain(2000)}),
        "input": record(
            {"label": _plain(2000), "element": tagged(inputs)},
            {**named, "hint": _plain(2000), "optional": boolean, "dispatch_action": boolean},
        ),
    }
    return array(tagged(kinds | _RICH_TEXT | more), most, least=0, unique="block_id")


_MESSAGE_BLOCKS = _blocks(50, _INPUTS, markdown=record({"text": string(12_000)}, {"block_id": _ID}))
_ANY_VIEW = {"private_metadata": string(3000, least=0), "callback_id": string(255, least=0), "external_id": _ID}
_VIEWS = {
    "modal": record(
        {"title": _plain(24), "blocks": _blocks(100, _INPUTS | _RICH_INPUT | _MODAL_INPUTS)},
        {**_ANY_VIEW, "submit": _plain(24), "close": _plain(24), "clear_on_close": boolean, "notify_on_close": boolean},
        _inputs_can_be_submitted,
        _one_focus,
    ),
    "home": record({"blocks": _blocks(100, _INPUTS | _RICH_INPUT)}, _ANY_VIEW, _one_focus),
}


def block_problems(blocks: Any) -> list[str]:
    return list(_MESSAGE_BLOCKS(blocks, "/blocks"))


def view_problems(view: Any, kind: str) -> list[str]:
    return list(tagged({kind: _VIEWS[kind]})(view, "/view"))
