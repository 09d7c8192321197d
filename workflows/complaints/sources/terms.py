"""From a text to its stems, and from a stem to the term that the index holds.

Stored sources keep their terms, so a change here needs a migration that indexes them again.
"""

import re
from collections import Counter
from functools import lru_cache
from hashlib import blake2b

from sayso.storage.sources import SourceRow
from sayso.workflows.base.scripts import is_unspaced
from sayso.workflows.complaints.search_words import words_in
from sayso.workflows.complaints.sources.common_words import COMMON

# What a complaint is about stands near its start. This much of a text counts.
MAX_READ = 4000
# The stem that every source has, by which a shelf's sources are counted.
EVERY = ""
_ENDING = re.compile(r"(?<=...)(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$")
_DOUBLED = re.compile(r"(?<=..)(.)\1$")
# Cutting a long word off takes the endings of most languages with it.
_LONGEST_STEM = 6


def text_of(row: SourceRow) -> str:
    return "\n".join(filter(None, (row.heading, row.text)))[:MAX_READ]


def stems_of(row: SourceRow) -> Counter[str]:
    return stems_in(text_of(row))


def stems_in(text: str) -> Counter[str]:
    return Counter(filter(None, map(stem_of, words_in(text[:MAX_READ]))))


@lru_cache(maxsize=4096)
def stem_of(word: str) -> str | None:
    """None for a common word."""
    if word in COMMON:
        return None
    if is_unspaced(word) or not word.isalpha():
        return word
    return _DOUBLED.sub(r"\1", _ENDING.sub("", word))[:_LONGEST_STEM]


def term_for(shelf: str, stem: str) -> str:
    """A digest, so that the index holds no word of a customer's, and keeps the shelves apart."""
    return blake2b(f"{shelf}\n{stem}".encode(errors="replace"), digest_size=5).hexdigest()
