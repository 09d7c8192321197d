"""Which tool calls need a person, and what that person may do."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from sayso.workflows.approvals.roster import DEFAULT
from sayso.workflows.base.errors import InvalidWorkflow, SaysoError
from sayso.workflows.tools.rules import Ruling

DECISIONS = ("approve", "edit", "reject", "respond", "skip")


@dataclass(frozen=True, kw_only=True)
class Gate:
    """Each of its functions gets the call's arguments as a dict, which is its own to change."""

    decisions: Sequence[str] = ("approve", "reject")
    # By default every argument.
    editable: Sequence[str] | None = None
    when: Callable[[dict[str, Any]], object] | None = None
    policy: str | Callable[[dict[str, Any]], str] | None = None
    # Whether the tool may be called again with the same `ctx.idempotency_key` when nobody knows whether it ran.
    idempotent: bool = False
    # Looks up what the arguments stand for. The card shows it, and an approval holds only while it stays the same.
    facts: Callable[[dict[str, Any]], object] | None = None

    def __post_init__(self) -> None:
        if isinstance(self.decisions, str) or not self.decisions or not set(self.decisions) <= set(DECISIONS):
            raise InvalidWorkflow(f"A Gate cannot offer {self.decisions!r}. List some of: {', '.join(DECISIONS)}.")
        if isinstance(self.editable, str):
            raise InvalidWorkflow(f"A Gate's editable must be a list, such as [{self.editable!r}].")
        if self.editable is not None and "edit" not in self.decisions:
            raise InvalidWorkflow('A Gate with editable arguments must have "edit" among its decisions.')
        for name, function in (("when", self.when), ("facts", self.facts)):
            if function is not None and not callable(function):
                raise InvalidWorkflow(f"A Gate's {name} must be a function of the arguments.")
        if not isinstance(self.policy, str | None) and not callable(self.policy):
            raise InvalidWorkflow(f"A Gate's policy is {self.policy!r}. Use a name, or a function that returns one.")
        if any(map(inspect.iscoroutinefunction, (self.when, self.policy, self.facts))):
            raise InvalidWorkflow(
                "A Gate's when, policy and facts cannot be async. Use plain functions; they run in a thread."
            )

    def _applies_to(self, args: dict[str, Any]) -> bool:
        try:
            return self.when is None or bool(self.when(deepcopy(args)))
        except Exception:
            return True

    def _policy_for(self, args: dict[str, Any]) -> str | None:
        if not callable(self.policy):
            return self.policy
        name = self.policy(deepcopy(args))
        if not isinstance(name, str) or not name:
            raise SaysoError(f"The gate's policy function returned {name!r}. Return a policy's name on every path.")
        return name


def read_gates(agent: str, interrupt_on: Mapping[str, Any]) -> dict[str, Gate]:
    for tool, gate in interrupt_on.items():
        if not isinstance(gate, Gate | bool):
            raise InvalidWorkflow(f"In the agent {agent!r}, the gate of {tool!r} is {gate!r}. Use True or a Gate.")
    return {tool: Gate() if gate is True else gate for tool, gate in interrupt_on.items() if gate}


def are_idempotent(gates: list[Gate]) -> bool:
    return bool(gates) and all(gate.idempotent for gate in gates)


@dataclass(frozen=True)
class Hurdle:
    """One request that a call needs."""

    # The position of the gate that chose the policy.
    gate: int
    policy: str | None
    decisions: list[str]
    editable: list[str]


def next_hurdle(gates: list[Gate], args: dict[str, Any], cleared: list[str], *, must_ask: bool) -> Hurdle | None:
    """Every gate that applies must be satisfied: each of their policies is asked, and the strictest terms hold.

    With `must_ask`, all of them apply if none does.
    """
    applying = {index: gate for index, gate in enumerate(gates) if gate._applies_to(args)}
    if must_ask and not applying:
        applying = dict(enumerate(gates))
    for index, gate in applying.items():
        if ((policy := gate._policy_for(args)) or DEFAULT) in cleared:
            continue
        every = applying.values()
        editable = [name for name in args if all(g.editable is None or name in g.editable for g in every)]
        decisions = [d for d in DECISIONS if all(d in g.decisions for g in every) and (editable or d != "edit")]
        return Hurdle(index, policy, decisions or ["reject"], editable)
    return None


def with_ruling(gates: list[Gate], ruling: Ruling, args: dict[str, Any], default: str | None) -> list[Gate]:
    """The gates on a call of a server's tool, and one for the rules unless they allow it.

    Where they name no policy, that of a gate which asks anyway will do, or else `default`.
    """
    if ruling.action == "allow":
        return gates
    asking = next_hurdle(gates, args, [], must_ask=False)
    policy = ruling.policy or (asking.policy if asking else default)
    decisions = DECISIONS if asking else ("approve", "edit", "reject")
    return [*gates, Gate(decisions=decisions, editable=ruling.editable, policy=policy)]
