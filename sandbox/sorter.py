"""The scripted stand-in for a model, when it is asked for a queue: the first that shares a word with the complaint."""

import re

from sayso.sandbox.drafter import quotations

# What a queue may be about, and what a customer says instead.
_MEANS = {
    "legal": r"lawyer|attorney|solicitor|anwalt|\bcourt\b|\bsu(e|it|ing)\b|lawsuit",
    "injur": r"\bburn|\bhurt|bleed|hospital|verletz",
}
_SAYS_LITTLE = {"about", "other", "their", "there", "these", "those", "which", "compl", "custo"}


def sort(prompt: str) -> str | None:
    """None if that is not what the prompt asks."""
    quoted = quotations(prompt)
    if not quoted["queue"]:
        return None
    complaint = " ".join(quoted["complaint"]).lower()
    meant = _stems(complaint) | {stem for stem, words in _MEANS.items() if re.search(words, complaint)}
    queues = (each.partition(": ") for each in quoted["queue"])
    return next((name for name, _, about in queues if _stems(about) & meant), prompt.rpartition(": ")[2])


def _stems(text: str) -> set[str]:
    return set(re.findall(r"\b[^\W\d]{5}", text.lower())) - _SAYS_LITTLE
