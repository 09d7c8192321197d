"""The form behind a tool call's Edit button, made from the schema of its arguments."""

from collections.abc import Iterable
from typing import Any

from sayso.bot.slack.blocks import Block, context, pages, payload_lines
from sayso.bot.slack.forms import Form
from sayso.bot.slack.forms.dialogs import Dialog, Errors, Labelled, Values
from sayso.storage.requests import RequestRow
from sayso.workflows.base.credentials import MASK
from sayso.workflows.base.schemas import Problem
from sayso.workflows.tools.calls import tool_details

# For the arguments that an edit cannot change.
_FIXED_ROOM = 6000
# They say how the arguments go together, which is checked on submitting. With them, the form would be one box of JSON.
_OF_THE_WHOLE = ("allOf", "anyOf", "oneOf", "then", "else", "additionalProperties", "patternProperties")


class EditArguments(Dialog):
    def __init__(self, request: RequestRow) -> None:
        details, args = tool_details(request), request.payload["args"]
        whole, editable = details["schema"] or {}, details["editable"]
        self._secret = details.get("secret", [])
        # An edit is laid over the original, so a field that was emptied has to say so.
        self._if_emptied = {
            name: whole["properties"][name].get("default")
            for name in editable
            if name in args and name not in self._secret
        }
        schema = {key: value for key, value in whole.items() if key not in _OF_THE_WHOLE}
        # The others stay in the schema, since a `$ref` may lead into one.
        schema["properties"] = {name: whole["properties"][name] for name in editable} | whole["properties"]
        schema["required"] = [name for name in whole.get("required", []) if name in self._if_emptied]
        initial = {name: args[name] for name in editable if name in args}
        self._form = Form(schema, initial=initial, omit=schema["properties"].keys() - editable)

        notes = ["Submitting approves these values."]
        if set(self._secret) & set(editable):
            notes.append("A secret that is left empty stays as it is.")
        if details.get("unmasked") and any(MASK in str(initial[name]) for name in self._if_emptied):
            notes.append("Leave a row of asterisks in its place to keep the credential that it masks.")
        if "facts" in request.payload:
            notes.append("If they change the facts, a new card shows those first.")
        fixed = _fixed({name: value for name, value in args.items() if name not in editable})
        self.blocks = [*fixed, *self._form.blocks, context(" ".join(notes))]

    def read(self, values: Values) -> tuple[Any, Errors]:
        args, errors = self._form.read(values)
        return {"args": self._if_emptied | args if isinstance(args, dict) else args}, errors

    def written(self, values: Values) -> Labelled:
        return self._form.written(values, self._secret)

    def errors(self, problems: Iterable[Problem]) -> Errors:
        return self._form.errors(problems)


def _fixed(args: dict[str, Any]) -> list[Block]:
    if not args:
        return []
    start, *more = pages(payload_lines(args), _FIXED_ROOM, first=2)
    return [context("*These stay as they are*" + (", and this is only their start" if more else "")), *start]
