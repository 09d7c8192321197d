"""Which files a knowledge folder holds, and whether they have changed. All of it blocks."""

import hashlib
import os
import stat
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.sources.articles.reading import ENDINGS, MAX_MEGABYTES, TOO_LARGE, Unreadable, refused

MAX_FILES = 5000

# Hidden files, and what editors and file managers leave beside a document.
_LITTER_STARTS, _LITTER_ENDS = (".", "~$", "__macosx"), ("~", "#", ".bak", ".tmp", ".swp", "thumbs.db", "desktop.ini")
# What comes with an article or a saved page.
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".ico")
_TRIMMINGS = (*_PICTURES, ".css", ".js", ".js.download", ".woff", ".woff2", ".ttf")

_OTHER_TYPE = Unreadable("is not Markdown, text, HTML or PDF.", "Save it as one of those, or take it out.")
_TOO_MANY = Unreadable(f"is left out with all after it, past {MAX_FILES:,} files.", "Keep only the help articles here.")


class Article(NamedTuple):
    path: Path
    # It differs after any change to the file.
    stamp: tuple[int, ...]


def check_folder(folder: Path) -> None:
    try:
        os.scandir(folder).close()
    except OSError as error:
        raise SaysoError(
            f"The knowledge folder {folder} cannot be read: {error.strerror}. Check the path and its permissions."
        ) from None


def articles_in(folder: Path) -> dict[str, Article | Unreadable]:
    """By their names inside the folder. Raises if the folder itself cannot be read."""
    check_folder(folder)
    found = list(islice(_walk(folder, {folder.resolve()}), MAX_FILES + 1))
    found[MAX_FILES:] = [(path, _TOO_MANY) for path, _ in found[MAX_FILES:]]
    return {scrub(path.relative_to(folder).as_posix()): article for path, article in found}


def digest_of(article: Article) -> str:
    with article.path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def _walk(folder: Path, visited: set[Path]) -> Iterator[tuple[Path, Article | Unreadable]]:
    """Links are followed, since a container's mounted files are links."""
    for path in sorted(folder.iterdir()):
        name = path.name.lower()
        if name.startswith(_LITTER_STARTS) or name.endswith(_LITTER_ENDS):
            continue
        try:
            status = path.stat()
            if not stat.S_ISDIR(status.st_mode):
                yield from [] if name.endswith(_TRIMMINGS) else [(path, _judge(path, status))]
            elif (real := path.resolve()) not in visited:
                visited.add(real)
                yield from _walk(path, visited)
        except OSError as error:
            yield path, refused(error)


def _judge(path: Path, status: os.stat_result) -> Article | Unreadable:
    if path.suffix.lower() not in ENDINGS or not stat.S_ISREG(status.st_mode):
        return _OTHER_TYPE
    if status.st_size > MAX_MEGABYTES * 2**20:
        return TOO_LARGE
    return Article(path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino))
