"""Splitting text into the words by which it is found, whatever their letter case and accents."""

import re
import unicodedata

# Thai, Lao, Myanmar, Khmer, kana and Han are written without spaces.
_UNSPACED = r"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_WORD = re.compile(rf"(?P<unspaced>(?:(?=\w)[{_UNSPACED}])+)|[^\W_{_UNSPACED}]+")
_LONGEST = 64


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().replace("\N{LATIN SMALL LETTER DOTLESS I}", "i")
    return "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Mc", "Me", "Cf"))


def words_in(text: str) -> list[str]:
    """Where there are no spaces, each character makes a word with the next, and the last is one alone."""
    words = []
    for match in _WORD.finditer(folded(text)):
        run = match[0]
        words += [run[start : start + 2] for start in range(len(run))] if match["unspaced"] else [run[:_LONGEST]]
    return words


def is_unspaced(word: str) -> bool:
    return bool(re.match(f"[{_UNSPACED}]", word))
