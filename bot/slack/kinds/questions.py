"""A workflow's question, an agent's tool call, and the questions that only admins get."""

from sayso.bot.slack.blocks import Block, clip, escape, fields, joined, mention, payload_lines, quoted
from sayso.bot.slack.cards.content import Content, Lines, Shortener
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.words import ERASED, name_of
from sayso.storage.effects import EffectKind
from sayso.storage.requests import RequestKind
from sayso.workflows.base.text import visible
from sayso.workflows.base.values import same


def question_content(facts: Facts, shorten: Shortener) -> Content:
    request = facts.request
    # interrupt("Pay?") has its question in the payload.
    is_only_text = isinstance(request.payload, str) and not request.message
    text = visible(request.payload) if is_only_text else request.message
    values = [] if request.payload is None or is_only_text else payload_lines(request.payload)
    wanted = "an answer" if request.kind == RequestKind.FORM else "a decision"
    return Content(
        title=f"{_source(facts)} needs {wanted}",
        summary=f"{_source(facts)} needs {wanted}: {_one_line(text) if text else _gist(values)}",
        byline=_byline(facts),
        subject=[*([quoted(None, text)] if text else []), *_fields(values)],
        lines=[*([("", text)] if text else []), *values],
    )


def tool_content(facts: Facts, shorten: Shortener) -> Content:
    payload, details = facts.request.payload, facts.request.details
    agent, tool = visible(payload["agent"]), visible(payload["tool"])
    background = []
    if facts.run is None and facts.request.message:
        background.append(quoted(*shorten("Message", facts.request.message, 1200)))
    if facts.done:
        background.append(quoted(*shorten("Already done in this case", visible("\n".join(facts.done)), 800)))
    if details.get("reason"):
        background.append(quoted(*shorten("The model's own reason, unchecked", details["reason"], 1200)))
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
        summary=f"{_source(facts)}: {agent} wants to call {tool} ({_gist(args)})",
        byline=[escape(clip(_source(facts), 80)), *_byline(facts)],
        background=background,
        cut=shorten.cut,
        subject=[fields(call), _titled("Arguments", args) if args else fields([("Arguments", "none")])],
        lines=[*call, *args],
    )


def effect_content(facts: Facts, shorten: Shortener) -> Content:
    payload = facts.request.payload
    is_mail = facts.request.details["kind"] == EffectKind.REPLY
    question = "was the reply sent?" if is_mail else f"did {payload['effect']} happen?"
    advice = (
        "The mail was handed to the mail server, which never confirmed it. Look in its log or the sent folder."
        if is_mail
        else "It was started, and no result came back. Look in the system that it acts on."
    )
    about = [] if payload["about"] is None else payload_lines(payload["about"])
    lines = [*about, ("Idempotency key", payload["key"])]
    return Content(
        title=f"{_source(facts)}: {question}",
        summary=f"{_source(facts)}: {question} Nobody knows, and it waits for an admin.",
        byline=_byline(facts),
        background=[fields([("", advice)]), quoted(*shorten("Cause", facts.request.details["reason"], 1000))],
        cut=shorten.cut,
        subject=_fields(lines),
        lines=lines,
        labels={"retry": "Send again", "done": "Mark sent"} if is_mail else {"retry": "Run again", "done": "Mark done"},
    )


def failure_content(facts: Facts, shorten: Shortener) -> Content:
    error = facts.request.message or ""
    return Content(
        title=f"{_source(facts)} failed",
        summary=f"{_source(facts)} failed. {_one_line(error)}",
        byline=_byline(facts),
        subject=[quoted(None, error)],
        lines=[("", error)],
        labels={"retry": "Retry step", "cancel": "Give up"},
    )


def erased_content(facts: Facts) -> Content:
    title = f"{_source(facts)}: erased"
    return Content(title=title, summary=title, byline=_byline(facts), subject=[fields([("", ERASED)])], lines=[])


def _source(facts: Facts) -> str:
    if facts.run is None:
        return str(facts.request.details.get("token", "A request"))
    return name_of(facts.run).capitalize() if facts.run.case_number else facts.run.workflow


def _byline(facts: Facts) -> list[str]:
    request = facts.request
    origin = [f"started by {mention(request.submitter)}"] if request.submitter else []
    if token := request.details.get("token"):
        claim = f", which says that it asks for {mention(clip(request.submitter, 80))}" if request.submitter else ""
        origin = [f"from the API token “{escape(token)}”{claim}"]
    return [
        *origin,
        *([f"edited by {mention(editor)}"] if (editor := request.details.get("edited_by")) else []),
        f"`{request.run_id or request.id}`",
    ]


def _fields(lines: Lines) -> list[Block]:
    return [fields(lines)] if lines else []


def _titled(title: str, lines: Lines) -> Block:
    """The lines as a quotation under a title."""
    block = quoted(title, "")
    block["elements"][1]["elements"] = fields(lines)["elements"][0]["elements"]
    return block


def _gist(lines: Lines) -> str:
    return _one_line(joined(lines[:5], ", "))


def _one_line(text: str) -> str:
    return clip(" ".join(text[:600].split()), 160)
