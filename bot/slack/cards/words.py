"""Phrases that cards, notices and private replies share, as mrkdwn."""

from collections.abc import Sequence

from sayso.bot.slack.blocks import mention
from sayso.storage.runs import RunRow

ERASED = "Its text was erased."
_MOST_NAMED = 12


def mentions(ids: Sequence[str], word: str = "and") -> str:
    names = [mention(id) for id in ids[:_MOST_NAMED]]
    if len(ids) > _MOST_NAMED:
        names.append(f"{len(ids) - _MOST_NAMED} more")
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if len(names) > 1 else "".join(names)


def name_of(run: RunRow) -> str:
    """Plain text, not mrkdwn."""
    return f"case {run.case_number}" if run.case_number else run.workflow
