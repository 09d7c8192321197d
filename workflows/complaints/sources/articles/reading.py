"""A file's passages, or why it has none. A child process does the parsing."""

import re
from pathlib import Path
from typing import NamedTuple

from sayso.workflows.base.apart import TooCostly, run_apart
from sayso.workflows.complaints.sources.articles.splitting import Block, Piece, split

MAX_MEGABYTES = 20
MAX_PASSAGES = 2000
CPU_SECONDS = 30

_MARKDOWN, _HTML, _PDF = (".md", ".markdown", ".mdx"), (".html", ".htm", ".xhtml"), (".pdf",)
ENDINGS = (*_MARKDOWN, *_HTML, *_PDF, ".txt", ".text")


class Unreadable(NamedTuple):
    # It follows the file's name.
    cause: str
    remedy: str


_SPLIT_IT = "Split it into smaller files."
TOO_LARGE = Unreadable(f"is larger than {MAX_MEGABYTES} MB.", "Split it, or save it without its pictures.")
_TOO_LONG = Unreadable(f"has more than {MAX_PASSAGES:,} passages.", _SPLIT_IT)
_TOO_COSTLY = Unreadable("takes too much time or memory to read.", _SPLIT_IT)
_DAMAGED = Unreadable("is damaged, or is not what its ending says.", "Open it, and save or export it again.")
_NOT_TEXT = Unreadable("is not UTF-8 text.", "Save it again with the encoding UTF-8.")
_ENCRYPTED = Unreadable("is encrypted.", "Save a copy without a password.")
_SCANNED = Unreadable("has no text, as is usual for a scan.", "Run text recognition (OCR) on it, or use the original.")
_SCRIPTED = Unreadable("has no text outside its scripts and menus.", "Print the page to a PDF, or copy its text.")


def read_article(path: Path) -> list[Piece] | Unreadable:
    """It blocks, within a bound."""
    try:
        return run_apart(_read, path, seconds=CPU_SECONDS)
    except TooCostly:
        return _TOO_COSTLY


def refused(error: OSError) -> Unreadable:
    return Unreadable(f"cannot be read: {error.strerror or error}.", "Check the file and its permissions.")


def _read(path: Path) -> list[Piece] | Unreadable:
    try:
        data, ending = path.read_bytes(), path.suffix.lower()
    except OSError as error:
        return refused(error)
    try:
        parsed = _from_pdf(data) if ending in _PDF else _from_text(data, ending)
    except MemoryError:
        raise
    except Exception:  # A parser may raise anything at a file that is broken.
        return _DAMAGED
    if isinstance(parsed, Unreadable):
        return parsed
    blocks, title = parsed
    pieces = split(blocks, title.strip() or re.sub("[-_]", " ", path.stem))
    if not pieces and ending in _PDF:
        return _SCANNED
    if not pieces and ending in _HTML and data.strip():
        return _SCRIPTED
    return _TOO_LONG if len(pieces) > MAX_PASSAGES else pieces


def _from_pdf(data: bytes) -> tuple[list[Block], str] | Unreadable:
    from pypdf.errors import DependencyError, FileNotDecryptedError

    from sayso.workflows.complaints.sources.articles.pdfs import read_pdf

    try:
        return read_pdf(data), ""
    except (FileNotDecryptedError, DependencyError):
        return _ENCRYPTED


def _from_text(data: bytes, ending: str) -> tuple[list[Block], str] | Unreadable:
    import webencodings
    from bs4.dammit import EncodingDetector

    from sayso.workflows.complaints.sources.articles.markup import read_html, read_markdown

    declared = EncodingDetector.find_declared_encoding(data, is_html=True) if ending in _HTML else None
    try:
        text, _ = webencodings.decode(data, declared or "utf-8", errors="strict")
    except (UnicodeDecodeError, LookupError):
        return _NOT_TEXT
    if "\0" in text:
        return _NOT_TEXT
    if ending in _HTML:
        return read_html(text)
    if ending in _MARKDOWN:
        return read_markdown(text)
    return list[Block]([text]), ""
