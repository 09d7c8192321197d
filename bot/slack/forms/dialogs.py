"""What a modal behind a card's button is made of: its inputs, and how its answer is read."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from sayso.bot.slack.blocks import Block, plain
from sayso.bot.slack.forms.long_text import is_untouched
from sayso.workflows.base.schemas import Problem

Values = dict[str, Any]
Errors = dict[str, str]
Labelled = list[tuple[str, str]]
# In place of a block id, for an error that belongs to no one input.
WHOLE = ""


class Dialog(ABC):
    blocks: list[Block]

    @abstractmethod
    def read(self, values: Values) -> tuple[Any, Errors]:
        """What was entered, and errors by block id for what cannot even be parsed."""

    @abstractmethod
    def errors(self, problems: Iterable[Problem]) -> Errors: ...

    @abstractmethod
    def written(self, values: Values) -> Labelled:
        """Each text that the person typed or changed, whole, under its label. A secret is never among them."""

    def caution(self, value: Any) -> str | None:
        """What the person should be asked about once, before this valid answer counts."""
        return None

    def reason(self, values: Values, answer: Any) -> str | None:
        """What was entered with a rejection, and is no part of the `answer` that it came to."""
        return None


def text_input(
    name: str, label: str, *, optional: bool = False, hint: str = "", line: int = 0, initial: str | None = None
) -> Block:
    """Several lines of text or, given its greatest length, one `line`."""
    element = {"type": "plain_text_input", "action_id": "value", "multiline": not line, "max_length": line or 3000}
    return {
        "type": "input",
        "block_id": name,
        "label": plain(label),
        "optional": optional,
        "element": element | ({"initial_value": initial} if initial else {}),
        **({"hint": plain(hint)} if hint else {}),
    }


def typed(values: Values, name: str) -> str | None:
    state = values.get(name, {}).get("value", {})
    text: str | None = (state.get("selected_option") or state).get("value")
    return text


def typed_in(blocks: Iterable[Block], values: Values) -> Labelled:
    """The text inputs among these that hold something else than they opened with."""
    return [
        (block["label"]["text"], text)
        for block in blocks
        if block["type"] == "input" and block["element"]["type"] == "plain_text_input"
        if (text := typed(values, block["block_id"]))
        and not is_untouched(text, block["element"].get("initial_value", ""))
    ]


def select_input(name: str, label: str, choices: list[str]) -> Block:
    options = [{"text": plain(choice, 75), "value": choice} for choice in choices[:100]]
    element = {"type": "static_select", "action_id": "value", "options": options}
    return {"type": "input", "block_id": name, "label": plain(label), "element": element}


class Inputs(Dialog):
    """Inputs whose block ids are the keys of the answer."""

    def __init__(self, *blocks: Block) -> None:
        self.blocks = list(blocks)
        self._names = [block["block_id"] for block in blocks if block["type"] == "input"]

    def read(self, values: Values) -> tuple[Any, Errors]:
        return {name: typed(values, name) for name in self._names}, {}

    def written(self, values: Values) -> Labelled:
        return typed_in(self.blocks, values)

    def errors(self, problems: Iterable[Problem]) -> Errors:
        fallback = self._names[0] if len(self._names) == 1 else WHOLE
        return {next((n for n in self._names if (n,) == p.path[:1]), fallback): p.message for p in problems}
