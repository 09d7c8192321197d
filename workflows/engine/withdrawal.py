"""Taking back a run, so that nothing more happens in it."""

from collections import Counter
from typing import NamedTuple

from sayso.storage.audit import Outcome
from sayso.storage.effects import EffectRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.engine.runs import cancel_run

_MOST_NAMED = 10


class Withdrawal(NamedTuple):
    """Both are plain text."""

    refusal: str | None = None
    # A sentence that names the effects which had finished, if any had.
    already_done: str = ""


def withdraw(scope: Scope, run_id: str, by: str, *, name: str | None = None) -> Withdrawal:
    """Cancel the run's open work. `name` is what the person calls it, if not by its id."""
    name, title = name or run_id, name.capitalize() if name else run_id
    run = scope.tx.runs.get(run_id)
    if run is None:
        return Withdrawal(f"There is no {name}.")
    effects = scope.tx.effects.of_run(run.id)
    if by not in (run.submitter, *scope.roster.admins):
        outcome, reason = Outcome.NOT_ALLOWED, f"Only whoever submitted {name}, or an admin, may withdraw it."
    elif run.ended_at is not None:
        outcome, reason = Outcome.ALREADY_DECIDED, f"{title} is closed already."
    elif is_under_way(effects):
        outcome, reason = Outcome.ALREADY_DECIDED, f"It is too late: what was approved in {name} is under way."
    else:
        done = already_done(effects)
        cancel_run(scope, run, f"It was withdrawn. {done}".strip(), by=by, action="withdraw")
        return Withdrawal(already_done=done)
    scope.log("withdraw", run, actor=by, outcome=outcome, detail={"reason": reason})
    return Withdrawal(reason)


def is_under_way(effects: list[EffectRow]) -> bool:
    """Whether it is too late to take back the run that has these."""
    return any(not effect.done or effect.kind.is_final for effect in effects)


def already_done(effects: list[EffectRow]) -> str:
    counts = Counter(effect.name for effect in effects)
    names = [repr(name) + (f" ({count:,} times)" if count > 1 else "") for name, count in counts.items()]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = [f"and {len(names) - _MOST_NAMED:,} more"]
    return f"Already done, and not undone: {', '.join(names)}." if names else ""
