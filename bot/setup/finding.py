"""One line of the doctor's report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """`remedy` is empty when all is well. No field holds a secret."""

    subject: str
    ok: bool
    detail: str
    remedy: str = ""
