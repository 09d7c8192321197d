"""A case's internal notes, on its card."""

from sayso.bot.slack.blocks import Block
from sayso.bot.slack.cards.facts import Facts


def notes_on(facts: Facts) -> list[Block]:
    return []
