"""Which queue a case is in, and why."""

from sayso.bot.slack.blocks import clip, escape, mention
from sayso.bot.slack.cards.facts import Facts
from sayso.workflows.complaints.intake.routing import reason_for


def queue_line(facts: Facts) -> list[str]:
    """Nothing for a team without queues."""
    case = facts.tx.cases.get(facts.request.case_number) if facts.request.case_number else None
    if not (case and case.routed):
        return []
    if case.routed["by"] == "person":
        reason = f"moved by {mention(case.routed['match'])}"
    else:
        reason = escape(reason_for(case.routed, _as_code))
    return [f"Queue: {escape(case.queue)} ({reason})"]


def _as_code(text: str) -> str:
    """Or the star of a pattern would set what follows in bold."""
    return "`{}`".format(clip(" ".join(text.split()), 80).replace("`", "'"))
