"""Someone who is away is not called on. They may still decide."""

from collections.abc import Collection, Iterable

from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.votes import standing_votes


def who_is_away(scope: Scope) -> set[str]:
    # A bare Runner calls on nobody.
    return scope.tx.absences.away(scope.now) if scope.roster.channel else set()


def present_admins(scope: Scope) -> list[str]:
    """If all are away, all of them: somebody has to hear."""
    away = who_is_away(scope)
    return [admin for admin in scope.roster.admins if admin not in away] or scope.roster.admins


def is_short_handed(
    scope: Scope, request: RequestRow, away: Collection[str], voters: Iterable[str] | None = None
) -> bool:
    """Whether so many of those who are asked are away that the rest cannot settle it, and it can go higher."""
    roster = scope.roster
    if not away or (policy := roster.policy(request.policy)) is None or request.rung >= policy.top_rung:
        return False
    asked = roster.asked(request)
    able = {person for person in roster.people(asked) if policy.self_approval or person != request.submitter}
    if able.isdisjoint(away) or not all(map(roster.is_known, asked)):
        return False
    if voters is None:
        voters = (vote.voter for vote in standing_votes(scope, request))
    return len(able.difference(away).union(voters)) < request.quorum
