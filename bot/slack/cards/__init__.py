"""Cards: a request drawn as Slack messages. Only `facts` reads the database."""

from sayso.bot.slack.cards.card import content_of, draw_card
from sayso.bot.slack.cards.facts import Facts, load_facts

__all__ = ["Facts", "content_of", "draw_card", "load_facts"]
