"""Cutting an article into passages, each of which makes sense alone."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sayso.workflows.base.text import is_blank

MAX_CHARACTERS = 1200
# Anything longer is a paragraph that only looks like a heading.
MAX_HEADING = 200
BETWEEN_HEADINGS = " > "

# Where a text may be cut, the best place first: between paragraphs, lines, sentences and words.
_CUTS = [re.compile(cut) for cut in (r"(?<=\n\n)", r"(?<=\n)", r"(?<=[.!?] )|(?<=[。\uff01\uff1f])", r"(?<= )")]
_LIGATURES = re.compile("[\ufb00-\ufb06]")
_UNSEEN = re.compile("[\0-\x08\x0b-\x1f\x7f\xad\u200b\ufeff\ud800-\udfff]")


class Heading(NamedTuple):
    # The title of the whole is 1.
    level: int
    text: str


class Piece(NamedTuple):
    """A passage, without its file."""

    heading: str
    text: str


# A heading, or text with an empty line after each paragraph.
Block = Heading | str


def split(blocks: Iterable[Block], title: str) -> list[Piece]:
    """`title` heads whatever has no heading of level 1 above it."""
    pieces = (
        Piece(BETWEEN_HEADINGS.join(dict.fromkeys(headings)), text.strip("\n").rstrip())
        for headings, section in _sections(blocks, _line(title)[:MAX_HEADING])
        for text in _cut(section)
        if not is_blank(text.strip())
    )
    return list(dict.fromkeys(pieces))


def _sections(blocks: Iterable[Block], title: str) -> Iterator[tuple[list[str], str]]:
    """Each stretch of text, with the headings above it."""
    above: list[Heading] = []
    lines: list[str] = []
    for block in (*blocks, Heading(0, "end")):
        if isinstance(block, str) or not 0 < len(_line(block.text)) <= MAX_HEADING:
            lines.append(block if isinstance(block, str) else block.text)
            continue
        headings = [each.text for each in above] if above and above[0].level == 1 else [title, *(h.text for h in above)]
        text = _tidy("\n".join(lines))
        # A heading with nothing under it may be a statement.
        yield headings, text or (above[-1].text if above and above[-1].level >= block.level else "")
        above = [*(each for each in above if each.level < block.level), Heading(block.level, _line(block.text))]
        lines = []


def _cut(text: str, depth: int = 0) -> Iterator[str]:
    if len(text.rstrip()) <= MAX_CHARACTERS:
        yield text
    elif depth == len(_CUTS):
        yield from (text[start : start + MAX_CHARACTERS] for start in range(0, len(text), MAX_CHARACTERS))
    else:
        filling = ""
        for part in (each for whole in _CUTS[depth].split(text) for each in _cut(whole, depth + 1)):
            if len((filling + part).rstrip()) > MAX_CHARACTERS:
                yield filling
                filling = ""
            filling += part
        yield filling


def _tidy(text: str) -> str:
    """Spell each word as a customer would type it, so that it is found."""
    text = _LIGATURES.sub(lambda found: unicodedata.normalize("NFKD", found[0]), text)
    lines = (_UNSEEN.sub("", line).rstrip() for line in unicodedata.normalize("NFC", text).splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")


def _line(text: str) -> str:
    return " ".join(_tidy(text).split())
