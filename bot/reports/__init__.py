"""How the team is doing: gathered as plain data, and shown in a terminal, in Slack or as a page."""

from sayso.bot.reports.figures import gather
from sayso.bot.reports.periods import read_period
from sayso.bot.reports.wording import headlines

__all__ = ["gather", "headlines", "read_period"]
