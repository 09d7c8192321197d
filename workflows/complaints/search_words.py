"""Splitting text into the words by which a search finds it. Unlike a queue's words, they ignore accents."""

import re
import unicodedata

from sayso.workflows.base.scripts import UNSPACED

_WORD = re.compile(rf"(?P<unspaced>(?:(?=\w)[{UNSPACED}])+)|[^\W_{UNSPACED}]+")
_LONGEST = 64
_LETTER = rf"[^\W{UNSPACED}]"
_LABEL = rf"(?:{_LETTER}|-){{1,63}}"
_ADDRESS = re.compile(rf"(?<!{_LETTER}){_LETTER}(?:{_LETTER}|[.+'-]){{0,63}}@{_LABEL}(?:\.{_LABEL}){{1,6}}")
# Unicode takes no accent off these: the Turkish i without a dot, and the letters with a stroke.
_BARE = str.maketrans("\u0131đħłø", "idhlo")


def unaccented(text: str) -> str:
    """In lower case. It goes character by character, since normalising a long run of accents takes quadratic time."""
    if text.isascii():
        return text.lower()
    # Korean syllables were taken apart too.
    return unicodedata.normalize("NFC", text.translate({ord(each): _unaccented(each) for each in set(text)}))


def words_in(text: str) -> list[str]:
    """Where there are no spaces, each character makes a word with the next, and the last is one alone."""
    words = []
    for match in _WORD.finditer(unaccented(text)):
        run = match[0]
        words += [run[start : start + 2] for start in range(len(run))] if match["unspaced"] else [run[:_LONGEST]]
    return words


def address_words_in(text: str) -> list[str]:
    """Each address as one word, so that it finds only that address. No database splits a word at this sign."""
    addresses = _ADDRESS.findall(unaccented(text)) if "@" in text else []
    return [re.sub(r"[\W_]", "\N{MIDDLE DOT}", address) for address in addresses]


def without_addresses(text: str) -> str:
    return _ADDRESS.sub(" ", unaccented(text))


def _unaccented(character: str) -> str:
    # A trade mark sign ends a word. Normalised, it would add letters to it.
    if character in "\u2120\u2122":
        return character
    letters = unicodedata.normalize("NFKD", character).casefold().translate(_BARE)
    return "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Mc", "Me", "Cf"))
