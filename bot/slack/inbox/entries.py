"""One request or run in a list: what it is, where it stands, and the start of its text."""

from typing import Any, NamedTuple

from sayso.bot.slack.blocks import (
    Block,
    button,
    clip,
    escape,
    joined,
    labelled,
    mention,
    payload_lines,
    prose,
    quoted,
    section,
    when,
)
from sayso.bot.slack.blocks.measure import escaped_length
from sayso.bot.slack.cards.card import REVIEW
from sayso.bot.slack.cards.due import due_words
from sayso.bot.slack.cards.endings import done_label, what_was_done, wording_of
from sayso.bot.slack.cards.facts import load_facts
from sayso.bot.slack.cards.words import ERASED
from sayso.bot.slack.kinds import VIEWS
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.storage.requests import Receipt, RequestRow, RequestStatus
from sayso.storage.runs import RunRow, RunStatus
from sayso.storage.steps import StepStatus
from sayso.workflows.approvals.roster import ADMINS
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.votes import standing_votes
from sayso.workflows.base.text import visible
from sayso.workflows.complaints.endings import Ending, ending_of
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.tools.secrets import takes_secret

_EXCERPT = 160


class _Retry(NamedTuple):
    state: str
    cause: str


def waiting_entry(scope: Scope, catalog: Catalog, request_id: str) -> list[Block]:
    request = scope.tx.requests[request_id]
    urgency = ":rotating_light: " + ("*For an admin*" if request.policy == ADMINS else "*Escalated*")
    state = [urgency if request.rung else ":hourglass_flowing_sand: Waiting", f"asked {when(request.created_at)}"]
    # A request with no run came from a program, and its submitter is only that program's claim.
    if request.submitter and request.run_id:
        state.append(f"from {mention(request.submitter)}")
    state += _case_notes(scope, request.case_number)
    state += VIEWS[request.kind].list_notes(request)
    if request.quorum > 1:
        state.append(f"votes: {len(standing_votes(scope, request))} of {request.quorum}")
    text, foot = entry(*_about_request(scope, catalog, request), state)
    return [text, {**foot, "accessory": button("Review", REVIEW, request.id, "primary")}]


def progress_entry(scope: Scope, catalog: Catalog, id: str) -> list[Block]:
    """A run, or a request that has none."""
    if run := scope.tx.runs.get(id):
        ending = ending_of(scope.tx, run)
        done = what_was_done(scope.tx, run, ending) if ending else []
        foot = [state_of(scope, run, ending), f"opened {when(run.created_at)}"]
        foot += [] if ending else _case_notes(scope, run.case_number)
        return entry(*_about_run(catalog, run), foot, *([(done_label(ending), "; ".join(done))] if done else []))
    request = scope.tx.requests[id]
    state = (
        ":hourglass_flowing_sand: In review"
        if request.status == RequestStatus.PENDING
        else " ".join(VIEWS[request.kind].ending(request))
    )
    return entry(*_about_request(scope, catalog, request), [state, f"asked {when(request.created_at)}"])


def trouble_entry(scope: Scope, catalog: Catalog, run_id: str) -> list[Block]:
    run = scope.tx.runs[run_id]
    if run.status == RunStatus.FAILED:
        cause = run.error or ERASED
    elif run.status == RunStatus.STUCK:
        nodes = ", ".join(step.node for step in scope.tx.steps.of_run(run.id) if step.status == StepStatus.STUCK)
        cause = f"It needs the node {nodes} of {run.workflow} version {run.version}. Serve that code again."
    else:
        cause = retry.cause if (retry := _retry_of(scope, run)) else "It is being tried again."
    return entry(_about_run(catalog, run)[0], cause, [state_of(scope, run, None), f"opened {when(run.created_at)}"])


