"""Lays out a JSON Schema as a form, and reads the answer back."""

import json
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from sayso.bot.slack.blocks import Block, clip, divider, header, plain, prose
from sayso.bot.slack.forms.dialogs import WHOLE, Dialog, Labelled
from sayso.bot.slack.forms.fields import Constant, Field, Group
from sayso.bot.slack.forms.json_widget import json_widget
from sayso.bot.slack.forms.slots import ABSENT, Slot, title_of
from sayso.bot.slack.forms.widgets import widget_for
from sayso.workflows.base.credentials import mask
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.schemas.json_schema import simplify
from sayso.workflows.base.schemas.problem import REQUIRED
from sayso.workflows.base.schemas.secrets import holds_secret, is_secret
from sayso.workflows.base.values import same
from sayso.workflows.tools.secrets import hide

# A modal holds 100 blocks and 250 kB. The rest is for whatever is shown around the form.
MAX_BLOCKS = 80
_MAX_BYTES = 150_000
_MAX_PARTS = 400
_MAX_ERROR = 500
_BEYOND_FIELDS = {"$ref", "allOf", "anyOf", "oneOf", "const", "enum", "patternProperties", "then", "else"}


class _TooBig(Exception):
    """The form would not fit in a modal."""


class Form(Dialog):
    """The inputs for a JSON Schema. The same arguments always give the same ids, so nothing need be stored.

    `initial` prefills the answer, and `omit` names top-level properties that are set in some other way.
    """

    def __init__(self, schema: dict[str, Any], *, initial: Any = None, omit: Iterable[str] = ()) -> None:
        self._schema = schema
        self._fields: list[Field] = []
        self._parts = 0
        omitted = frozenset(omit)
        slot = self._top_slot(initial, omitted)
        try:
            self._top = self._build(slot, ())
            self.blocks: list[Block] = self._lay_out()
        except _TooBig:
            self._fields = []
            self._top = self._json_field(slot)
        if isinstance(self._top, Field):
            if omitted and "properties" in slot.schema:
                # The caller adds the omitted properties, so there must be an object to add them to.
                slot = replace(self._top.slot, initial={} if slot.start is ABSENT else slot.start)
                self._top = replace(self._top, slot=slot, widget=json_widget(slot, schema, omitted))
            self.blocks = self._top.blocks(slot.titles[-1])

    def read(self, values: dict[str, Any]) -> tuple[Any, dict[str, str]]:
        """The answer in `view.state.values`, and errors by block id. Text that cannot be parsed stays in the answer."""
        reading = self._top.read(values)
        errors = {block_id: clip(text, _MAX_ERROR) for block_id, text in reading.errors.items()}
        return None if reading.value is ABSENT else reading.value, errors

    def written(self, values: dict[str, Any], secret: Collection[str] = ()) -> Labelled:
        """`secret` names top-level properties that hold one, whatever the schema says."""
        texts, secrets = [], []
        for field in self._fields:
            slot, text = field.slot, field.written(values)
            is_named = slot.path[0] in secret if slot.path else bool(secret)
            if text and (is_named or slot.secret or holds_secret(slot.schema, self._schema)):
                secrets.append(text.strip())
            elif text:
                texts.append((prose(_trail(slot.titles)), _masked(text, field.read(values).value, slot)))
        return [(label, hide(text, secrets)) for label, text in texts]

    def errors(self, problems: Iterable[Problem]) -> dict[str, str]:
        """Each problem under the block id of its input, or under `WHOLE` if it has none of its own."""
        found: dict[str, list[str]] = {}
        for problem in problems if self._fields else ():
            block_id, text = self._place(problem)
            found.setdefault(block_id, []).append(text)
        return {block_id: plain("; ".join(texts), _MAX_ERROR)["text"] for block_id, texts in found.items()}

    def _place(self, problem: Problem) -> tuple[str, str]:
        for field in self._fields:
            path = field.slot.path
            if problem.path[: len(path)] == path:
                return field.block_id, str(Problem(problem.path[len(path) :], problem.message))
        inside = [field for field in self._fields if field.slot.path[: len(problem.path)] == problem.path]
        is_its_own = len(inside) == 1 or (inside and problem.message == REQUIRED)
        return inside[0].block_id if is_its_own else WHOLE, str(problem)

    def _top_slot(self, initial: Any, omit: frozenset[str]) -> Slot:
        schema, nullable = simplify(self._schema, self._schema)
        if "properties" in schema:
            schema["properties"] = {key: node for key, node in schema["properties"].items() if key not in omit}
            schema["required"] = [key for key in schema.get("required", ()) if key not in omit]
        if isinstance(initial, dict):
            initial = {key: value for key, value in initial.items() if key not in omit}
        title = schema.get("title", "").strip() or "Answer"
        return Slot((), (title,), schema, nullable, is_secret(schema), initial=ABSENT if initial is None else initial)

    def _build(self, slot: Slot, around: tuple[Any, ...]) -> Field | Constant | Group:
        self._parts += 1
        if self._parts > _MAX_PARTS:
            raise _TooBig
        if _is_settled(slot):
            return Constant(slot.untouched() if slot.editing and not slot.required else slot.schema["const"])
        properties = slot.schema.get("properties")
        # An object inside itself has no end, so its second appearance is typed as JSON.
        if _has_fields(slot) and properties not in around and len(around) < 8:
            keys = dict.fromkeys([*slot.schema["properties"], *slot.schema.get("required", ())])
            return Group(slot, {key: self._build(self._member(slot, key), (*around, properties)) for key in keys})
        if widget := widget_for(slot, self._schema):
            self._fields.append(Field(slot, widget, f"field.{len(self._fields)}"))
            return self._fields[-1]
        return self._json_field(slot)

    def _json_field(self, slot: Slot) -> Field:
        slot = replace(slot, secret=holds_secret(slot.schema, self._schema))
        self._fields.append(Field(slot, json_widget(slot, self._schema), f"field.{len(self._fields)}"))
        return self._fields[-1]

    def _member(self, parent: Slot, key: str) -> Slot:
        node = parent.schema["properties"].get(key)
        schema, nullable = simplify(node, self._schema)
        editing = isinstance(parent.start, dict)
        return Slot(
            path=(*parent.path, key),
            titles=(*(parent.titles if parent.path else ()), title_of(key, node)),
            schema=schema,
            nullable=nullable,
            secret=is_secret(schema),
            required=key in parent.schema.get("required", ()),
            initial=parent.start.get(key, ABSENT) if editing else ABSENT,
            skippable=parent.optional,
            editing=editing,
        )

    def _lay_out(self) -> list[Block]:
        uses = Counter(field.slot.titles[-1] for field in self._fields)
        blocks: list[Block] = []
        heading: tuple[str, ...] = ()
        for field in self._fields:
            titles = field.slot.titles
            if titles[:-1] != heading:
                heading = titles[:-1]
                blocks.append(header(prose(_trail(heading))) if heading else divider())
            blocks += field.blocks(titles[-1] if uses[titles[-1]] == 1 else _trail(titles))
        if len(blocks) > MAX_BLOCKS or len(json.dumps(blocks)) > _MAX_BYTES:
            raise _TooBig
        return blocks


def _masked(text: str, value: Any, slot: Slot) -> str:
    """What was typed, without credentials. In JSON, only its value shows which names they stand under."""
    name = slot.path[-1] if slot.path else ""
    if isinstance(value, dict | list) and (shown := mask(value, name)) != value:
        return json.dumps(shown, ensure_ascii=False)
    return str(mask(text, name))


def _is_settled(slot: Slot) -> bool:
    """Whether only one answer is possible. A fixed boolean is still asked, since it is someone's consent."""
    value = slot.schema.get("const", ABSENT)
    if value is ABSENT or isinstance(value, bool) or slot.nullable:
        return False
    return (slot.required or "default" in slot.schema) and (slot.initial is ABSENT or same(slot.initial, value))


def _has_fields(slot: Slot) -> bool:
    schema = slot.schema
    return (
        schema.get("type", "object") == "object"
        and "properties" in schema
        and not (slot.secret or schema.keys() & _BEYOND_FIELDS or isinstance(schema.get("additionalProperties"), dict))
        and (slot.start is ABSENT or isinstance(slot.start, dict) or (slot.start is None and slot.optional))
    )


def _trail(titles: Iterable[str]) -> str:
    return " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} ".join(titles)
