"""What happened in a run, or to a program's request: gathered as plain data, and printed for a terminal."""

from sayso.bot.cli.history.gather import history_of, summaries
from sayso.bot.cli.history.requests import request_history, request_summaries
from sayso.bot.cli.history.terminal import print_history, print_overview, print_request, print_requests

__all__ = [
    "history_of",
    "print_history",
    "print_overview",
    "print_request",
    "print_requests",
    "request_history",
    "request_summaries",
    "summaries",
]
