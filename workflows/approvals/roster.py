"""Who may decide. It answers from memory, and fails closed."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from datetime import UTC, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.policies import Policy

DEFAULT = "default"
# The policy of questions that only admins can answer. No settings file can define a name like this by accident.
ADMINS = "(admins)"
GROUP_LIFETIME = timedelta(minutes=15).total_seconds()


@dataclass(frozen=True)
class Group:
    members: frozenset[str] = frozenset()
    refreshed_at: float = float("-inf")


@dataclass
class Roster:
    policies: Mapping[str, Policy] = field(default_factory=dict)
    admins: list[str] = field(default_factory=list)
    # Where cards go unless their policy says otherwise. A bare Runner has none, and posts nothing.
    channel: str | None = None
    # Whoever knows the groups keeps these fresh. Any other id is a person.
    groups: dict[str, Group] = field(default_factory=dict)

    def policy(self, name: str | None) -> Policy | None:
        if name == ADMINS:
            # A bare Runner has no admins, so there its approvers stand in.
            people = self.admins or [person for policy in self.policies.values() for person in policy.approvers]
            return Policy(approvers=people, max_reminders=0) if people else None
        return self.policies.get(name or DEFAULT)

    def working_day(self, name: str | None) -> tuple[tzinfo, time]:
        """The time zone in which this policy's people work, or else any policy's, and when they start."""
        known = (policy.hours for policy in (self.policy(name), *self.policies.values()) if policy and policy.hours)
        return next(((ZoneInfo(hours.timezone), hours.start) for hours in known), (UTC, time(9)))

    def people(self, ids: Iterable[str]) -> list[str]:
        """The people among these, and in the groups among these."""
        each = (sorted(self.groups[id].members) if id in self.groups else [id] for id in ids)
        return list(dict.fromkeys(person for people in each for person in people))

    def includes(self, ids: Iterable[str], person: str, now: float) -> bool:
        return person in self.people(id for id in ids if not self._is_stale(id, now))

    def oversees(self, policy_name: str | None, person: str, now: float) -> bool:
        """Whether the person is an admin, or an approver under this policy."""
        policy = self.policy(policy_name)
        return person in self.admins or (policy is not None and self.includes(policy.approvers, person, now))

    def asked(self, request: RequestRow) -> list[str]:
        """The people and groups whose answer is wanted, leaving out the admins."""
        policy = self.policy(request.policy)
        return list(dict.fromkeys([*policy.approvers, *policy.escalate_to[: request.rung]])) if policy else []

    def awaited(self, request: RequestRow, voters: Iterable[str], away: Set[str] = frozenset()) -> list[str]:
        """Those who are asked, less whoever has voted, is barred or is away. With none left, the admins."""
        policy = self.policy(request.policy)
        if policy is None:
            return []
        out = {*voters, *([] if policy.self_approval else [request.submitter])}
        for ids in (self.asked(request), self.admins):
            if left := [id for id in self._without(ids, away) if id not in out]:
                return left
        return [id for id in self.admins if id not in out]

    def _without(self, ids: Iterable[str], away: Set[str]) -> list[str]:
        """A group's mention reaches all its members, so one with somebody away gives way to the rest of them."""
        each = ([id] if away.isdisjoint(self.people([id])) else self.people([id]) for id in ids)
        return list(dict.fromkeys(id for ids in each for id in ids if id not in away))

    def refusal(self, request: RequestRow, person: str, now: float) -> str | None:
        """Why this person may not decide the request, if they may not."""
        if not self.policies and request.policy is None:
            return None
        policy = self.policy(request.policy)
        if policy is None:
            return (
                f"This request was made under the policy {request.policy or DEFAULT!r}, which is not defined here. "
                "Nobody can decide it until that policy is back."
            )
        if person == request.submitter and not policy.self_approval:
            return "You started this, so someone else has to decide it."
        asked = self.asked(request)
        if person in self.admins or self.includes(asked, person, now):
            return None
        if stale := [id for id in asked if self._is_stale(id, now)]:
            return (
                f"The members of the group {stale[0]} could not be checked in the last 15 minutes, so it admits "
                "nobody for now. Try again shortly, or ask an admin."
            )
        return "Only an admin can decide this." if request.policy == ADMINS else "You are not an approver for this."

    def is_known(self, id: str) -> bool:
        """False for a group whose members have not been read yet."""
        return self.groups.get(id) != Group()

    def _is_stale(self, id: str, now: float) -> bool:
        return id in self.groups and abs(now - self.groups[id].refreshed_at) > GROUP_LIFETIME
