"""Branches that run side by side: keeping their writes apart, and joining them."""

from collections import defaultdict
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
    """Add one branch's output to the join that waits for it, or else make `arrival` that join.

    Each output is a row of its own until the last is in, so that an arrival costs the same however many came before.
    """
    steps = scope.tx.steps
    waiting = (
        join
        for join in steps.children(run.id, arrival.parent_id, arrival.node)
        # Earlier releases kept the outputs in the join's input.
        if join.status == StepStatus.JOINING and source not in join.input and not steps.get(_output_id(join, source))
    )
    if join := next(waiting, None):
        run.visits[arrival.node] -= 1
    else:
        join = steps.add(arrival.copied(status=StepStatus.JOINING, due_at=None, input={}))
    place = {"id": _output_id(join, source), "parent_id": join.id, "slot": source}
    steps.add(arrival.copied(status=StepStatus.ARRIVED, due_at=None, **place))
    count = join.memo.get("arrived", 0) + 1
    steps.update(join, memo={"arrived": count})
    # The count alone may include a branch that has since been taken out of the workflow.
    if count + len(join.input) >= len(sources):
        arrived = {*join.input, *(output.slot for output in steps.children(run.id, join.id))}
        if arrived.issuperset(sources):
            close_join(scope, run, join, sources)


def close_join(scope: Scope, run: RunRow, join: StepRow, sources: list[str]) -> None:
    """Queue it with the outputs that it has."""
    arrived, taken = dict(join.input), defaultdict(set, {fork: set(each) for fork, each in join.branch.items()})
    for output in scope.tx.steps.children(run.id, join.id):
        arrived[output.slot] = output.input
        for fork, each in output.branch.items():
            taken[fork].update(each)
        scope.tx.steps.delete(output)
    changes = {
        # It has no sources if it was taken out of the workflow, and may be put back.
        "input": {name: arrived[name] for name in sources or arrived if name in arrived},
        "branch": {fork: sorted(each) for fork, each in taken.items()},
        "memo": {"missing": [name for name in sources if name not in arrived]},
    }
    queue_step(scope, run, join, **changes)


def _output_id(join: StepRow, source: str) -> str:
    return f"{join.id}/{source}@1"


def forks_that_matter(scope: Scope, run: RunRow, finished: StepRow) -> dict[str, list[int]]:
    """The step's branches, less the forks that can cause no conflict any more. A loop would pile those up."""
    written = {fork for _, branch in run.writers.values() for fork in _parted_at(branch, finished.branch)}
    return {
        fork: taken
        for fork, taken in finished.branch.items()
        if fork in written or scope.tx.steps.has_fork(run.id, fork)
    }


def _parted_at(one: dict[str, list[int]], other: dict[str, list[int]]) -> list[str]:
    return [fork for fork, taken in one.items() if fork in other and set(taken).isdisjoint(other[fork])]
