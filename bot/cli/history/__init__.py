"""What happened in a run: gathered as plain data, and printed for a terminal."""

from sayso.bot.cli.history.gather import history_of, summaries
from sayso.bot.cli.history.terminal import print_history, print_overview

__all__ = ["history_of", "print_history", "print_overview", "summaries"]
