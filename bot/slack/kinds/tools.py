"""A tool call, by one of our agents or by an external program."""

from collections.abc import Iterable
from typing import Any, ClassVar

from sayso.bot.slack.blocks import Block, clip, context, escape, fields, joined, pages, payload_lines, prose, quoted
from sayso.bot.slack.blocks.measure import escaped_length
from sayso.bot.slack.cards.content import Content, Lines, Shortener, one_line
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.view import View
from sayso.bot.slack.complaints.calls import already_done
from sayso.bot.slack.complaints.customer import complaint_in, what_they_wrote
from sayso.bot.slack.complaints.other_cases import other_cases_line
from sayso.bot.slack.forms import Form
from sayso.bot.slack.forms.dialogs import Dialog, Errors, Inputs, Labelled, Values, text_input
from sayso.storage.requests import Receipt, RequestKind, RequestRow
from sayso.workflows.agents.tools import approved_args, why_declined
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.text import visible
from sayso.workflows.base.values import same
from sayso.workflows.tools.calls import tool_details
from sayso.workflows.tools.secrets import hide, masked_in

# For the arguments that an edit cannot change.
_FIXED_ROOM = 6000


class ToolView(View):
    choices: ClassVar = {"skip": "Skipped", "respond": "Answered in the tool's place"}
    receipts: ClassVar = {
        Receipt.RAN: "The tool ran.",
        Receipt.NOT_PERFORMED: ":warning: The tool declined, and changed nothing.",
    }
    # Its edit form has room for only so much of the arguments that cannot be changed.
    needs_reading = ("approve", "edit")

    def _content(self, facts: Facts, shorten: Shortener) -> Content:
        payload, details = facts.request.payload, tool_details(facts.request)
        agent, tool = visible(payload["agent"]), visible(payload["tool"])
        background = _occasion(facts, shorten)
        background += already_done(facts, shorten, "Already done in this case", until=facts.request.created_at)
        if reason := details.get("reason"):
            background.append(quoted(*shorten("The model's own reason, unchecked", prose(reason), 1200)))
        if "original" in details:
            background.append(quoted(*shorten("Before the edit", _before_the_edit(facts.request), 1200)))
        call = [("Agent", agent), ("Tool", tool)]
        if delegators := details.get("delegators"):
            call.insert(1, ("Delegated by", visible(" → ".join(delegators))))
        args = payload_lines(payload["args"]) if payload["args"] else []
        return Content(
            title=f"{agent} wants to call {tool}",
            summary=f"{facts.source}: {agent} wants to call {tool} ({one_line(joined(args[:5], ', '))})",
            byline=[escape(clip(facts.source, 80)), *facts.byline, *other_cases_line(facts)],
            background=background,
            cut=shorten.cut,
            subject=[fields(call), _titled("Arguments", args) if args else fields([("Arguments", "none")])],
            lines=[*call, *args],
        )

    def _dialog(self, request: RequestRow, action: str) -> Dialog | None:
        match action:
            case "edit":
                return _EditArguments(request)
            case "reject":
                return Inputs(text_input("message", "Reason", optional=True, hint="The agent is told this."))
            case "respond":
                hint = "The tool does not run. The agent gets this instead."
                return Inputs(text_input("message", "Response", hint=hint))
        return None

    def afterword(self, facts: Facts) -> list[Block]:
        why = why_declined(facts.tx, facts.request)
        return [quoted("The tool's reason", clip(prose(why), 600, escaped_length))] if why else []


def _occasion(facts: Facts, shorten: Shortener) -> list[Block]:
    """What led to the call: a program's message, a complaint or a run's input."""
    run, message = facts.run, facts.request.message
    if run is None:
        return [quoted(*shorten("Message", prose(message), 1200))] if message else []
    # The model may have copied a secret argument from the input.
    calls = [call for call in facts.tx.requests.of_run(run.id) if call.kind == RequestKind.TOOL]
    secrets = [str(each) for call in calls for each in masked_in(call.payload["args"], approved_args(call))]
    if run.case_number:
        complaint = complaint_in(facts)
        said = [each | _hidden(each, secrets) for each in complaint.get("earlier", ())]
        return what_they_wrote(complaint | _hidden(complaint, secrets) | {"earlier": said}, shorten)
    if not tool_details(facts.request).get("shows_input") or (given := hide(run.input, secrets)) in (None, ""):
        return []
    asked = prose(given) if isinstance(given, str) else joined(payload_lines(given), "\n")
    return [quoted(*shorten("What was asked", clip(asked, 9000), 1200))]


def _hidden(message: dict[str, Any], secrets: list[str]) -> dict[str, Any]:
    return {key: hide(message[key], secrets) for key in ("text", "subject", "facts", "note") if key in message}


def _before_the_edit(request: RequestRow) -> str:
    details, args = tool_details(request), request.payload["args"]
    changed = {name: value for name, value in details["original"].items() if not same(value, args.get(name))}
    lines = payload_lines(changed) if changed else []
    if "changed_secrets" in details:
        lines += [(name, "another secret") for name in details["changed_secrets"]]
    elif details.get("secret") and not lines:
        return "The same values, though perhaps another secret."
    return joined(lines, "\n") or "The same values. They were changed, and then changed back."


def _titled(title: str, lines: Lines) -> Block:
    """The lines as a quotation under a title."""
    block = quoted(title, "")
    block["elements"][1]["elements"] = fields(lines)["elements"][0]["elements"]
    return block


def _fixed(args: dict[str, Any]) -> list[Block]:
    if not args:
        return []
    start, *more = pages(payload_lines(args), _FIXED_ROOM, first=2)
    return [context("*These stay as they are*" + (", and this is only their start" if more else "")), *start]


class _EditArguments(Dialog):
    def __init__(self, request: RequestRow) -> None:
        details, args = tool_details(request), request.payload["args"]
        whole = details["schema"] or {}
        self._secret = details.get("secret", [])
        self._fields = {name: whole["properties"][name] for name in details["editable"]}
        required = [n for n in whole.get("required", []) if n in self._fields and n not in self._secret]
        schema = {**whole, "properties": self._fields, "required": required}
        self._form = Form(schema, initial={name: args[name] for name in self._fields})
        kept = " A secret that is left empty stays as it is." if set(self._secret) & set(self._fields) else ""
        fixed = _fixed({name: value for name, value in args.items() if name not in self._fields})
        self.blocks = [*fixed, *self._form.blocks, context(f"Submitting approves these values.{kept}")]

    def read(self, values: Values) -> tuple[Any, Errors]:
        args, errors = self._form.read(values)
        if isinstance(args, dict):
            # An edit is laid over the original, so a field that was emptied has to say so.
            args = {n: field.get("default") for n, field in self._fields.items() if n not in self._secret} | args
        return {"args": args}, errors

    def written(self, values: Values) -> Labelled:
        return self._form.written(values, self._secret)

    def errors(self, problems: Iterable[Problem]) -> Errors:
        return self._form.errors(problems)
