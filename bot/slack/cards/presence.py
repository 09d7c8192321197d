"""Who has a card's form open."""

from sayso.bot.slack.cards.facts import Facts


def who_is_editing(facts: Facts) -> list[str]:
    return []
