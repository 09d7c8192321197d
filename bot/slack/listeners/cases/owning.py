"""Take, Assign and Snooze."""

from sayso.bot.slack.listeners.cases.action import CaseAction

ACTIONS: tuple[type[CaseAction], ...] = ()
