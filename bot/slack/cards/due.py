"""When a case's reply is due."""

from sayso.bot.slack.cards.facts import Facts


def due_line(facts: Facts) -> list[str]:
    return []
