"""How the team is doing: gathered as plain data, and shown in a terminal, in Slack or as a page."""

from sayso.bot.reports.periods import read_period
from sayso.bot.reports.whole import report_on
from sayso.bot.reports.wording import headlines, people_in

__all__ = ["headlines", "people_in", "read_period", "report_on"]
