"""What became of the tool calls in a case."""

from sayso.bot.slack.blocks import Block, quoted
from sayso.bot.slack.cards.content import Shortener
from sayso.bot.slack.cards.done import begun_line, call_line, done_lines
from sayso.bot.slack.cards.facts import Facts
from sayso.storage.effects import EffectKind, EffectRow
from sayso.storage.requests import Receipt, RequestKind, RequestRow, RequestStatus
from sayso.storage.transaction import Tx
from sayso.workflows.agents.server_calls import server_call_details
from sayso.workflows.agents.tools import why_declined
from sayso.workflows.base.text import visible
from sayso.workflows.base.values import same
from sayso.workflows.complaints.look_ups import look_ups_of

_MOST_OF_A_RESULT = 300


def already_done(facts: Facts, shorten: Shortener, label: str, *, until: float) -> list[Block]:
    case = facts.request.case_number
    effects = [each for each in facts.tx.effects.of_case(case) if each.started_at < until] if case else []
    # Of an ended run, since nobody is asked about those any more.
    unknown = [each for each in effects if not each.done and each.run_id != facts.request.run_id]
    lines = [*done_lines(effects), *(begun_line(each) for each in unknown if each.kind == EffectKind.CALL)]
    return [quoted(*shorten(label, "\n".join(lines), 800))] if lines else []


def looked_up(facts: Facts, shorten: Shortener, *, until: float) -> list[Block]:
    """A line for each look-up in the case, with the start of its result."""
    case = facts.request.case_number
    found = look_ups_of(facts.tx, case, until=until) if case else []
    lines = [f"{call_line(each.tool, each.args)} → {_start_of(each.result)}" for each in found]
    return [quoted(*shorten("Looked up", "\n".join(lines), 1000))] if lines else []


def _start_of(result: str) -> str:
    line = visible(" ".join(result.split())) or "nothing"
    return line if len(line) <= _MOST_OF_A_RESULT else f"{line[:_MOST_OF_A_RESULT]}… (shortened)"


def not_done(facts: Facts, shorten: Shortener, *, until: float) -> list[Block]:
    """The calls that people were asked about and that never happened, so that no reply claims otherwise."""
    case, tx = facts.request.case_number, facts.tx
    done = [each for each in tx.effects.of_case(case) if each.done and each.started_at < until] if case else []
    lines = [
        call_line(request.payload["tool"], request.payload["args"], why)
        for run in (tx.runs.of_case(case) if case else ())
        for request in tx.requests.of_run(run.id)
        if request.kind == RequestKind.TOOL and not request.erased and (request.decided_at or until) < until
        if (why := _why_not(tx, request)) and not _is_among(done, request)
    ]
    return [quoted(*shorten("Not done", "\n".join(lines), 600))] if lines else []


def _is_among(done: list[EffectRow], call: RequestRow) -> bool:
    """A server's call happens once in a case, though it may have been asked on several cards."""
    if not (server := call.payload.get("server")):
        return False
    args = {
        name: value for name, value in call.payload["args"].items() if name not in server_call_details(call)["fixed"]
    }
    return any(each.name == f"{server}.{call.payload['tool']}" and same(each.about, args) for each in done)


def _why_not(tx: Tx, call: RequestRow) -> str | None:
    if call.receipt == Receipt.NOT_PERFORMED:
        what, why = "The tool declined", why_declined(tx, call)
    elif call.status in (RequestStatus.REJECTED, RequestStatus.ANSWERED):
        what = {"reject": "Rejected", "skip": "Skipped", "respond": "Answered in the tool's place"}[call.answer["type"]]
        why = call.answer.get("message")
    else:
        return {RequestStatus.EXPIRED: "Expired", RequestStatus.CANCELLED: "Cancelled"}.get(call.status)
    return f"{what}: {why}" if why else what