def state_of(scope: Scope, run: RunRow, ending: Ending | None) -> str:
    """Where a run stands, as mrkdwn."""
    if ending:
        wording = wording_of(ending)
        return f"{wording.emoji} {wording.label}"
    if run.status in (RunStatus.FAILED, RunStatus.STUCK):
        return f":warning: {run.status.capitalize()}"
    requests = scope.tx.requests.of_run(run.id)
    if pending := [request for request in requests if request.status == RequestStatus.PENDING]:
        return ":hourglass_flowing_sand: " + ("With the admins" if pending[0].policy == ADMINS else "In review")
    if retry := _retry_of(scope, run):
        return f":warning: {retry.state}"
    if any(step.status == StepStatus.HELD for step in scope.tx.steps.of_run(run.id)):
        return (
            ":double_vertical_bar: " + ("Approved, and held" if run.decision_id else "Held") + " while Sayso is paused"
        )
    return ":gear: Under way" if run.status == RunStatus.RUNNING else ":clock3: Queued"


def _case_notes(scope: Scope, number: int | None) -> list[str]:
    """Of an open case. A team without queues, owners or times to reply gets none."""
    if not (case := number and scope.tx.cases.get(number)):
        return []
    notes = due_words(case, scope.now)
    if case.queue != DEFAULT_QUEUE:
        notes.append(f"in {escape(case.queue)}")
    if case.owner:
        notes.append(f"owned by {mention(case.owner)}")
    if case.snoozed_until and case.snoozed_until > scope.now:
        notes.append(f"snoozed until {when(case.snoozed_until)}")
    return notes


def _retry_of(scope: Scope, run: RunRow) -> _Retry | None:
    """What a step is being tried again for. Only the mail server, an idempotent effect and the model get that."""
    if any(request.receipt == Receipt.RETRYING for request in scope.tx.requests.of_run(run.id)):
        cause = "The mail server is not taking the approved reply. Sayso keeps trying for about an hour."
        return _Retry("Reply not delivered yet", cause)
    if not (attempts := max((step.attempts for step in scope.tx.steps.of_run(run.id)), default=0)):
        return None
    failed = f"failed {'once' if attempts == 1 else f'{attempts} times'}"
    if unfinished := [effect.name for effect in scope.tx.effects.of_run(run.id) if not effect.done]:
        return _Retry("Retrying an action", f"The action {unfinished[0]} has {failed}, and is being tried again.")
    state = "Retrying the draft" if run.case_number else "Retrying the model"
    return _Retry(state, f"The model has {failed}, and is being tried again.")


def entry(title: str, text: str, state: list[str], *more: tuple[str, str]) -> list[Block]:
    block = quoted(clip(" ".join(prose(title).split()), 90, escaped_length), _start(text))
    # In the same block, since a Home tab has room for two an entry.
    for label, line in more:
        block["elements"] += labelled(label, _start(line))["elements"]
    return [block, section("  ·  ".join(state))]


def _start(text: str) -> str:
    return clip(visible(" ".join(text[: 10 * _EXCERPT].split())), _EXCERPT, escaped_length)


def _about_request(scope: Scope, catalog: Catalog, request: RequestRow) -> tuple[str, str]:
    """A title and a text."""
    view, run = VIEWS[request.kind], scope.tx.runs.get(request.run_id)
    if view.is_listed_as_its_run and run:
        return _about_run(catalog, run)
    content = view.content(load_facts(scope, request))
    return content.title, ERASED if request.erased else _gist(content.lines)


def _about_run(catalog: Catalog, run: RunRow) -> tuple[str, str]:
    if not run.case_number:
        if run.erased_at:
            return run.workflow, ERASED
        workflow = catalog.get(run.workflow, run.version)
        if run.input in (None, "") or workflow is None or takes_secret(workflow):
            return run.workflow, run.id
        return run.workflow, _gist([("", run.input)] if isinstance(run.input, str) else payload_lines(run.input))
    return about_case(run)


def about_case(run: RunRow) -> tuple[str, str]:
    complaint: dict[str, Any] = run.input or {}
    customer = complaint.get("name") or complaint.get("email")
    return f"Case {run.case_number}" + (f": {customer}" if customer else ""), complaint.get("text", ERASED)


def _gist(lines: list[tuple[str, str]]) -> str:
    return joined(lines[:20], " · ")
