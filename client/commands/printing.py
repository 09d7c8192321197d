"""What a door prints. Names, reasons and errors come from others, so none of it may steer a terminal or a CI runner."""

import sys
from contextlib import suppress

STDOUT, STDERR = 1, 2


def escaped(text: str) -> str:
    """One line, in which whatever is not printable is spelt out."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def say(text: str, to: int = STDERR) -> None:
    """A reader that has gone changes no outcome."""
    with suppress(OSError):
        write_line(escaped(text), to)


def write_line(text: str, to: int) -> None:
    # Unbuffered, because Python exits with 120 if its last flush fails.
    with open(to, "wb", closefd=False) as file:
        file.write(f"{text}\n".encode(sys.getfilesystemencoding(), "backslashreplace"))
