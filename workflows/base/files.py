"""Reading the files that a team edits by hand."""

from pathlib import Path

from sayso.workflows.base.errors import SaysoError


def read_text(path: Path, error: type[SaysoError] = SaysoError) -> str:
    """Return a UTF-8 file's text, with or without a byte order mark, or raise `error` with the remedy."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise error(f"{path} is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except OSError as cause:
        raise error(f"{path} cannot be read: {cause.strerror}. Check the path and its permissions.") from None
