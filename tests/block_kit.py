"""Checks a message or a view with two Block Kit libraries that we did not write: blockkit and slackblocks.

Neither reads all of Slack's JSON, so each object is rebuilt with their constructors, which hold the rules.
"""

import json
from datetime import UTC, datetime

import blockkit.core as kit
import slackblocks
from slackblocks import rich_text

# Slack's name for an object: its class in blockkit, and in slackblocks.
CLASSES = {
    "actions": (kit.Actions, slackblocks.ActionsBlock),
    "button": (kit.Button, slackblocks.Button),
    "checkboxes": (kit.Checkboxes, slackblocks.CheckboxGroup),
    "confirm": (kit.Confirm, slackblocks.ConfirmationDialogue),
    "context": (kit.Context, slackblocks.ContextBlock),
    "datepicker": (kit.DatePicker, slackblocks.DatePicker),
    "datetimepicker": (kit.DatetimePicker, slackblocks.DateTimePicker),
    "divider": (kit.Divider, slackblocks.DividerBlock),
    "email_text_input": (kit.EmailInput, slackblocks.EmailInput),
    "header": (kit.Header, slackblocks.HeaderBlock),
    "home": (kit.Home, slackblocks.HomeTabView),
    "input": (kit.Input, slackblocks.InputBlock),
    "link": (kit.RichLinkEl, rich_text.RichTextLink),
    "message": (kit.Message, lambda **given: slackblocks.Message(channel="C0", **given)),
    "modal": (kit.Modal, slackblocks.ModalView),
    "mrkdwn": (kit.Text, slackblocks.Text),
    "multi_static_select": (kit.MultiStaticSelect, slackblocks.StaticMultiSelectMenu),
    "multi_users_select": (kit.MultiUsersSelect, slackblocks.UserMultiSelectMenu),
    "number_input": (kit.NumberInput, slackblocks.NumberInput),
    "option": (kit.Option, slackblocks.Option),
    "overflow": (kit.Overflow, slackblocks.OverflowMenu),
    "plain_text": (kit.Text, slackblocks.Text),
    "plain_text_input": (kit.PlainTextInput, slackblocks.PlainTextInput),
    "radio_buttons": (kit.RadioButtons, slackblocks.RadioButtonGroup),
    "rich_text": (kit.RichText, slackblocks.RichTextBlock),
    "rich_text_list": (kit.RichTextList, rich_text.RichTextList),
    "rich_text_preformatted": (kit.RichTextPreformatted, rich_text.RichTextCodeBlock),
    "rich_text_quote": (kit.RichTextQuote, rich_text.RichTextQuote),
    "rich_text_section": (kit.RichTextSection, rich_text.RichTextSection),
    "section": (kit.Section, slackblocks.SectionBlock),
    "static_select": (kit.StaticSelect, slackblocks.StaticSelectMenu),
    "text": (kit.RichTextEl, rich_text.RichText),
    "timepicker": (kit.TimePicker, slackblocks.TimePicker),
    "url_text_input": (kit.UrlInput, slackblocks.URLInput),
    "user": (kit.RichUserEl, rich_text.RichTextUser),
    "usergroup": (kit.RichUserGroupEl, rich_text.RichTextUserGroup),
    "users_select": (kit.UsersSelect, slackblocks.UserSelectMenu),
}
ADDED_BY_SLACK = {"id", "hash", "state", "team_id", "app_id", "bot_id", "app_installed_team_id", "root_view_id"}


def assert_valid(surface):
    """Fail unless Slack should accept these chat.postMessage arguments, or this view."""
    if surface.get("type") in ("modal", "home"):
        surface = {key: value for key, value in surface.items() if key not in ADDED_BY_SLACK and value != ""}
        assert len(json.dumps(surface, ensure_ascii=False).encode()) <= 250_000, "the view is over 250 kB"
    else:
        surface = {"type": "message"} | {key: surface[key] for key in ("text", "blocks") if surface.get(key)}
    ids = [block["block_id"] for block in surface.get("blocks", ()) if "block_id" in block]
    assert len(ids) == len(set(ids)), "a block_id is used twice"
    for library, build in (
        ("blockkit", lambda: _blockkit(surface).build()),
        ("slackblocks", lambda: _slackblocks(surface)),
    ):
        try:
            build()
        except Exception as error:
            raise AssertionError(f"{library} refuses it: {error!r}") from error


def _arguments(node, rebuild):
    """An object's kind, and its other keys with their contents rebuilt."""
    kind = node.get("type") or ("confirm" if "deny" in node else "option")
    arguments = {}
    for key, value in node.items():
        # Both libraries would drop these without a word.
        assert value is not None and value != [], f"{kind}.{key} is empty"
        if isinstance(value, list):
            arguments[key] = [rebuild(item) for item in value]
        elif key != "type":
            arguments[key] = rebuild(value) if isinstance(value, dict) and key != "style" else value
    if kind == "number_input":  # Slack wants strings where the libraries want numbers.
        for key in arguments.keys() & {"initial_value", "min_value", "max_value"}:
            arguments[key] = json.loads(arguments[key])
    return kind, arguments


def _blockkit(node):
    kind, arguments = _arguments(node, _blockkit)
    if kind in ("plain_text", "mrkdwn"):
        arguments["type"] = kind
    if isinstance(arguments.get("style"), dict):
        arguments["style"] = kit.RichStyle(**arguments["style"])
    if "initial_date_time" in arguments:
        arguments["initial_date_time"] = datetime.fromtimestamp(arguments["initial_date_time"], UTC)
    return CLASSES[kind][0](**arguments)


def _slackblocks(node):
    if node.get("type") in ("plain_text", "mrkdwn"):
        return slackblocks.Text.from_dict(node)
    kind, arguments = _arguments(node, _slackblocks)
    if isinstance(arguments.get("style"), dict):
        arguments |= arguments.pop("style")
    if "initial_date_time" in arguments:
        arguments["initial_datetime"] = arguments.pop("initial_date_time")
    return CLASSES[kind][1](**arguments)
