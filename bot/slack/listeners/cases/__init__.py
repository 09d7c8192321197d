"""What More offers, in its order."""

from sayso.bot.slack.listeners.cases import ending, moving, owning, writing
from sayso.bot.slack.listeners.cases.action import CaseAction

ACTIONS: tuple[type[CaseAction], ...] = (*owning.ACTIONS, *writing.ACTIONS, *moving.ACTIONS, *ending.ACTIONS)
