"""Phrases that cards, notices and private replies share, as mrkdwn."""

from collections.abc import Sequence

from sayso.bot.slack.blocks import mention, when
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.storage.runs import RunRow

ERASED = "Its text was erased."
_MOST_NAMED = 12
_BY_STATUS = {
    RequestStatus.APPROVED: (":white_check_mark:", "Approved"),
    RequestStatus.ANSWERED: (":white_check_mark:", "Answered"),
    RequestStatus.REVISED: (":pencil2:", "Sent back for revision"),
    RequestStatus.REJECTED: (":no_entry_sign:", "Rejected"),
    RequestStatus.REPLACED: (":pencil2:", "Replaced with an edit"),
}
_BY_CHOICE = {
    ("draft", "retry"): "New draft asked for",
    ("tool", "skip"): "Skipped",
    ("tool", "respond"): "Answered in the tool's place",
    ("effect", "retry"): "Ordered again",
    ("effect", "done"): "Marked as done",
    ("failure", "retry"): "Retried",
    ("failure", "cancel"): "Given up",
}


def mentions(ids: Sequence[str], word: str = "and") -> str:
    names = [mention(id) for id in ids[:_MOST_NAMED]]
    if len(ids) > _MOST_NAMED:
        names.append(f"{len(ids) - _MOST_NAMED} more")
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if len(names) > 1 else "".join(names)


def name_of(run: RunRow) -> str:
    """Plain text, not mrkdwn."""
    return f"case {run.case_number}" if run.case_number else run.workflow


def ending(request: RequestRow) -> tuple[str, str]:
    """For a settled request, an emoji and what happened to it."""
    if request.status == RequestStatus.EXPIRED:
        return ":hourglass:", "Expired unanswered"
    if request.status == RequestStatus.CANCELLED:
        return ":heavy_minus_sign:", "Cancelled"
    emoji, verb = _BY_STATUS[request.status]
    if request.status == RequestStatus.APPROVED and request.replaces:
        verb = "Edited and approved" if request.voters == [request.details.get("edited_by")] else "Approved as edited"
    choice = request.answer.get("type") if isinstance(request.answer, dict) else request.answer
    return emoji, _BY_CHOICE.get((request.kind, str(choice)), verb)


def who_decided(request: RequestRow) -> str:
    emoji, verb = ending(request)
    by = f" by {mentions(request.voters)}" if request.voters else ""
    return f"{emoji} *{verb}{by}*, {when(request.decided_at or 0)}."
