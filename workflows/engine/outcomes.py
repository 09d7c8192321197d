"""What came of an effect: recording it, asking the admins if nobody knows, and telling them if it comes out later."""

import json
from typing import Any

from sayso.storage.effects import EffectRow
from sayso.storage.posts import PostKind
from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.storage.runs import EventKind, RunRow
from sayso.storage.steps import StepRow
from sayso.workflows.approvals.asking import ask_in_step
from sayso.workflows.approvals.questions import EffectDetails, effect_details
from sayso.workflows.approvals.roster import ADMINS
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import refresh_cards, settle
from sayso.workflows.base.errors import NotPerformed, describe_error
from sayso.workflows.base.lengths import clip
from sayso.workflows.engine.runs import queue_step
from sayso.workflows.graph.node import Turn
from sayso.workflows.graph.turn_ends import Question, Unsure

# The answers with which Sayso itself closes a question: the call came back with its result, or without one.
RETURNED, ENDED = "returned", "ended"


def record_result(scope: Scope, turn: Turn, effect: EffectRow, result: Any) -> None:
    detail = {"effect": effect.name, "key": effect.id, "about": effect.about}
    # The run may have been erased while the effect was under way.
    if scope.tx.runs[effect.run_id].erased_at:
        result, detail = None, {}
    question = question_about(scope, effect)
    is_overtaken = question is not None and bool(question.voters) and question.created_at > effect.started_at
    # After Mark done the node has gone on without a result, and a rerun must see the same.
    if not (question and is_overtaken and question.answer == "done"):
        scope.tx.effects.update(effect, done=True, result=result)
    scope.log("perform", turn.run, request_id=turn.decision.id if turn.decision else None, detail=detail)
    if question and question.status == RequestStatus.PENDING:
        settle(scope, question, RequestStatus.ANSWERED, [], RETURNED)
    elif is_overtaken:
        tell_late_end(scope, effect, result, None)


def ask_about_effect(scope: Scope, run: RunRow, step: StepRow, unsure: Unsure, *, may_skip: bool) -> None:
    effect = scope.tx.effects[unsure.effect_id]
    close_question_about_call(scope, effect)
    # The call may have outlived its node.
    if effect.done:
        queue_step(scope, run, step)
    else:
        _ask(scope, run, step, effect, unsure.reason, ["retry", "done", *(["skip"] * may_skip)])


def ask_about_call(scope: Scope, turn: Turn, effect: EffectRow) -> str | None:
    """Ask while the call is alive, when a second one might act twice. Returns None if the step is not ours any more."""
    if not scope.tx.steps.is_claimed(turn.step):
        return None
    if (asked := question_about(scope, effect)) and asked.status == RequestStatus.PENDING:
        return asked.id
    if turn.receipt:
        approval = scope.tx.requests[turn.receipt[0]]
        scope.tx.requests.update(approval, receipt=turn.receipt[1])
        refresh_cards(scope, approval)
    reason = "The call is still running, and has taken too long."
    return _ask(scope, turn.run, turn.step, effect, reason, ["done"]).id


def question_about(scope: Scope, effect: EffectRow) -> RequestRow | None:
    """The latest one."""
    asked = scope.tx.requests.of_kind(effect.run_id, RequestKind.EFFECT)
    return next((each for each in asked if not each.erased and effect_details(each)["effect"] == effect.id), None)


def why_skipped(scope: Scope, effect: EffectRow) -> str | None:
    """A sentence, if an admin has marked it as not done."""
    question = question_about(scope, effect)
    if question and question.answer == "skip":
        return f"An admin found that it did not happen. {effect_details(question)['reason']}"
    return None


def close_question_about_call(scope: Scope, effect: EffectRow) -> bool:
    """The call is not known to be alive any more. Returns whether that question was still open."""
    question = question_about(scope, effect)
    if question and question.status == RequestStatus.PENDING and "retry" not in question.decisions:
        settle(scope, question, RequestStatus.ANSWERED, [], ENDED)
        return True
    return False


def tell_late_end(scope: Scope, effect: EffectRow, result: Any, error: BaseException | None) -> None:
    """Log how a call ended that nobody waited for, and tell the admins, who had to judge it blind."""
    run = scope.tx.runs[effect.run_id]
    if run.erased_at:
        scope.log("late_result", run, detail={})
        return
    if error is None:
        said = "" if result is None else f" Its result: {clip(json.dumps(result, ensure_ascii=False), 500)}"
        news = f"It went through.{said}"
    else:
        verdict = "It did NOT happen." if isinstance(error, NotPerformed) else "It failed, and may not have happened."
        news = f"{verdict} {clip(describe_error(error), 500)}"
    question = question_about(scope, effect)
    then = " It was also run again, so it may have happened twice." if question and question.answer == "retry" else ""
    text = f"The call of {effect.name!r} has ended, after Sayso had stopped waiting for it. {news}{then}"
    detail = {"effect": effect.name, "key": effect.id, "result": result, "error": error and describe_error(error)}
    scope.log("late_result", run, request_id=question.id if question else None, detail=detail)
    scope.tx.events.record(run.id, EventKind.EVENT, None, scope.now, message=text)
    for admin in scope.roster.admins:
        scope.post(PostKind.MESSAGE, admin, run_id=run.id, event_id=scope.tx.events.last_id(run.id))


def _ask(scope: Scope, run: RunRow, step: StepRow, effect: EffectRow, reason: str, decisions: list[str]) -> RequestRow:
    question = Question(
        kind=RequestKind.EFFECT,
        decisions=decisions,
        message=f"Nobody knows whether {effect.name!r} happened. {reason}",
        payload={"effect": effect.name, "key": effect.id, "about": effect.about},
        policy=ADMINS,
        details=EffectDetails(effect=effect.id, kind=effect.kind, reason=reason),
    )
    request = ask_in_step(scope, question, run, step)
    scope.tx.events.record(
        run.id, EventKind.REQUEST, step.label, scope.now, request=request.id, message=question.message
    )
    return request
