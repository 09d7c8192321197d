"""Who asks over HTTP, and which policies they get."""

from dataclasses import dataclass

from sayso.storage.external import TokenRow
from sayso.workflows.approvals.roster import DEFAULT, Roster
from sayso.workflows.base.errors import InvalidField


@dataclass(frozen=True)
class Asker:
    token: TokenRow
    # The one that the caller named, if any.
    policy: str | None = None
    submitter: str | None = None
    # When the caller stops waiting.
    deadline: float | None = None


def default_policy(token: TokenRow) -> str | None:
    """The one that it gets without naming it. None if it has to choose."""
    if len(token.policies) == 1:
        return token.policies[0]
    return DEFAULT if DEFAULT in token.policies else None


def own_policy(asker: Asker) -> str:
    """The one that it named, or else its default."""
    token = asker.token
    name = asker.policy if asker.policy is not None else default_policy(token) or DEFAULT
    if name not in token.policies:
        raise InvalidField(
            "policy", f"This token may not use the policy {name!r}. Choose from: {', '.join(token.policies)}."
        )
    return name


def check_policy(roster: Roster, name: str, submitter: str | None) -> str:
    if name not in roster.policies:
        raise InvalidField("policy", f"The policy {name!r} is not in the server's settings. Ask its operator.")
    if submitter is None and not roster.policies[name].self_approval:
        raise InvalidField(
            "requester", f"The policy {name!r} bars people from approving their own requests. Give their Slack id."
        )
    return name


def choose_policy(roster: Roster, asker: Asker) -> str:
    return check_policy(roster, own_policy(asker), asker.submitter)
