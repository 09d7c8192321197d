"""Playing logged tool calls against today's rules. Nothing is stored, and nobody is asked."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sayso.storage.audit import RULE
from sayso.storage.external import TokenRow
from sayso.storage.requests import RequestStatus
from sayso.storage.tool_calls import LoggedCall
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.kinds import editor_of
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.external.askers import Asker, default_policy
from sayso.workflows.external.outcomes import latest
from sayso.workflows.external.tool_calls import policies_for
from sayso.workflows.tools.rules import Action, Rules, match

# What people made of a call.
Said = Literal["approved", "edited", "rejected", "unanswered"]
_SAID: dict[str, Said] = {
    RequestStatus.APPROVED: "approved",
    RequestStatus.REJECTED: "rejected",
    # Someone answered in the tool's place, so it did not run.
    RequestStatus.ANSWERED: "rejected",
}


class Tool(NamedTuple):
    token: str
    server: str | None
    name: str


class Fate(NamedTuple):
    """What becomes of a call as it arrives. One that is refused gets an HTTP error, and makes no request."""

    action: Action | Literal["refuse"]
    rule: str | None = None
    policies: tuple[str, ...] = ()
    why: str | None = None


@dataclass
class Change:
    tool: Tool
    before: Fate
    after: Fate
    # The id of the newest call.
    example: str = ""
    calls: int = 0
    said: Counter[Said] = field(default_factory=Counter)


@dataclass
class Replay:
    played: int = 0
    erased: int = 0
    # Calls from before the server recorded whether a policy was named, which count as having named none.
    assumed: int = 0
    changes: dict[tuple[Tool, Fate, Fate], Change] = field(default_factory=dict)
    # How many calls each rule would take. None stands for no rule.
    taken: Counter[str | None] = field(default_factory=Counter)
    said: defaultdict[Tool, Counter[Said]] = field(default_factory=lambda: defaultdict(Counter))
    still_asked: Counter[Tool] = field(default_factory=Counter)

    def always_approved(self) -> list[Tool]:
        """Those that people approved, and never edited or rejected. The most approved come first."""
        tools = [tool for tool, n in self.said.items() if n["approved"] and not n["edited"] and not n["rejected"]]
        return sorted(tools, key=lambda tool: -self.said[tool]["approved"])


def replay(tx: Tx, rules: Rules, roster: Roster, start: float, end: float) -> Replay:
    found, tokens = Replay(), {token.name: token for token in tx.tokens.by_name()}
    for call in tx.tool_calls.made_between(start, end):
        if call.payload is None:
            found.erased += 1
            continue
        tool = Tool(call.payload["agent"], call.payload.get("server"), call.payload["tool"])
        asker = _asker(call, tokens[tool.token])
        before, after = _fate_then(call), _fate_today(call, tool, asker, rules, roster)
        found.played += 1
        found.assumed += "named_policy" not in call.details and asker.policy is None
        found.taken[after.rule] += 1
        found.still_asked[tool] += after.action == "ask"
        if said := _said(tx, call) if before.action == "ask" else None:
            found.said[tool][said] += 1
        # Another rule that does the same is no change.
        if (before.action, before.policies) != (after.action, after.policies):
            key = tool, before, after
            change = found.changes.get(key) or found.changes.setdefault(key, Change(*key))
            change.example, change.calls = call.id, change.calls + 1
            if said:
                change.said[said] += 1
    return found


def _asker(call: LoggedCall, token: TokenRow) -> Asker:
    # Where it was not recorded, any policy but the token's default must have been named.
    likely = None if call.policy == default_policy(token) else call.policy
    return Asker(token, call.details.get("named_policy", likely), call.submitter)


def _fate_then(call: LoggedCall) -> Fate:
    rule = call.details.get("rule")
    if call.voters == [f"{RULE}{rule}"]:
        return Fate("allow" if call.status == RequestStatus.APPROVED else "deny", rule)
    return Fate("ask", rule, tuple(call.details.get("policies") or [call.policy]))


def _fate_today(call: LoggedCall, tool: Tool, asker: Asker, rules: Rules, roster: Roster) -> Fate:
    args = call.details.get("unmasked") or call.payload["args"]
    ruling = match(rules, *tool, args, must_ask=asker.policy is not None)
    if ruling.action != "ask":
        return Fate(ruling.action, ruling.rule, why=ruling.why)
    try:
        return Fate("ask", ruling.rule, tuple(policies_for(roster, asker, ruling)))
    except InvalidField as error:
        return Fate("refuse", ruling.rule, why=str(error))


def _said(tx: Tx, call: LoggedCall) -> Said:
    if not call.has_successor:
        return _SAID.get(call.status, "unanswered")
    last = latest(tx, call.id)
    said = _SAID.get(last.status, "unanswered")
    return "edited" if editor_of(last) and said != "rejected" else said
