"""A tool call, by one of our agents or by an external program."""

from collections.abc import Callable
from typing import Any, ClassVar

from sayso.bot.slack.blocks import Block, clip, context, escape, fields, joined, payload_lines, prose, quoted
from sayso.bot.slack.blocks.measure import escaped_length
from sayso.bot.slack.cards.content import Content, Lines, Shortener, one_line
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.view import View
from sayso.bot.slack.complaints.calls import already_done, looked_up
from sayso.bot.slack.complaints.customer import complaint_in, what_they_wrote
from sayso.bot.slack.complaints.other_cases import other_cases_line
from sayso.bot.slack.complaints.second_policy import next_approval
from sayso.bot.slack.forms.dialogs import Dialog, Inputs, text_input
from sayso.bot.slack.kinds.arguments import EditArguments
from sayso.bot.slack.kinds.ruled import what_follows, why_asked
from sayso.storage.requests import Receipt, RequestKind, RequestRow
from sayso.workflows.agents.tools import agent_call_details, why_declined
from sayso.workflows.base.credentials import MASK
from sayso.workflows.base.text import visible
from sayso.workflows.base.values import same
from sayso.workflows.tools.calls import real_args, tool_details, without_credentials
from sayso.workflows.tools.secrets import hide, masked_in


class ToolView(View):
    choices: ClassVar = {"skip": "Skipped", "respond": "Answered in the tool's place"}
    receipts: ClassVar = {
        Receipt.RAN: "The tool ran.",
        Receipt.NOT_PERFORMED: ":warning: The tool declined, and changed nothing.",
        Receipt.OUTDATED: "The facts changed before the tool ran, so it is asked for again.",
        Receipt.PASSED_ON: "That is the first of two approvals.",
    }
    what_runs = "The tool"
    # Its edit form has room for only so much of the arguments that cannot be changed.
    needs_reading = ("approve", "edit")

    def _content(self, facts: Facts, shorten: Shortener) -> Content:
        payload, details = facts.request.payload, tool_details(facts.request)
        agent, tool = visible(payload["agent"]), visible(payload["tool"])
        background = _occasion(facts, shorten)
        background += already_done(facts, shorten, "Already done in this case", until=facts.request.created_at)
        background += looked_up(facts, shorten, until=facts.request.created_at)
        if reason := details.get("reason"):
            background.append(quoted(*shorten("The model's own reason, unchecked", prose(reason), 1200)))
        if "original" in details:
            background.append(quoted(*shorten("Before the edit", _before_the_edit(facts.request), 1200)))
        if "facts_before" in (own := agent_call_details(facts.request)):
            before = clip(joined(payload_lines(own["facts_before"]), "\n"), 9000)
            background.append(quoted(*shorten("The facts have changed. They were", before, 1200)))
        background += [*_about_masks(facts.request), *why_asked(facts)]
        call = [("Agent", agent), ("Tool", tool)]
        if server := payload.get("server"):
            call.insert(1, ("Server", visible(server)))
        if delegators := details.get("delegators"):
            call.insert(1, ("Delegated by", visible(" → ".join(delegators))))
        args = payload_lines(payload["args"]) if payload["args"] else []
        subject = [fields(call), _titled("Arguments", args) if args else fields([("Arguments", "none")])]
        lines = [*call, *args]
        if "facts" in payload:
            subject.append(_titled("Facts, looked up by the gate", payload_lines(payload["facts"])))
            lines += payload_lines({"Facts": payload["facts"]})
        title = f"{agent} wants to call {tool}"
        # Without a run, the source is the agent itself.
        source = [facts.source] if facts.run else []
        return Content(
            title=title,
            summary=": ".join([*source, f"{title} ({one_line(joined(args[:5], ', '))})"]),
            byline=[*(escape(clip(each, 80)) for each in source), *facts.byline, *other_cases_line(facts)],
            background=background,
            cut=shorten.cut,
            subject=subject,
            lines=lines,
        )

    def _dialog(self, request: RequestRow, action: str) -> Dialog | None:
        match action:
            case "edit":
                return EditArguments(request)
            case "reject":
                return Inputs(text_input("message", "Reason", optional=True, hint="The agent is told this."))
            case "respond":
                hint = "The tool does not run. The agent gets this instead."
                return Inputs(text_input("message", "Response", hint=hint))
        return None

    def afterword(self, facts: Facts) -> list[Block]:
        why = why_declined(facts.tx, facts.request)
        said = [quoted("The tool's reason", clip(prose(why), 600, escaped_length))] if why else []
        return [*next_approval(self, facts), *said]

    def what_follows(self, request: RequestRow) -> str | None:
        return what_follows(request)


def _occasion(facts: Facts, shorten: Shortener) -> list[Block]:
    """What led to the call: a program's message, a complaint or a run's input."""
    run, message = facts.run, facts.request.message
    if run is None:
        return [quoted(*shorten("Message", prose(message), 1200))] if message else []
    # The model may have copied a secret argument from the input.
    calls = [call for call in facts.tx.requests.of_run(run.id) if call.kind == RequestKind.TOOL]
    secrets = [
        secret
        for call in calls
        for name in tool_details(call).get("secret", ())
        for secret in masked_in(call.payload["args"].get(name), real_args(call).get(name))
    ]

    def hidden(value: Any) -> Any:
        return without_credentials(hide(value, secrets), list(map(real_args, calls)))

    if run.case_number:
        complaint = complaint_in(facts)
        said = [each | _hidden(each, hidden) for each in complaint.get("earlier", ())]
        return what_they_wrote(complaint | _hidden(complaint, hidden) | {"earlier": said}, shorten)
    if not tool_details(facts.request).get("shows_input") or (given := hidden(run.input)) in (None, ""):
        return []
    asked = prose(given) if isinstance(given, str) else joined(payload_lines(given), "\n")
    return [quoted(*shorten("What was asked", clip(asked, 9000), 1200))]


def _hidden(message: dict[str, Any], hidden: Callable[[Any], Any]) -> dict[str, Any]:
    return {key: hidden(message[key]) for key in ("text", "subject", "facts", "note") if key in message}


def _about_masks(request: RequestRow) -> list[Block]:
    """To a shell, asterisks that only look like a mask mean every file. A client sends a secret as a mask alone."""
    texts = [text for _, text in payload_lines(real_args(request)) if text != MASK]
    if any(MASK in text for text in texts):
        return [context("The arguments really hold a row of asterisks, so not every such row is a masked credential.")]
    return []


def _before_the_edit(request: RequestRow) -> str:
    details, args = tool_details(request), request.payload["args"]
    changed = {
        name: value for name, value in details["original"].items() if name not in args or not same(value, args[name])
    }
    lines = payload_lines(changed) if changed else []
    lines += [(visible(name), "left out") for name in args if name not in details["original"]]
    if "changed_secrets" in details:
        lines += [(visible(name), "another secret") for name in details["changed_secrets"]]
    elif details.get("secret") and not lines:
        return "The same values, though perhaps another secret."
    return joined(lines, "\n") or "The same values. They were changed, and then changed back."


def _titled(title: str, lines: Lines) -> Block:
    """The lines as a quotation under a title."""
    block = quoted(title, "")
    block["elements"][1]["elements"] = fields(lines)["elements"][0]["elements"]
    return block
