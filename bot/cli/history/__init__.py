"""What happened in a run: gathered as plain data, and printed for a terminal."""

from sayso.bot.cli.history.gather import story_of, summaries
from sayso.bot.cli.history.terminal import print_overview, print_story

__all__ = ["print_overview", "print_story", "story_of", "summaries"]
