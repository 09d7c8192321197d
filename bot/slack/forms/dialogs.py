"""The modals behind a card's buttons: what each asks, and how its answer is read."""

from collections.abc import Iterable
from typing import Any, Protocol

from sayso.bot.slack.blocks import Block, context, plain, quoted
from sayso.bot.slack.forms import Form
from sayso.bot.slack.forms.long_text import read_text, text_inputs
from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.verdicts import wants_object
from sayso.workflows.base.schemas import Problem

Values = dict[str, Any]
Errors = dict[str, str]


class Dialog(Protocol):
    blocks: list[Block]

    def read(self, values: Values) -> tuple[Any, Errors]:
        """What was entered, and errors by block id for what cannot even be parsed."""

    def errors(self, problems: Iterable[Problem]) -> Errors: ...


def dialog_for(request: RequestRow, action: str) -> Dialog | None:
    """What must be filled in for this action. None if one click is enough."""
    if action not in request.decisions:
        return None
    match request.kind, action:
        case "draft", "edit":
            return _EditReply(request)
        case "draft", "revise" if request.details.get("templates"):
            return _Fields(_select("template", "Template", request.details["templates"]))
        case "draft", "revise":
            return _Fields(text_input("feedback", "Feedback", hint="The model writes a new draft from this."))
        case "draft", "reject":
            return _Fields(text_input("reason", "Reason", optional=True, hint="Nothing is sent to the customer."))
        case "plain", "revise":
            return _Feedback(text_input("feedback", "Feedback"))
        case "tool", "edit":
            return _EditArguments(request)
        case "tool", "reject":
            return _Fields(text_input("message", "Reason", optional=True, hint="The agent is told this."))
        case "tool", "respond":
            return _Fields(
                text_input("message", "Response", hint="The tool does not run. The agent gets this instead.")
            )
        case "form", "answer" if request.response_schema is not None:
            return Form(request.response_schema)
        case "confirm", _ if wants_object(request) and request.response_schema:
            form = Form(request.response_schema, omit=["approved"])
            return form if form.blocks else None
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


def _select(name: str, label: str, choices: list[str]) -> Block:
    options = [{"text": plain(choice, 75), "value": choice} for choice in choices[:100]]
    element = {"type": "static_select", "action_id": "value", "options": options}
    return {"type": "input", "block_id": name, "label": plain(label), "element": element}


class _Fields:
    """Inputs whose block ids are the keys of the answer."""

    def __init__(self, *blocks: Block) -> None:
        self.blocks = list(blocks)
        self._names = [block["block_id"] for block in blocks if block["type"] == "input"]

    def read(self, values: Values) -> tuple[Any, Errors]:
        return {name: typed(values, name) for name in self._names}, {}

    def errors(self, problems: Iterable[Problem]) -> Errors:
        return {next((n for n in self._names if (n,) == p.path[:1]), self._names[0]): p.message for p in problems}


class _Feedback(_Fields):
    def read(self, values: Values) -> tuple[Any, Errors]:
        return typed(values, "feedback") or "", {}


class _EditReply(_Fields):
    def __init__(self, request: RequestRow) -> None:
        self._mail = mail = request.payload
        super().__init__(
            text_input("to", "Customer email", optional=True, line=254, initial=mail["to"]),
            quoted("Subject", mail["subject"]),
            *text_inputs("text", "Reply", mail["text"]),
            *([quoted("Signature, added below the reply", mail["signature"])] if mail["signature"] else []),
            context("Submitting approves exactly this."),
        )

    def read(self, values: Values) -> tuple[Any, Errors]:
        # Slack has been known to leave a prefilled value out.
        to = typed(values, "to") if "to" in values else self._mail["to"]
        return {"to": to, "text": read_text(values, "text", self._mail["text"])}, {}


class _EditArguments:
    def __init__(self, request: RequestRow) -> None:
        details, args = request.details, request.payload["args"]
        self._secret = details.get("secret", [])
        self._fields = {name: details["schema"]["properties"][name] for name in details["editable"]}
        required = [n for n in details["schema"].get("required", []) if n in self._fields and n not in self._secret]
        schema = {**details["schema"], "properties": self._fields, "required": required}
        self._form = Form(schema, initial={name: args[name] for name in self._fields})
        kept = " A secret that is left empty stays as it is." if set(self._secret) & set(self._fields) else ""
        self.blocks = [*self._form.blocks, context(f"Submitting approves these values.{kept}")]

    def read(self, values: Values) -> tuple[Any, Errors]:
        args, errors = self._form.read(values)
        if isinstance(args, dict):
            # An edit is laid over the original, so a field that was emptied has to say so.
            args = {n: field.get("default") for n, field in self._fields.items() if n not in self._secret} | args
        return {"args": args}, errors

    def errors(self, problems: Iterable[Problem]) -> Errors:
        return self._form.errors(problems)
