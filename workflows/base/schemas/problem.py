"""What is wrong with an answer, in words for the person who gave it."""

from dataclasses import dataclass

from sayso.workflows.base.values import dotted

REQUIRED = "This is required"
UNEXPECTED = "This was not asked for"


@dataclass(frozen=True)
class Problem:
    """One fault. `path` leads to its field, and is empty if it concerns the whole answer."""

    path: tuple[str | int, ...]
    message: str

    def __str__(self) -> str:
        return f"{dotted(self.path)}: {self.message}" if self.path else self.message
