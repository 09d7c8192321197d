"""What a call's arguments stand for, such as an invoice's amount. The gates look it up, and the model has no say."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_jsonable_python

from sayso.storage.requests import Receipt, RequestRow
from sayso.workflows.agents.gates import Gate, are_idempotent
from sayso.workflows.agents.signature import Arguments
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.credentials import MASK
from sayso.workflows.base.errors import NotPerformed, SaysoError, describe_error
from sayso.workflows.base.values import adapter_for, check_limits, to_json
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.node import Turn
from sayso.workflows.graph.pausing import fingerprint
from sayso.workflows.graph.turn_ends import Unsure
from sayso.workflows.tools.calls import without_credentials
from sayso.workflows.tools.secrets import hide, swap_secrets


class Declined(SaysoError):
    """A facts function raised `NotPerformed`, as for an invoice that does not exist."""


@dataclass(frozen=True)
class CallFacts:
    # As JSON, with secrets masked.
    shown: Any
    # It changes with a secret too.
    digest: str


def look_up(gates: list[Gate], arguments: Arguments) -> CallFacts | None:
    """The facts as they are at this moment, or None if no gate has any. Those of several gates make a list.

    Raises `Declined`, or another `SaysoError` if a function fails.
    """
    every = [gate.facts for gate in gates if gate.facts]
    functions = [function for index, function in enumerate(every) if function not in every[:index]]
    if not functions:
        return None
    secrets: list[str] = []

    def mask(secret: Any) -> str:
        secrets.append(str(to_jsonable_python(secret)))
        return MASK

    def hidden(said: Any) -> Any:
        return without_credentials(hide(said, [*arguments.secrets, *secrets]), arguments.plain)

    try:
        found = [function(deepcopy(arguments.values)) for function in functions]
        dumped = adapter_for(Any).dump_python(found if len(found) > 1 else found[0])
        facts = to_json(to_jsonable_python(swap_secrets(dumped, mask)))
        check_limits(facts, "Its result")
    except NotPerformed as error:
        raise Declined(hidden(str(error))) from None
    except Exception as error:
        why = hidden(raw := describe_error(error))
        # The cause's traceback helps whoever reads the server's log, unless it may quote a secret.
        cause = error if why == raw and not arguments.secrets else None
        raise SaysoError(f"The gate's facts could not be looked up. {why}") from cause
    return CallFacts(hidden(facts), fingerprint(facts, sorted(secrets)))


async def changed_facts(turn: Turn, arguments: Arguments, gates: list[Gate]) -> CallFacts | None:
    """The facts of an approved call, if they are not those that were approved. Every attempt looks, as after a hold."""
    # With `results`, a sub-agent has done the work.
    if "approval" not in turn.memo or "results" in turn.memo or not any(gate.facts for gate in gates):
        return None
    transactions: Transactions = turn.services[Transactions]
    attempt = await transactions.insist_on_reading(lambda tx: tx.effects.get(turn.idempotency_key()))
    # In neither case is the tool called again.
    if attempt and (attempt.done or not are_idempotent(gates)):
        return None
    facts: CallFacts | None = None
    try:
        facts = await call(look_up, gates, arguments)
    except Declined:
        if not attempt:
            raise
    if are_same(facts, approved_facts(turn.memo)):
        return None
    if attempt:
        # That attempt may be what changed them, and only a person can tell.
        turn.receipt = (turn.memo["approval"], Receipt.UNKNOWN)
        turn.stop(Unsure(attempt.id, "It was not tried again, because its facts have changed since it was approved."))
    return facts


def are_same(facts: CallFacts | None, others: CallFacts | None) -> bool:
    return facts is not None and others is not None and facts.digest == others.digest


def remember_facts(memo: dict[str, Any], approval: RequestRow) -> None:
    memo["facts"] = vars(facts) if (facts := facts_of(approval)) else None


def approved_facts(memo: dict[str, Any]) -> CallFacts | None:
    return CallFacts(**memo["facts"]) if memo.get("facts") else None


def facts_of(request: RequestRow) -> CallFacts | None:
    digest = request.details.get("facts_digest")
    return CallFacts(request.payload["facts"], str(digest)) if digest else None


def with_facts(
    payload: dict[str, Any], details: Mapping[str, object], facts: CallFacts | None, before: CallFacts | None
) -> tuple[dict[str, Any], dict[str, object]]:
    """A request's payload and details, with these facts in place of any that they had."""
    payload = {key: value for key, value in payload.items() if key != "facts"}
    details = {key: value for key, value in details.items() if key not in ("facts_digest", "facts_before")}
    if facts:
        payload["facts"], details["facts_digest"] = facts.shown, facts.digest
        if before and not are_same(facts, before):
            details["facts_before"] = before.shown
    return payload, details
