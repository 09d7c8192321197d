"""Keeps all of a text from outside in sight."""

import re

from sayso.workflows.base.text import visible

_NOTHING = r"(?:[^\S\n]|[\u200b-\u200f\u2060\u2800\u3164\ufeff])"
_BLANK_LINES = re.compile(rf"\n(?:{_NOTHING}*\n){{4,}}")
_SPACES = re.compile(rf"{_NOTHING}{{81,}}")


def without_gaps(text: str) -> str:
    """Say how long a long stretch of nothing is, since whatever follows it would be missed."""
    text = _SPACES.sub(lambda gap: f" [{len(gap[0]):,} spaces] ", text)
    return _BLANK_LINES.sub(lambda gap: f"\n[{len(gap[0].split(chr(10))) - 2:,} blank lines]\n", text)


def prose(text: str) -> str:
    """A question, a name or a subject, with nothing in it hidden."""
    return without_gaps(visible(text, prose=True))
