"""Holding requests and votes to the audit chain, without keeping their text twice.

An entry's detail has a seal: a digest of the rows that it wrote. So no migration may rewrite a sealed column.
Entries from format 0002 and before have none, and a request's has the message and payload themselves.
"""

import hashlib
from typing import Any, NamedTuple

from sayso.storage.requests import RequestKind, RequestRow, RequestStatus, VoteRow
from sayso.storage.table import encode_json

# Keys of an entry's detail: the seal of the question or vote, and that of the outcome if the vote settled it.
SEAL, OUTCOME_SEAL = "seal", "outcome_seal"
# An editor's vote comes with the request that their edit makes, and so has no entry of its own.
EDITORS_SEAL = "editors_seal"
_QUESTION = (
    *("run_id", "submitter", "replaces", "kind", "recipient", "decisions"),
    *("response_schema", "message", "payload", "details"),
)
_ACTIONS = {
    RequestStatus.APPROVED: {"approve"},
    RequestStatus.REJECTED: {"reject", "skip"},
    RequestStatus.REVISED: {"revise", "retry"},
}


class Logged(NamedTuple):
    """An accepted entry about a request."""

    seq: int
    at: float
    actor: str
    action: str
    # None if it was erased.
    detail: dict[str, Any] | None


def seal_question(request: RequestRow) -> str:
    return _seal([getattr(request, name) for name in _QUESTION])


def seal_vote(answer: Any, note: str | None) -> str:
    return _seal([answer, note])


def seal_outcome(status: RequestStatus, voters: list[str], answer: Any) -> str:
    return _seal([status, voters, answer])


def _seal(values: list[Any]) -> str:
    return hashlib.sha256(encode_json(values).encode()).hexdigest()[:32]


def unsealed(detail: dict[str, Any], request: RequestRow | None) -> dict[str, Any] | None:
    """The detail as people read it. Given the request that the entry made, it has that one's text."""
    shown = {key: value for key, value in detail.items() if key not in (SEAL, OUTCOME_SEAL, EDITORS_SEAL)}
    if request and SEAL in detail:
        asked = {"message": request.message, "payload": request.payload}
        shown |= {key: value for key, value in asked.items() if value is not None}
    return shown or None


def difference(request: RequestRow, votes: list[VoteRow], log: list[Logged]) -> tuple[int, str] | None:
    """The entry that these rows contradict, and how. `log` has the entry that made the request, and those after it."""
    asked, *later = log
    if not _is_as_asked(request, asked):
        return asked.seq, "its question was changed"
    if not _has_its_terms(request, asked.detail):
        return asked.seq, "its policy or quorum was changed"
    if asked.detail and EDITORS_SEAL in asked.detail:
        sealed = {**asked.detail, SEAL: asked.detail[EDITORS_SEAL]}
        later.insert(0, asked._replace(actor=str(request.details["edited_by"]), action="approve", detail=sealed))
    given = {}
    for vote in votes:
        entry = _entry_of(vote, request, [asked, *later])
        if entry is None:
            return log[-1].seq, f"it has a vote by {vote.voter!r} that is not in the log"
        if entry is not asked and not _is_as_given(vote, entry, later):
            return entry.seq, "its vote was changed"
        given[vote.voter] = entry.seq
    # A person's vote gives way only to their own next one.
    if gone := next((entry for entry in later if _is_vote(entry) and given.get(entry.actor, 0) < entry.seq), None):
        return gone.seq, "its vote was removed"
    if not _is_as_settled(request, votes, later):
        return log[-1].seq, "its outcome was changed"
    return None


def _entry_of(vote: VoteRow, request: RequestRow, log: list[Logged]) -> Logged | None:
    for entry in log[::-1]:
        if (entry.actor, entry.action, entry.at) == (vote.voter, vote.action, vote.at):
            return entry
    # An editor's vote may be from before the seals, or erased.
    is_editor = request.replaces is not None and (request.erased or vote.voter == request.details.get("edited_by"))
    is_editor = is_editor and "follows" not in request.details
    return log[0] if is_editor and (vote.action, vote.at) == ("approve", log[0].at) else None


def _is_vote(entry: Logged) -> bool:
    return entry.action in ("approve", "reject") or SEAL in (entry.detail or {})


def _is_as_asked(request: RequestRow, asked: Logged) -> bool:
    if asked.detail is None:
        return request.erased and request.message is None and request.payload is None
    if SEAL in asked.detail:
        return bool(asked.detail[SEAL] == seal_question(request))
    return all(asked.detail.get(name) == getattr(request, name) for name in ("kind", "message", "payload"))


def _has_its_terms(request: RequestRow, detail: dict[str, Any] | None) -> bool:
    """A server that adopts a bare Runner's request gives it a policy if it has none, and may raise its quorum."""
    logged = detail or {}
    return logged.get("policy", request.policy) == request.policy and request.quorum >= logged.get("quorum", 1)


def _is_as_given(vote: VoteRow, entry: Logged, later: list[Logged]) -> bool:
    seal = (entry.detail or {}).get(SEAL)
    reason = next((each for each in later if (each.actor, each.action) == (vote.voter, "explain")), None)
    if reason and vote.note != (reason.detail or {}).get("value"):
        return False
    return seal in (None, seal_vote(vote.answer, None if reason else vote.note))


def _is_as_settled(request: RequestRow, votes: list[VoteRow], later: list[Logged]) -> bool:
    status, voters = request.status, set(request.voters)
    for entry in later:
        if seal := (entry.detail or {}).get(OUTCOME_SEAL):
            return bool(seal == seal_outcome(status, request.voters, request.answer))
    if editors := {entry.actor for entry in later if entry.action == "edit"}:
        return (status, voters) == (RequestStatus.REPLACED, editors)
    if any(entry.action == "expire" for entry in later):
        return status == RequestStatus.EXPIRED
    if status in (RequestStatus.PENDING, RequestStatus.CANCELLED):
        return not votes or (request.quorum > 1 and all(vote.action in ("approve", "answer") for vote in votes))
    # Sayso itself closes a question about an effect, when the call ends.
    if not voters:
        return request.kind == RequestKind.EFFECT and not votes
    counted = {vote.voter for vote in votes if vote.action in _ACTIONS.get(status, {vote.action})}
    return voters <= counted and (status != RequestStatus.APPROVED or len(voters) >= request.quorum)
