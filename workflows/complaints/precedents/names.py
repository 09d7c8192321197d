"""Taking a customer's name out of a text, and leaving the everyday words that are spelt like it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile

from sayso.workflows.base.scripts import UNSPACED, is_unspaced
from sayso.workflows.complaints.precedents import name_places as at
from sayso.workflows.complaints.precedents.name_words import MONTHS, NO_NAMES, ORDINARY, PARTICLES, TITLES, plain

NAME = "[name]"
_WORD = re.compile(at.LETTERS)
_ANY_WORD = re.compile(rf"{at.LETTERS}|[{UNSPACED}]+")
_TWO_CAPITALISED = re.compile(rf"\b(?=[^\Wa-z])({at.LETTERS}) (?=[^\Wa-z])(?=({at.LETTERS}))")
# What may stand between two parts of one name.
_BETWEEN = re.compile(r"[ \xa0'\u2019_.-]|, | [A-Z]\.? ")
_SENTENCE_START = re.compile(r"(?:\A|[.!?:\n])\W*\Z")
_BEFORE_A_MONTH = re.compile(r"(?i:\b(?:in|since|until|of|last|next|early|late|mid|im|seit|en)|\d(?:\w\w|\.)?)[ -]\Z")
# Only near its start or its end does a text greet or sign.
_EDGE = 600

_Run = list[re.Match[str]]


class Names:
    """One customer's, from what is known of them and from how their messages are signed and answered."""

    def __init__(self, known: Iterable[str], addresses: Iterable[str], complaints: Sequence[str], reply: str) -> None:
        found = [word for name in known for word in _ANY_WORD.findall(name)]
        # These may be no names at all, so they count as everyday words do.
        guessed = [word for address in addresses for word in _WORD.findall(address.rpartition("@")[0])]
        found += _run_together_in(guessed, [*complaints, reply])
        for words in _likely_names(complaints, reply):
            if name := _capitalised(words):
                found += name
            elif len(name := _WORD.findall(words)) <= 2 and (NO_NAMES | ORDINARY).isdisjoint(map(plain, name)):
                guessed += name
        lines = [at.FIRST_LINE.match(reply), *(at.LAST_LINE.search(text[-_EDGE:]) for text in complaints)]
        for line in filter(None, lines):
            if (name := _capitalised(line["words"])) == _WORD.findall(line["words"]):
                guessed += name
        self._unspaced = _spellings([word for word in found if is_unspaced(word)])
        self._sure = {word for word in map(plain, found) if len(word) > 1} - NO_NAMES - ORDINARY - PARTICLES
        self._parts = set(map(plain, found + guessed)) - NO_NAMES

    def fits(self, address: str) -> bool:
        return not self._sure.isdisjoint(map(plain, _WORD.findall(address)))

    def hidden_in(self, text: str) -> str:
        for name in self._unspaced:
            text = text.replace(name, NAME)
        runs = list(filter(None, map(_without_last_particles, self._runs(text))))
        doubtful = [run for run in runs if not self._is_sure(run)]
        places = {match.start("words") for each in at.PLACES for match in each.finditer(text)} if doubtful else set()
        for run in reversed([run for run in runs if self._is_sure(run) or _is_used_as_name(text, run[0], places)]):
            text = text[: run[0].start()] + NAME + text[run[-1].end() :]
        return text

    def _runs(self, text: str) -> Iterator[_Run]:
        """Parts of the name that follow each other."""
        run: _Run = []
        for word in _WORD.finditer(text) if self._parts else ():
            spelt = plain(word[0])
            # As in "Danas Paket".
            if spelt in self._parts or (spelt[-1:] == "s" and spelt[:-1] in self._sure and word[0].istitle()):
                if run and not _follows(text, run[-1], word):
                    yield run
                    run = []
                run.append(word)
        yield run

    def _is_sure(self, run: _Run) -> bool:
        words = {plain(word[0]) for word in run}
        return len(words) > 1 or words <= self._sure or not words <= self._parts


def _likely_names(complaints: Sequence[str], reply: str) -> Iterator[str]:
    if (greeting := at.GREETING.search(reply[:_EDGE])) and "\n" not in reply[: greeting.start()].strip():
        yield greeting["words"]
    for text in complaints:
        yield from (each["words"] for each in at.SIGN_OFF.finditer(text, max(0, len(text) - _EDGE)))
        yield from (each["words"] for each in at.INTRODUCED.finditer(text[:_EDGE]))
    for text in (*complaints, reply):
        yield from (each["words"] for each in at.TITLED.finditer(text))


def _run_together_in(mailboxes: list[str], texts: Sequence[str]) -> Iterator[str]:
    """As "Sarah Jones" is in sarahjones@ and sjones@."""
    spelt = set(map(plain, mailboxes))
    for first, last in (pair for text in texts for pair in _TWO_CAPITALISED.findall(text)) if spelt else ():
        if not spelt.isdisjoint(map(plain, (first + last, last + first, first[0] + last))):
            yield from (first, last)


def _is_used_as_name(text: str, word: re.Match[str], places: set[int]) -> bool:
    """For an everyday word, which is one only by its place or by its capital."""
    before, after = text[max(0, word.start() - 20) : word.start()], text[word.end() : word.end() + 3]
    if word.start() in places and not after[:2].strip().isalpha():
        return True
    if len(word[0]) == 1 or not word[0].istitle():
        return False
    if any(plain(each) in TITLES for each in _WORD.findall(before)[-1:]):
        return True
    if _SENTENCE_START.search(before):
        return after.startswith((",", "'s", "\u2019s"))
    return not (plain(word[0]) in MONTHS and (_BEFORE_A_MONTH.search(before) or after.strip()[:1].isdigit()))


def _follows(text: str, last: re.Match[str], word: re.Match[str]) -> bool:
    between = text[last.end() : word.start()]
    if between == ", ":
        return word[0][0].isupper() or plain(word[0]) not in ORDINARY
    return bool(_BETWEEN.fullmatch(between)) or (between == ". " and len(last[0]) == 1)


def _without_last_particles(run: _Run) -> _Run:
    """With a capital, "Le" or "Al" may be the name itself."""

    def is_particle(word: re.Match[str]) -> bool:
        return word[0].islower() and (len(word[0]) == 1 or plain(word[0]) in PARTICLES)

    return [*dropwhile(is_particle, reversed(run))][::-1]


def _capitalised(words: str) -> list[str]:
    """Those at the start that may be a name, past any title."""
    name: list[str] = []
    for word in dropwhile(lambda word: plain(word) in TITLES, _WORD.findall(words)):
        if plain(word) in NO_NAMES or not (word[0].isupper() or plain(word) in PARTICLES):
            break
        name.append(word)
    return name


def _spellings(parts: list[str]) -> list[str]:
    """Of a name in a script without spaces, longest first. One character alone is in many words."""
    return sorted({each for each in ("".join(parts), *parts) if len(each) > 1}, key=len, reverse=True)
