"""Branches that run side by side: keeping their writes apart, and joining them."""

from collections.abc import Iterable

from sayso.storage.runs import RunRow
from sayso.storage.steps import StepRow, StepStatus
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.engine.runs import queue_step


def claim_keys(run: RunRow, step: StepRow, keys: Iterable[str]) -> None:
    """Refuse a state key that a parallel branch wrote, whichever of the two came first."""
    for key in keys:
        label, branch = run.writers.pop(key, (None, {}))
        if _parted_at(branch, step.branch):
            raise SaysoError(
                f"It writes the state key {key!r}, and so does {label} in a parallel branch. "
                "Give each branch its own key, or pass outputs to a Join."
            )
        if step.branch:
            run.writers[key] = (step.label, step.branch)


def arrive(scope: Scope, run: RunRow, arrival: StepRow, source: str, sources: list[str]) -> None:
    """Add one branch's output to the join that waits for it, or else make `arrival` that join."""
    waiting = (
        step
        for step in scope.tx.steps.of_run(run.id)
        if (step.status, step.parent_id, step.node) == (StepStatus.JOINING, arrival.parent_id, arrival.node)
        and source not in step.input
    )
    if join := next(waiting, None):
        run.visits[arrival.node] -= 1
    else:
        join = scope.tx.steps.add(arrival.copied(status=StepStatus.JOINING, due_at=None, input={}))

    arrived = {**join.input, source: arrival.input}
    forks = {*join.branch, *arrival.branch}
    changes = {
        "input": {name: arrived[name] for name in sources if name in arrived},
        "branch": {fork: sorted({*join.branch.get(fork, []), *arrival.branch.get(fork, [])}) for fork in forks},
        "memo": {"missing": (missing := [name for name in sources if name not in arrived])},
    }
    if missing:
        scope.tx.steps.update(join, **changes)
    else:
        queue_step(scope, run, join, **changes)


def forks_that_matter(scope: Scope, run: RunRow, finished: StepRow) -> dict[str, list[int]]:
    """The step's branches, less the forks that can cause no conflict any more. A loop would pile those up."""
    live = {fork for step in scope.tx.steps.of_run(run.id) for fork in step.branch}
    written = {fork for _, branch in run.writers.values() for fork in _parted_at(branch, finished.branch)}
    return {fork: taken for fork, taken in finished.branch.items() if fork in live | written}


def _parted_at(one: dict[str, list[int]], other: dict[str, list[int]]) -> list[str]:
    return [fork for fork, taken in one.items() if fork in other and set(taken).isdisjoint(other[fork])]
