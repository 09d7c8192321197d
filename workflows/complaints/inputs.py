"""Reading a complaint back from a run's input."""

from collections.abc import Callable
from typing import Any, NotRequired, TypedDict

FURTHER = "further_message"


class Further(TypedDict):
    """In the input of a run that a colleague asked for. The rest of that input is the customer's last message."""

    asked_by: str
    instruction: str
    # That of our last reply, if there was one.
    subject: NotRequired[str]


def _is_text(value: Any) -> bool:
    return isinstance(value, str)


def _are_texts(value: Any) -> bool:
    return isinstance(value, list) and all(map(_is_text, value))


_Shapes = dict[str, Callable[[Any], bool]]
_OF_ANY_RUN: _Shapes = {
    **dict.fromkeys(("text", "email", "name", "subject"), _is_text),
    "earlier": lambda value: isinstance(value, list),
}
_OF_A_CASE: _Shapes = {
    # Kept, so that a complaint can be read as an input again.
    "case": lambda value: value is not None,
    **dict.fromkeys(("sender", "forwarder", "found_in", "note", "joined_by"), _is_text),
    **dict.fromkeys(("attachments", "cc", "candidates"), _are_texts),
    "facts": lambda value: isinstance(value, list) and all(_are_texts(pair) and len(pair) == 2 for pair in value),
    "more_cc": lambda value: isinstance(value, int),
    "mixed": lambda value: value is True,
    FURTHER: lambda value: isinstance(value, dict) and _are_texts([value.get("asked_by"), value.get("instruction")]),
}


def complaint_of(run_input: Any) -> dict[str, Any]:
    """Any key may be missing. A program may start the complaint nodes itself, and mean other things by a key."""
    if not isinstance(run_input, dict):
        return {}
    shapes = _OF_ANY_RUN | (_OF_A_CASE if {"case", "text"} <= run_input.keys() else {})
    return {key: run_input[key] for key, fits in shapes.items() if fits(run_input.get(key))}


def further_in(run_input: Any) -> Further | None:
    """What a colleague asked to be written, if that is why the run began. No customer is waiting for it."""
    return complaint_of(run_input).get(FURTHER)


def facts_in(complaint: dict[str, Any]) -> list[str]:
    return [f"{label}: {value}" for label, value in complaint.get("facts", ())]


def headed(subject: str | None, text: str) -> str:
    """A message with its subject, which may be all that it has to say."""
    return f"Subject: {subject}\n\n{text}" if subject else text
