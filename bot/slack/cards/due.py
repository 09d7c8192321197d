"""Whether a case is urgent, and when its reply is due, as mrkdwn."""

from sayso.bot.slack.blocks import when
from sayso.bot.slack.cards.facts import Facts
from sayso.storage.cases import CaseRow
from sayso.storage.requests import RequestStatus


def due_line(facts: Facts) -> list[str]:
    """Only a card that waits is drawn again as time passes."""
    number = facts.request.case_number
    case = facts.tx.cases.get(number) if number and facts.request.status == RequestStatus.PENDING else None
    return due_words(case, facts.now) if case else []


def due_words(case: CaseRow, now: float) -> list[str]:
    """For an open case."""
    words = [":red_circle: *Urgent*"] if case.urgent else []
    if case.reply_by is None:
        return words
    if case.reply_by <= now:
        return [*words, f":alarm_clock: *Overdue* since {when(case.reply_by)}"]
    if case.due_soon_at and case.due_soon_at <= now:
        return [*words, f":alarm_clock: *Due soon:* {when(case.reply_by)}"]
    return [*words, f"reply due {when(case.reply_by)}"]
