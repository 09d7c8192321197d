"""Asking the admins about an effect that may or may not have happened."""

from sayso.storage.requests import RequestKind
from sayso.storage.runs import EventKind, RunRow
from sayso.storage.steps import StepRow
from sayso.workflows.approvals.asking import ask_in_step
from sayso.workflows.approvals.questions import EffectDetails
from sayso.workflows.approvals.roster import ADMINS
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.graph.turn_ends import Question, Unsure


def ask_about_effect(scope: Scope, run: RunRow, step: StepRow, unsure: Unsure) -> None:
    effect = scope.tx.effects[unsure.effect_id]
    question = Question(
        kind=RequestKind.EFFECT,
        decisions=["retry", "done"],
        message=f"Nobody knows whether {effect.name!r} happened. {unsure.reason}",
        payload={"effect": effect.name, "key": effect.id, "about": effect.about},
        policy=ADMINS,
        details=EffectDetails(effect=effect.id, kind=effect.kind, reason=unsure.reason),
    )
    request = ask_in_step(scope, question, run, step)
    scope.tx.events.record(
        run.id, EventKind.REQUEST, step.label, scope.now, request=request.id, message=question.message
    )
