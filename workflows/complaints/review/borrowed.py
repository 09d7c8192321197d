"""The numbers and names that a draft can only have from a precedent, which is another customer's."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from sayso.workflows.complaints.sources.common_words import COMMON

# "88412907", "A-1042" and "12.05.2026". An ending such as that of "14-day" is no part of it.
_NUMBER = re.compile(r"(?<![A-Za-z\d])(?:[A-Z]{1,8}-?)?\d+(?:(?:[-./:,]|-?[A-Z]{1,8}-?)\d+)*(?:[A-Z]{1,8}\b)?")
# As telephone and account numbers are written.
_GROUPED = re.compile(r"(?<!\d)\d+(?:[ \u00a0()/-]{1,2}\d+)+")
_WORD = re.compile(r"[^\W\d_]+")
_SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bDr)[.!?:;\n\"“„«(\[]")
# At the start of a sentence, a capital says nothing. A name is then known by the verb after it, and by its ending.
_SUBJECT = re.compile(
    r"\s*([^\W\d_]+)(?<!ing)(?<!tion)(?<!ment)(?<!ery)(?<!one)(?<!body)(?<!ly)"
    r"(?:['\u2019]s| (?:will|can|would|from|has|is|was|[a-z]+ed|(?!us|this|as)[a-z]+s (?:an?|the|your?|it)))\b"
)
_GERMAN = re.compile(r"\b(?:und|nicht|wir|ich|ist|Ihre?[mnrs]?|Ihnen|meine?[mnrs]?)\b")
# German writes every noun with a capital, so there it takes more: a title, a second capital, or a street.
_GERMAN_NAME = re.compile(
    r"\b(?:Herrn?|Frau|Hallo|Liebe[r]?|Kolleg(?:e|en|in)|Dr\.|\d{4,5}) ((?:[A-ZÄÖÜ][^\W\d_]+[ -]?){1,3})"
    r"|(?<=[a-zäöüß,] )(?!Sie\b|Ihr|Ihnen\b)((?:[A-ZÄÖÜ][^\W\d_]+ )(?!Sie\b|Ihr|Ihnen\b)[A-ZÄÖÜ][^\W\d_]+)"
    r"|\b([A-ZÄÖÜ]\w+(?:straße|strasse|str\.|weg|platz|gasse|allee))"
)
_FORMS_OF_ADDRESS = {"mr", "mrs", "ms", "dr", "dear", "hello", "hi", "customer", "sir", "madam", "herr", "frau"}


def borrowed_in(draft: str, precedents: Iterable[str], own: Iterable[str]) -> list[str]:
    """Those that a precedent has and none of the case's `own` texts, as the draft writes them."""
    if not (theirs := "\n".join(precedents)):
        return []
    ours = "\n".join(own)
    numbers = _numbers(theirs) - _numbers(ours)
    found = [match[0] for match in _GROUPED.finditer(draft) if _bare(match[0]) in numbers]
    found += [each for each in _NUMBER.findall(draft) if _spellings(each) & numbers and not _within(each, found)]

    names = {name.casefold() for text in (draft, theirs) for name in _names(text)} & _words(theirs)
    # A name is never written small, except in an address or a link.
    ordinary = {word for word in re.findall(r"(?<!\S)[^\W\d_]+(?![\w@]|\.\w)", f"{draft} {theirs}") if word.islower()}
    names -= {*_words(ours), *map(str.casefold, ordinary), *_FORMS_OF_ADDRESS}
    return list(dict.fromkeys([*found, *_runs(draft, names)]))


def still_in(text: str, borrowed: Iterable[str]) -> list[str]:
    return [each for each in borrowed if re.search(rf"(?<![A-Za-z\d]){re.escape(each)}(?![A-Za-z\d])", text)]


def _numbers(text: str) -> set[str]:
    return {*(s for each in _NUMBER.findall(text) for s in _spellings(each)), *map(_bare, _GROUPED.findall(text))}


def _spellings(number: str) -> set[str]:
    """With its letters and, if enough is left to know it by, without."""
    digits = "".join(filter(str.isdecimal, bare := _bare(number)))
    return {bare, digits} if len(digits) > 3 else {bare}


def _bare(number: str) -> str:
    return "".join(str(unicodedata.decimal(each, each)) for each in number if each.isalnum())


def _within(number: str, longer: list[str]) -> bool:
    return any(number in each for each in longer)


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def _names(text: str) -> Iterator[str]:
    """The words whose capital has no other reason."""
    for line in text.splitlines():
        words = _WORD.findall(line)
        # A line of a signature, or one of a postal address that begins with its number.
        if len(words) <= 3 and all(map(_has_capital, words)) and line.rstrip()[-1:].isalpha():
            yield from words
    if len(set(_GERMAN.findall(text))) >= 2:
        yield from (word for groups in _GERMAN_NAME.findall(text) for word in _WORD.findall(" ".join(groups)))
        return
    for sentence in _SENTENCE_END.split(text):
        yield from filter(_has_capital, _WORD.findall(sentence)[1:])
        if (subject := _SUBJECT.match(sentence)) and _has_capital(subject[1]) and subject[1].lower() not in COMMON:
            yield subject[1]


def _has_capital(word: str) -> bool:
    return len(word) > 1 and word[0].isupper() and not word.isupper()


def _runs(draft: str, names: set[str]) -> list[str]:
    """The names in the draft, with a first and a last name as one."""
    spans: list[list[int]] = []
    for word in _WORD.finditer(draft):
        if word[0].casefold() in names and word[0][0].isupper():
            if spans and draft[spans[-1][1] : word.start()] in (" ", "-"):
                spans[-1][1] = word.end()
            else:
                spans.append(list(word.span()))
    return [draft[start:end] for start, end in spans]
