"""The words for how a run ended, which its last card, its news and the lists share."""

from typing import NamedTuple

from sayso.bot.slack.cards.done import begun_line, call_line, name_of
from sayso.bot.slack.cards.words import mentions
from sayso.storage.effects import EffectKind
from sayso.storage.requests import VoteRow
from sayso.storage.runs import RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.base.schemas.secrets import holds_secret
from sayso.workflows.complaints.endings import Ending, How

_MOST_DONE = 20


class Wording(NamedTuple):
    emoji: str
    # For a list, and for a message. `{by}` stands for " by" and the people, if there are any.
    label: str
    sentence: str


_ENDINGS = {
    How.DONE: Wording(":white_check_mark:", "Done", "It is done."),
    How.SENT: Wording(":outbox_tray:", "Reply sent, approved{by}", "Approved{by}, and sent."),
    How.HANDED_BACK: Wording(":white_check_mark:", "Reply approved{by} and handed back", "Approved{by}."),
    How.BOUNCED: Wording(":warning:", "Reply bounced, approved{by}", "Approved{by} and sent, but it bounced."),
    How.DECLINED: Wording(":warning:", "Approved{by}, but declined", "Approved{by}, but the tool declined."),
    How.REJECTED: Wording(":no_entry_sign:", "Rejected{by}", "It was rejected{by}."),
    How.PARTLY_REJECTED: Wording(
        ":warning:", "Ended, partly rejected{by}", "It has ended. Part of it was rejected{by}."
    ),
    How.RESPONDED: Wording(
        ":heavy_minus_sign:", "Answered{by} in the tool's place", "It was answered{by}, and the tool did not run."
    ),
    How.EXPIRED: Wording(":hourglass:", "Expired unanswered", "It expired. Nobody answered in time."),
    How.WITHDRAWN: Wording(":heavy_minus_sign:", "Withdrawn{by}", "It was withdrawn{by}."),
    How.CLOSED: Wording(":heavy_minus_sign:", "Closed{by}", "It was closed{by}, as needing no reply."),
    How.SPAM: Wording(":heavy_minus_sign:", "Closed as spam{by}", "It was closed as spam{by}."),
    How.MOVED: Wording(":heavy_minus_sign:", "Moved to another queue{by}", "It was moved to another queue{by}."),
    How.VOIDED: Wording(
        ":heavy_minus_sign:",
        "Dropped, since the customer wrote again",
        "The customer wrote again, so it was dropped for a new reply.",
    ),
    How.ANSWERED_BY_MAIL: Wording(
        ":heavy_minus_sign:",
        "Answered by a colleague's own mail",
        "A colleague answered the customer by mail, so the draft was dropped.",
    ),
    How.ERASED: Wording(":heavy_minus_sign:", "Erased by an operator", "An operator erased it while it was open."),
    How.CANCELLED: Wording(":heavy_minus_sign:", "Cancelled by a program", "A program cancelled it."),
    How.GIVEN_UP: Wording(":warning:", "Failed, and given up{by}", "It failed, and was given up{by}."),
}
_DECIDED = Wording(":white_check_mark:", "Done, last decided{by}", "It is done, and was last decided{by}.")
_REPLIES = {
    How.SENT: "The reply was sent.",
    How.HANDED_BACK: "The reply was handed back, to be passed on.",
    How.BOUNCED: "The reply was sent, and bounced.",
}


def wording_of(ending: Ending, *, plain: bool = False) -> Wording:
    """As mrkdwn or, with no people in it, as `plain` text."""
    by = f" by {mentions(ending.by)}" if ending.by and not plain else ""
    wording = _DECIDED if ending.how is How.DONE and by else _ENDINGS[ending.how]
    return Wording(*(part.format(by=by) for part in wording))


def reason_for(tx: Tx, run: RunRow, ending: Ending) -> str | None:
    """What the sentence leaves out, as plain text."""
    if ending.how in (How.REJECTED, How.PARTLY_REJECTED) and (request := ending.request):
        # A confirmation may have a field of its own for it.
        own = request.answer.get("reason") if isinstance(request.answer, dict) else None
        is_shown = isinstance(own, str) and not holds_secret(schema := request.response_schema or {}, schema)
        return last_note(tx.votes.on(request.id)) or (own if is_shown else None)
    return run.error if ending.how is How.GIVEN_UP else None


def what_was_done(tx: Tx, run: RunRow, ending: Ending | None, *, since: float = 0) -> list[str]:
    """A line of plain text for each thing that the run, or its case before it, did or may have done."""
    effects = tx.effects.of_case(run.case_number) if run.case_number else tx.effects.of_run(run.id)
    lines = []
    for effect in effects:
        if effect.started_at < since or (run.ended_at and effect.started_at > run.ended_at):
            continue
        if effect.done and effect.kind == EffectKind.CALL:
            # A case's cards show results already. In any other run, one may be meant for its code alone.
            lines.append(call_line(name_of(effect), effect.about, effect.result if run.case_number else None))
        elif ending and not effect.done:
            lines.append(begun_line(effect))
    if len(lines) > _MOST_DONE:
        lines[_MOST_DONE:] = [f"and {len(lines) - _MOST_DONE:,} more"]
    if ending and (reply := ending.reply) and reply is not ending.how:
        lines.insert(0, _REPLIES[reply])
    return lines


def done_label(ending: Ending | None) -> str:
    return "Already done" if ending is None or ending.how in (How.DONE, *_REPLIES) else "Already done, and not undone"


def last_note(votes: list[VoteRow]) -> str | None:
    return next((vote.note for vote in reversed(votes) if vote.note), None)
