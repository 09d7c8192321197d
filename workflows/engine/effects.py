"""An effect happens once, or a person is told."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from sayso.storage.effects import EffectKind, EffectRow
from sayso.storage.runs import RunStatus
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.errors import NotPerformed, describe_error
from sayso.workflows.base.text import scrub
from sayso.workflows.base.values import NotJson, to_json
from sayso.workflows.engine import outcomes
from sayso.workflows.engine.calls import Calls, GivenUp
from sayso.workflows.graph.node import Turn
from sayso.workflows.graph.turn_ends import Failed, Held, Question, Stop, Unsure

# Well below the silence after which a replica is taken for dead.
FRESH_SECONDS = 5
_CUT_OFF = {
    False: "Sayso was stopped while it was under way.",
    True: "The replica that began it fell silent or lost the database, and may still be at it.",
}
LOST = Failed("The step was cancelled, or taken over.")


async def once(
    transactions: Transactions,
    calls: Calls,
    turn: Turn,
    name: str | None,
    function: Callable[[str], Any],
    *,
    kind: EffectKind = EffectKind.CALL,
    idempotent: bool = False,
    about: Any = None,
) -> Any:
    """Record "starting" before the call and its result after."""
    if turn.stopped:
        turn.stop(turn.stopped)
    effect = EffectRow(
        id=turn.idempotency_key(name),
        run_id=turn.run.id,
        case_number=turn.run.case_number,
        kind=kind,
        name=turn.nodes[-1].name if name is None else scrub(name),
        about=about,
        started_at=transactions.clock.now(),
    )
    # Counted from before the first write, so that a shutdown never leaves "starting" on record for nothing.
    turn.effects_under_way += 1
    try:
        asked_at = time.monotonic()
        earlier = await transactions.insist(lambda scope: _begin(scope, turn, name, effect, idempotent))
        if isinstance(earlier, Failed | Held):
            turn.stop(earlier)
        if isinstance(earlier, NotPerformed):
            raise earlier
        if earlier and earlier.done:
            return earlier.result
        if earlier and not idempotent:
            turn.stop(Unsure(effect.id, _CUT_OFF[transactions.store.database.is_shared]))
        await _confirm_claim(transactions, turn, asked_at)
        return await _perform(transactions, calls, turn, effect, function, idempotent=idempotent, first=earlier is None)
    finally:
        turn.effects_under_way -= 1


async def _confirm_claim(transactions: Transactions, turn: Turn, asked_at: float) -> None:
    """After a freeze, another replica may have the step, and an admin may have had the effect done there."""
    while time.monotonic() - asked_at > FRESH_SECONDS:
        asked_at = time.monotonic()
        if not await transactions.insist(lambda scope: scope.tx.steps.is_claimed(turn.step)):
            turn.stop(LOST)


def _undo(scope: Scope, turn: Turn, effect: EffectRow) -> None:
    # If another replica has the step, the record may by now be that of its attempt.
    if scope.tx.steps.is_claimed(turn.step) or scope.tx.runs[effect.run_id].status == RunStatus.CANCELLED:
        scope.tx.effects.delete(effect)


def _begin(
    scope: Scope, turn: Turn, name: str | None, effect: EffectRow, idempotent: bool
) -> EffectRow | Failed | Held | NotPerformed | None:
    if not scope.tx.steps.is_claimed(turn.step):
        return LOST
    earlier = scope.tx.effects.get(effect.id) or _done_before(scope, turn, name)
    is_open = not (earlier and earlier.done)
    if is_open and turn.nodes[-1]._may_skip_effects and (why := outcomes.why_skipped(scope, effect)):
        scope.tx.effects.delete(effect)
        return NotPerformed(why)
    if earlier:
        outcomes.close_question_about_call(scope, earlier)
    would_act = earlier is None or (idempotent and not earlier.done)
    if would_act and scope.tx.holds.current():
        return Held()
    if earlier is None:
        scope.tx.effects.add(effect)
    return earlier


def _done_before(scope: Scope, turn: Turn, name: str | None) -> EffectRow | None:
    """The same `ctx.once` in a run that this one does over. One without a name is a reply or call, approved anew."""
    run = turn.run
    while name is not None and run.replaces:
        run = scope.tx.runs[run.replaces]
        if (effect := scope.tx.effects.get(turn.idempotency_key(name, in_run=run.id))) and effect.done:
            return effect
    return None


async def _perform(
    transactions: Transactions,
    calls: Calls,
    turn: Turn,
    effect: EffectRow,
    function: Callable[[str], Any],
    *,
    idempotent: bool,
    first: bool,
) -> Any:
    try:
        result = await calls.make(turn, effect, function)
    except GivenUp:
        if not await transactions.insist(lambda scope: scope.tx.steps.is_claimed(turn.step)):
            turn.stop(LOST)
        return None
    except (NotPerformed, Stop) as error:
        # A function that stops to ask a person has not acted yet. An earlier attempt, though, may have.
        if first and (isinstance(error, NotPerformed) or isinstance(error.end, Question)):
            await transactions.insist(lambda scope: _undo(scope, turn, effect))
        elif isinstance(error, NotPerformed):
            _unsure(turn, effect, f"An earlier attempt may have gone through. Since: {describe_error(error)}", True)
        raise
    except Exception as error:
        _unsure(turn, effect, describe_error(error), idempotent)
    except BaseException as error:
        # A timeout around `once` arrives as a cancellation. It must go on its way, but the node may not carry on.
        with suppress(Stop):
            _unsure(turn, effect, f"It was cut short ({describe_error(error)}).", idempotent)
        raise

    try:
        result = to_json(result)
    except NotJson:
        await transactions.insist(lambda scope: outcomes.record_result(scope, turn, effect, None))
        raise
    await transactions.insist(lambda scope: outcomes.record_result(scope, turn, effect, result))
    return result


def _unsure(turn: Turn, effect: EffectRow, reason: str, idempotent: bool) -> NoReturn:
    if idempotent:
        turn.retry_later()
    turn.stop(Unsure(effect.id, reason))
