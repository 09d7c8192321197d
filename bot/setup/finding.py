"""One line of the doctor's report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """Where it is `ok`, a `remedy` is only advice. No field holds a secret."""

    subject: str
    ok: bool
    detail: str
    remedy: str = ""
