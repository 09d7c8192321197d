"""What a mail itself says: without the mail that it quotes, and without its signature."""

import re

from sayso.workflows.complaints.intake.introductions import introductions_in
from sayso.workflows.complaints.intake.lines import lines_of
from sayso.workflows.complaints.precedents.name_places import CLOSING

_CLOSING_LINE = re.compile(rf"(?:{CLOSING})[ ,.!]*")
_SENTENCE = re.compile(r"(?:\S+ ){2,}\S+[.!?]|.{80,}|P\.? ?S\b.*")
_SIGNATURE_LINES = 12


def without_quoted(text: str) -> str:
    """Answers between quoted lines stay. A quotation without marks runs to the end, unless nothing stands above it."""
    lines = lines_of(text)
    kept = {at for at, line in enumerate(lines) if not line.depth}
    for each in introductions_in(lines):
        if each.is_certain and not each.depth:
            is_marked = next((line.depth for line in lines[each.end :] if line.words), 0)
            is_first = not any(lines[at].words for at in kept if at < each.start)
            kept -= set(range(each.start, each.end if is_marked or is_first else len(lines)))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines[at].text.rstrip() for at in sorted(kept))).strip()


def without_signature(text: str) -> str:
    """Up to the line "-- ", or up to a closing such as "Kind regards" if no sentence follows it."""
    lines = text.split("\n")
    for at in range(max(1, len(lines) - _SIGNATURE_LINES), len(lines)):
        line, below = lines[at].strip(), [each.strip() for each in lines[at + 1 :] if each.strip()]
        if line == "--":
            return "\n".join(lines[:at]).strip()
        is_signed = below and len(below[0].split()) <= 4 and not any(map(_SENTENCE.fullmatch, below))
        if is_signed and _CLOSING_LINE.fullmatch(line):
            return "\n".join(lines[: at + 1])
    return text
