"""Finding a queue's `words` in a customer's text: whole, in any letter case, and however they were typed."""

import re
import unicodedata
from functools import cache

from sayso.workflows.base.scripts import UNSPACED, is_unspaced

_WRAPPED = re.compile(f"(?<=[{UNSPACED}]) (?=[{UNSPACED}])")
# Normalising a long run of accents takes quadratic time, so it is done in pieces that end between two letters.
_PIECE = re.compile(r".{1,500}(?:[^\w\s]|[\u1160-\u11ff\uff9e\uff9f]){0,30}", re.DOTALL)
# Soft hyphens, joiners, direction marks and variation selectors.
_INVISIBLE = re.compile(r"[\u00ad\u034f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_APOSTROPHE = re.compile(r"[\u2018\u2019\u02bc\u00b4]")
_GAP = re.compile(r"\n>[> ]*|[\u2010\u2011-]")
# Turkish has an i with a dot and one without, and the capital of each is another language's I.
_TURKISH_I = re.compile(r"\u0131|i\u0307")
# As symbols, these end a word. Normalised, they would add letters to it.
_TRADEMARK = re.compile(r"[\u2120\u2122]")


def folded(text: str) -> str:
    """The same for every way of writing the same words."""
    if not text.isascii():
        text = _TRADEMARK.sub(" ", _APOSTROPHE.sub("'", _INVISIBLE.sub("", text)))
        text = _TURKISH_I.sub("i", "".join(_normal(_normal(piece).casefold()) for piece in _PIECE.findall(text)))
    text = " ".join(_GAP.sub(" ", text.lower()).split())
    return text if text.isascii() else _WRAPPED.sub("", text)


def has_word(text: str, word: str) -> bool:
    """`text` is folded already, since it is searched for many words."""
    word = _folded_word(word)
    start = text.find(word) if word else -1
    while start >= 0:
        if _is_boundary(text, start) and _is_boundary(text, start + len(word)):
            return True
        start = text.find(word, start + 1)
    return False


_folded_word = cache(folded)


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _is_boundary(text: str, at: int) -> bool:
    return not (0 < at < len(text) and _is_in_word(text[at - 1]) and _is_in_word(text[at]))


def _is_in_word(character: str) -> bool:
    """Marks count, since Hindi and its kin write vowels with them."""
    return unicodedata.category(character)[0] in "LMN" and not is_unspaced(character)
