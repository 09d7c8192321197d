"""Articles in PDF, as headings and text. Their cost has no bound here."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

from pypdf import PageObject, PdfReader

from sayso.workflows.complaints.sources.articles.splitting import Block, Heading

# A PDF marks no headings, so a line is one if its type is this much larger than most.
_LARGER = 1.12


class _Line(NamedTuple):
    text: str
    # Of its smallest type, in points.
    size: float


def read_pdf(data: bytes) -> list[Block]:
    """A section goes on over the end of a page."""
    lines = [line for page in PdfReader(BytesIO(data)).pages for line in _lines(page)]
    amounts: Counter[float] = Counter()
    for line in lines:
        amounts[line.size] += len(line.text)
    usual = max(amounts, key=amounts.__getitem__, default=0)
    larger = sorted((size for size in amounts if size > usual * _LARGER), reverse=True)
    blocks: list[Block] = []
    for size, run in groupby(lines, lambda line: line.size if line.size in larger else None):
        texts = [line.text for line in run]
        # Unless the article begins with it, even the largest is no title.
        below_title = lines[0].size not in larger[:1]
        blocks.append(Heading(larger.index(size) + 1 + below_title, " ".join(texts)) if size else _rejoined(texts))
    return blocks


def _lines(page: PageObject) -> Iterator[_Line]:
    pieces: list[_Line] = []

    def note(text: str, page_matrix: Sequence[float], text_matrix: Sequence[float], _: object, size: float) -> None:
        pieces.append(_Line(text, round(size * math.hypot(*page_matrix[2:4]) * math.hypot(*text_matrix[2:4]), 1)))

    page.extract_text(visitor_text=note)
    text, size = "", math.inf
    for piece in (*pieces, _Line("\n", 0)):
        for part in piece.text.splitlines(keepends=True):
            text, size = text + part, min(size, piece.size) if part.strip() else size
            if part.endswith("\n"):
                if text.strip():
                    yield _Line(" ".join(text.split()), size)
                text, size = "", math.inf


def _rejoined(lines: list[str]) -> str:
    """A line that fills the width goes on in the next, so that no passage ends in the middle of a sentence."""
    full = max(map(len, lines)) * 0.75
    return "".join(line + (" " if len(line) > max(full, 40) and line[-1] not in ".:" else "\n") for line in lines)
