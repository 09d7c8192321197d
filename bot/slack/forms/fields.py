"""The parts of a form: fields that a person fills in, and the groups that make objects of them."""

import json
from dataclasses import dataclass, field
from typing import Any

from sayso.bot.slack.blocks import Block, clip, length, plain, prose
from sayso.bot.slack.blocks.layout import present
from sayso.bot.slack.forms.long_text import ACTION_ID, MAX_INPUT, MAX_LABEL, is_untouched, read_text, text_inputs
from sayso.bot.slack.forms.slots import ABSENT, Slot, is_empty
from sayso.bot.slack.forms.widgets import Unreadable, Widget

_MAX_HINT = 2000
_MAX_DESCRIPTION = 600


@dataclass(frozen=True)
class Reading:
    value: Any
    filled: bool = False
    changed: bool = False
    errors: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Field:
    """One value, in one input or, if it is a long text, in several."""

    slot: Slot
    widget: Widget
    block_id: str

    @property
    def _is_withheld(self) -> bool:
        """Whether there is a value that the input does not show."""
        return not self.widget.shown and not is_empty(self.slot.start)

    def blocks(self, label: str) -> list[Block]:
        slot, widget, label = self.slot, self.widget, prose(label)
        if isinstance(widget.shown, str) and length(widget.shown) > MAX_INPUT:
            first, *rest = text_inputs(self.block_id, label, widget.shown)
            return [first | self._hint(), *rest]
        may_be_none = widget.empty == [] and not slot.schema.get("minItems")
        opens_empty = slot.start is not ABSENT and not widget.shown
        block = {
            "type": "input",
            "block_id": self.block_id,
            "label": plain(label, MAX_LABEL),
            "element": {**widget.element, "action_id": ACTION_ID},
            "optional": slot.optional or may_be_none or opens_empty,
        }
        return [block | self._hint()]

    def _hint(self) -> Block:
        slot = self.slot
        notes = [clip(prose(slot.schema.get("description", "")), _MAX_DESCRIPTION), self.widget.hint]
        if self._is_withheld:
            why = "secret" if slot.secret else "too long to show"
            notes.append(f"The current value is {why}. Leave this empty to keep it.")
        elif slot.default is not ABSENT and not slot.required:
            notes.append(f"Default: {clip(json.dumps(slot.default, ensure_ascii=False), 100)}")
        hint = "\n".join(note for note in notes if note.strip())
        return present(hint=hint and plain(hint, _MAX_HINT))

    def read(self, values: dict[str, Any]) -> Reading:
        slot, widget = self.slot, self.widget
        entered = self._entered(values)
        if isinstance(entered, str) and isinstance(widget.shown, str):
            untouched = is_untouched(entered, widget.shown)
        else:
            untouched = (entered or None) == (widget.shown or None)
        if untouched:
            return Reading(slot.untouched(widget.empty), filled=not is_empty(slot.start))
        if not entered:
            return Reading(slot.emptied(widget.empty), changed=True)
        try:
            return Reading(widget.parse(entered), filled=True, changed=True)
        except Unreadable as error:
            return Reading(entered, filled=True, changed=True, errors={self.block_id: str(error)})

    def written(self, values: dict[str, Any]) -> str | None:
        """The text that the person typed or changed, if it is that kind of input."""
        if self.widget.state_key != "value":
            return None
        text: str = self._entered(values)
        return None if is_untouched(text, self.widget.shown or "") else text

    def _entered(self, values: dict[str, Any]) -> Any:
        """What came back, in the same terms as `Widget.shown`."""
        key, shown = self.widget.state_key, self.widget.shown
        if key == "value":
            return read_text(values, self.block_id, shown or "")
        state = values.get(self.block_id, {}).get(ACTION_ID, {})
        if key not in state:
            return shown
        if key == "selected_options":
            return sorted({option["value"] for option in state[key] or ()}, key=lambda value: (len(value), value))
        return state[key]["value"] if key == "selected_option" and state[key] else state[key]


@dataclass(frozen=True)
class Constant:
    """A value that the schema fixes, so that nobody is asked for it."""

    value: Any

    def read(self, values: dict[str, Any]) -> Reading:
        return Reading(self.value)


@dataclass(frozen=True)
class Group:
    """An object. One that may be left out is left out when all its inputs are empty."""

    slot: Slot
    members: dict[str, "Field | Constant | Group"]

    def read(self, values: dict[str, Any]) -> Reading:
        slot = self.slot
        readings = {key: member.read(values) for key, member in self.members.items()}
        start = slot.start if isinstance(slot.start, dict) else {}
        # Keys that the schema does not list have no input, and stay as they were.
        merged = start | {key: reading.value for key, reading in readings.items()}
        answer = {key: value for key, value in merged.items() if value is not ABSENT}
        changed = any(reading.changed for reading in readings.values())
        filled = any(reading.filled for reading in readings.values()) or bool(start.keys() - readings.keys())
        if not changed and slot.optional and (not filled or slot.initial is ABSENT):
            answer = slot.untouched(answer)
        elif not filled and slot.optional:
            answer = slot.emptied(answer)
        errors = {block_id: text for reading in readings.values() for block_id, text in reading.errors.items()}
        return Reading(answer, filled, changed, errors)
