"""Someone who is away is not called on. They may still decide."""

from collections.abc import Collection, Iterable

from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.scope import Scope


def who_is_away(scope: Scope) -> set[str]:
    # A bare Runner calls on nobody.
    return scope.tx.absences.away(scope.now) if scope.roster.channel else set()


def present_admins(scope: Scope) -> list[str]:
    """If all are away, all of them: somebody has to hear."""
    away = who_is_away(scope)
    return [admin for admin in scope.roster.admins if admin not in away] or scope.roster.admins


def is_short_handed(scope: Scope, request: RequestRow, away: Collection[str], voters: Iterable[str]) -> bool:
    """Whether so many of those who are asked are away that the rest cannot settle it."""
    roster = scope.roster
    policy, asked = roster.policy(request.policy), roster.asked(request)
    if policy is None or not all(map(roster.is_known, asked)):
        return False
    able = {person for person in roster.people(asked) if policy.self_approval or person != request.submitter}
    return not able.isdisjoint(away) and len(able.difference(away).union(voters)) < request.quorum
