"""An effect happens once, or a person is told."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from sayso.storage.effects import EffectRow
from sayso.storage.holds import PAUSED
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import NotPerformed, describe_error
from sayso.workflows.base.text import scrub
from sayso.workflows.base.values import NotJson, to_json
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.turns import Braked, Failed, Question, Stop, Unsure
from sayso.workflows.graph.visit import Visit

# Well below the silence after which a replica is taken for dead.
FRESH_SECONDS = 5
_CUT_OFF = {
    False: "Sayso was stopped while it was under way.",
    True: "The replica that began it fell silent or lost the database, and may still be at it.",
}
LOST = Failed("The step was cancelled, or taken over.")


def idempotency_key(visit: Visit, name: str | None) -> str:
    """The key of a named effect in this step or, with no name, of the step as a whole."""
    return hashlib.sha256(ascii([visit.step.id, name]).encode()).hexdigest()[:32]


async def once(
    visit: Visit, name: str | None, function: Callable[[str], Any], *, idempotent: bool = False, about: Any = None
) -> Any:
    """Record "starting" before the call and its result after. `about` is shown to whoever must judge it."""
    if visit.stopped:
        visit.stop(visit.stopped)
    effect = EffectRow(
        id=idempotency_key(visit, name),
        run_id=visit.run.id,
        case_number=visit.run.case_number,
        name=visit.nodes[-1].name if name is None else scrub(name),
        about=about,
        started_at=visit.engine.clock.now(),
    )
    # Counted from before the first write, so that a shutdown never leaves "starting" on record for nothing.
    visit.effects_under_way += 1
    try:
        asked_at = time.monotonic()
        earlier = await visit.engine.insist(lambda scope: _begin(scope, visit, effect, idempotent))
        if isinstance(earlier, Failed | Braked):
            visit.stop(earlier)
        if earlier and earlier.done:
            return earlier.result
        if earlier and not idempotent:
            visit.stop(Unsure(effect.id, _CUT_OFF[visit.engine.store.database.is_shared]))
        await _confirm_hold(visit, asked_at)
        return await _perform(visit, effect, function, idempotent=idempotent, first=earlier is None)
    finally:
        visit.effects_under_way -= 1


async def _confirm_hold(visit: Visit, asked_at: float) -> None:
    """After a freeze, another replica may have the step, and an admin may have had the effect done there."""
    while time.monotonic() - asked_at > FRESH_SECONDS:
        asked_at = time.monotonic()
        if not await visit.engine.insist(lambda scope: scope.tx.steps.is_held(visit.step)):
            visit.stop(LOST)


def _undo(scope: Scope, visit: Visit, effect: EffectRow) -> None:
    # If another replica has the step, the record may by now be that of its attempt.
    if scope.tx.steps.is_held(visit.step) or scope.tx.runs[effect.run_id].status == "cancelled":
        scope.tx.effects.delete(effect)


def _begin(scope: Scope, visit: Visit, effect: EffectRow, idempotent: bool) -> EffectRow | Failed | Braked | None:
    if not scope.tx.steps.is_held(visit.step):
        return LOST
    earlier = scope.tx.effects.get(effect.id)
    would_act = earlier is None or (idempotent and not earlier.done)
    if would_act and scope.tx.switches.get(PAUSED):
        return Braked()
    if earlier is None:
        scope.tx.effects.add(effect)
    return earlier


async def _perform(
    visit: Visit, effect: EffectRow, function: Callable[[str], Any], *, idempotent: bool, first: bool
) -> Any:
    try:
        result = await call(function, effect.id)
    except (NotPerformed, Stop) as error:
        # A function that stops to ask a person has not acted yet. An earlier attempt, though, may have.
        if first and (isinstance(error, NotPerformed) or isinstance(error.outcome, Question)):
            await visit.engine.insist(lambda scope: _undo(scope, visit, effect))
        elif isinstance(error, NotPerformed):
            _unsure(visit, effect, f"An earlier attempt may have gone through. Since: {describe_error(error)}", True)
        raise
    except Exception as error:
        _unsure(visit, effect, describe_error(error), idempotent)
    except BaseException as error:
        # A timeout around `once` arrives as a cancellation. It must go on its way, but the node may not carry on.
        with suppress(Stop):
            _unsure(visit, effect, f"It was cut short ({describe_error(error)}).", idempotent)
        raise

    try:
        result = to_json(result)
    except NotJson:
        await visit.engine.insist(lambda scope: _finish(scope, visit, effect, None))
        raise
    await visit.engine.insist(lambda scope: _finish(scope, visit, effect, result))
    return result


def _unsure(visit: Visit, effect: EffectRow, reason: str, idempotent: bool) -> NoReturn:
    if idempotent:
        visit.retry_later()
    visit.stop(Unsure(effect.id, reason))


def _finish(scope: Scope, visit: Visit, effect: EffectRow, result: Any) -> None:
    detail = {"effect": effect.name, "key": effect.id, "about": effect.about}
    # The run may have been erased while the effect was under way.
    if scope.tx.runs[effect.run_id].erased_at:
        result, detail = None, {}
    scope.tx.effects.update(effect, done=True, result=result)
    scope.log("perform", visit.run, request_id=visit.decision.id if visit.decision else None, detail=detail)
