"""Which queue a case is in, and why."""

from sayso.bot.slack.cards.facts import Facts


def queue_line(facts: Facts) -> list[str]:
    return []
