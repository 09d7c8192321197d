"""Cards: a request drawn as Slack messages. Only `facts` reads the database."""

from sayso.bot.slack.cards.card import draw_card, face_of
from sayso.bot.slack.cards.facts import Facts, load_facts

__all__ = ["Facts", "draw_card", "face_of", "load_facts"]
