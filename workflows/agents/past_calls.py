"""What a case has had done by its servers, over all its runs. A run without a case stands for itself."""

from typing import Any, NamedTuple

from sayso.storage.effects import EffectRow
from sayso.storage.runs import EventKind, RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.agents.server_signature import digest_of
from sayso.workflows.graph.node import Turn
from sayso.workflows.tools.calls import real_args


class PastCall(NamedTuple):
    """One that is no look-up, and that has happened, may have, or is about to."""

    # Of the call as it was made and, if a person edited it, as the model wrote it.
    digests: list[str]
    args: dict[str, Any]
    # The rule that allowed it, if nobody was asked.
    rule: str | None
    effect: EffectRow | None


def past_calls(tx: Tx, turn: Turn) -> list[PastCall]:
    """All but this turn's own."""
    found, run, own = [], turn.run, turn.idempotency_key()
    for run_id in [each.id for each in tx.runs.of_case(run.case_number)] if run.case_number else [run.id]:
        for start in tx.tool_calls.events_of(run_id, EventKind.TOOL_START):
            if (key := start.data.get("effect", own)) == own:
                continue
            if (effect := tx.effects.get(key)) or tx.steps.get(f"{run_id}/{start.step}"):
                found.append(PastCall(start.data["digests"], start.data["args"], start.data.get("rule"), effect))
    return found


def same_among(past: list[PastCall], digests: set[str]) -> PastCall | None:
    return next((each for each in past if digests.intersection(each.digests)), None)


def spent_rules(past: list[PastCall]) -> set[str]:
    return {each.rule for each in past if each.rule}


def is_turned_down(tx: Tx, run: RunRow, digest: str, schema: dict[str, Any]) -> bool:
    """Whether people have rejected or replaced the call. A move keeps that, and a follow-up or a reopening does not."""
    runs = [run]
    while runs[-1].replaces:
        runs.append(tx.runs[runs[-1].replaces])
    return any(
        digest_of(f"{request.payload['server']}.{request.payload['tool']}", real_args(request), schema) == digest
        for each in runs
        for request in tx.requests.turned_down(each.id)
        if "fixed" in request.details
    )
