"""A tool call, by one of our agents or by an external program."""

from collections.abc import Iterable
from typing import Any, ClassVar

from sayso.bot.slack.blocks import Block, clip, context, escape, fields, joined, payload_lines, quoted
from sayso.bot.slack.cards.content import Content, Lines, Shortener, one_line
from sayso.bot.slack.cards.done import already_done
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.view import View
from sayso.bot.slack.forms import Form
from sayso.bot.slack.forms.dialogs import Dialog, Errors, Inputs, Values, text_input
from sayso.storage.requests import Receipt, RequestRow
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.text import visible
from sayso.workflows.base.values import same
from sayso.workflows.tools.calls import tool_details


class ToolView(View):
    choices: ClassVar = {"skip": "Skipped", "respond": "Answered in the tool's place"}
    receipts: ClassVar = {
        Receipt.RAN: "The tool ran.",
        Receipt.NOT_PERFORMED: ":warning: The tool declined, and changed nothing.",
    }
    # Its edit form shows only the arguments that may be changed.
    needs_reading = ("approve", "edit")

    def _content(self, facts: Facts, shorten: Shortener) -> Content:
        payload, details = facts.request.payload, tool_details(facts.request)
        agent, tool = visible(payload["agent"]), visible(payload["tool"])
        background = []
        if facts.run is None and facts.request.message:
            background.append(quoted(*shorten("Message", facts.request.message, 1200)))
        background += already_done(facts, shorten, "Already done in this case")
        if reason := details.get("reason"):
            background.append(quoted(*shorten("The model's own reason, unchecked", reason, 1200)))
        if original := details.get("original"):
            changed = {name: value for name, value in original.items() if not same(value, payload["args"].get(name))}
            before = joined(payload_lines(changed), "\n") if changed else "a secret"
            background.append(quoted(*shorten("Before the edit", before, 1200)))
        call = [("Agent", agent), ("Tool", tool)]
        if delegators := details.get("delegators"):
            call.insert(1, ("Delegated by", visible(" → ".join(delegators))))
        args = payload_lines(payload["args"]) if payload["args"] else []
        return Content(
            title=f"{agent} wants to call {tool}",
            summary=f"{facts.source}: {agent} wants to call {tool} ({one_line(joined(args[:5], ', '))})",
            byline=[escape(clip(facts.source, 80)), *facts.byline],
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


def _titled(title: str, lines: Lines) -> Block:
    """The lines as a quotation under a title."""
    block = quoted(title, "")
    block["elements"][1]["elements"] = fields(lines)["elements"][0]["elements"]
    return block


class _EditArguments:
    def __init__(self, request: RequestRow) -> None:
        details, args = tool_details(request), request.payload["args"]
        whole = details["schema"] or {}
        self._secret = details.get("secret", [])
        self._fields = {name: whole["properties"][name] for name in details["editable"]}
        required = [n for n in whole.get("required", []) if n in self._fields and n not in self._secret]
        schema = {**whole, "properties": self._fields, "required": required}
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
