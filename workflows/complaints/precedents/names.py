"""Taking a customer's name out of a text, and leaving the everyday words that are spelt like it."""

import re
from collections.abc import Iterable, Iterator

from sayso.workflows.base.scripts import UNSPACED, is_unspaced
from sayso.workflows.complaints.precedents.name_words import MONTHS, NO_NAMES, ORDINARY, PARTICLES, TITLES, plain

NAME = "[name]"
CLOSING = (
    r"(?i:(?:(?:with )?(?:kind|kindest|best|warm|warmest|many) )?(?:regards|wishes|thanks)(?: again| in advance)?"
    r"|thank you(?: very much| in advance)?|thanks (?:and|&) regards|(?:yours )?(?:sincerely|faithfully|truly)"
    r"|yours|cheers|(?:all the )?best|respectfully|thx|br"
    r"|(?:mit )?(?:freundlichen?|besten?|viele|liebe|herzlichen?) gr(?:ü|ue)(?:ß|ss)en?|gru(?:ß|ss)|danke|mfg|lg|vg"
    r"|(?:bien )?cordialement|merci|(?:un )?saludos?|atentamente|gracias|(?:met vriendelijke )?groet(?:en)?"
    r"|cordiali saluti|grazie)"
)
_HELLO = (
    r"(?i:dear|hi|hello|hey|good (?:morning|afternoon|evening)|hallo|liebe[rs]?|sehr geehrte[rs]?|guten (?:tag|morgen)"
    r"|bonjour|ch[eè]re?|hola|estimad[oa]|querid[oa]|beste|geachte|hoi|ciao|gentile|buongiorno|olá|prezad[oa])"
)
_LETTERS = rf"[^\W\d_{UNSPACED}]+"
_WORD = re.compile(_LETTERS)
# Up to five words on one line. A full stop ends them, unless it follows an initial or a title.
_WORDS = (
    rf"(?P<words>{_LETTERS}(?:(?:[ \xa0'\u2019-]|(?:(?<=\b\w)|(?<=\b[MDS]r)|(?<=Ms)|(?<=Mrs))\. ?){_LETTERS}){{0,4}})"
)
_GREETING = re.compile(rf"(?m)^\W{{0,3}}{_HELLO}(?: +|, *(?=[^\n,.!]{{1,40}}(?:[.!]|,? *$))){_WORDS}")
_OPENING = re.compile(rf"\A{_WORDS}, *\n")
_SIGN_OFF = re.compile(
    rf"(?m)(?:(?:^|[.!?] +){CLOSING}(?:[,.!]? *\n\s{{0,9}}|[,.!]? +)|(?:^|[.!?] +)(?:--?|[\u2013\u2014~]) ?){_WORDS}"
    r"(?= *(?:[.!]? *$|[,(|]))"
)
_LAST_LINE = re.compile(rf"(?:[.!?]|\n) *\n{_WORDS}\Z")
_INTRODUCED = re.compile(
    r"\b(?i:my name is|my name's|mein name ist|ich hei(?:ß|ss)e|je m'appelle|me llamo|mijn naam is|(?m:^)name:) "
    + _WORDS
)
# What may stand between two parts of one name.
_BETWEEN = re.compile(r"[ \xa0'\u2019_.-]|, |\. | [A-Z]\.? ")
_SENTENCE_START = re.compile(r"(?:\A|[.!?:\n])\W*\Z")
_BEFORE_A_MONTH = re.compile(
    r"(?i:\b(?:in|since|until|of|last|next|early|late|mid|im|seit|en)|\d(?:st|nd|rd|th|\.)?)[ -]\Z"
)
# Only near its start or its end does a text greet or sign.
_EDGE = 600


class Names:
    """One customer's, from what is known of them and from how their messages are signed and answered."""

    def __init__(self, known: Iterable[str], addresses: Iterable[str], complaints: Iterable[str], reply: str) -> None:
        found = [word for name in known for word in re.findall(rf"{_LETTERS}|[{UNSPACED}]+", name)]
        # These may be no names at all, so they count as everyday words do.
        guessed = [word for address in addresses for word in _WORD.findall(address.rpartition("@")[0])]
        greeting = _GREETING.search(reply[:_EDGE])
        matches = [greeting] if greeting and not reply[: greeting.start()].strip().count("\n") else []
        for text in complaints:
            matches += [*_SIGN_OFF.finditer(text, max(0, len(text) - _EDGE)), *_INTRODUCED.finditer(text[:_EDGE])]
            if last := _LAST_LINE.search(text[-_EDGE:]):
                guessed += _capitalised(last["words"])
        for match in matches:
            if words := _capitalised(match["words"]):
                found += words
            elif len(words := _WORD.findall(match["words"])) <= 2 and NO_NAMES.isdisjoint(map(plain, words)):
                guessed += words
        if (opening := _OPENING.match(reply)) and (words := _capitalised(opening["words"])):
            guessed += words
        self._unspaced = _spellings([word for word in found if is_unspaced(word)])
        self._sure = set(map(plain, found)) - NO_NAMES - ORDINARY - PARTICLES
        self._parts = set(map(plain, found + guessed)) - NO_NAMES

    def fits(self, address: str) -> bool:
        return not self._parts.isdisjoint(map(plain, _WORD.findall(address)))

    def hidden_in(self, text: str) -> str:
        for name in self._unspaced:
            text = text.replace(name, NAME)
        if not (runs := list(self._runs(text))):
            return text
        patterns = (_GREETING, _SIGN_OFF, _LAST_LINE, _INTRODUCED, _OPENING)
        places = {match.start("words") for pattern in patterns for match in pattern.finditer(text)}
        for run in reversed(runs):
            if self._is_name(text, run, places):
                text = text[: run[0].start()] + NAME + text[run[-1].end() :]
        return text

    def _runs(self, text: str) -> Iterator[list[re.Match[str]]]:
        """Parts of the name that follow each other."""
        run: list[re.Match[str]] = []
        for word in _WORD.finditer(text) if self._parts else ():
            spelt = plain(word[0])
            # As in "Danas Paket".
            if spelt in self._parts or (spelt[-1:] == "s" and spelt[:-1] in self._sure and word[0].istitle()):
                if run and not _follows(text, run[-1], word):
                    yield run
                    run = []
                run.append(word)
        if run:
            yield run

    def _is_name(self, text: str, run: list[re.Match[str]], places: set[int]) -> bool:
        words = {plain(word[0]) for word in run}
        if not (telling := {word for word in words - PARTICLES if len(word) > 1}) and len(words) > 1:
            return False
        first, start, end = run[0][0], run[0].start(), run[-1].end()
        if len(words) > 1 or telling & self._sure or not words <= self._parts:
            return True
        before, after = text[max(0, start - 20) : start], text[end : end + 3]
        is_titled = any(plain(word) in TITLES for word in _WORD.findall(before)[-1:])
        if (start in places and not after[:2].strip().isalpha()) or (is_titled and first[0].isupper()):
            return True
        if not telling or not first.istitle():
            return False
        if _SENTENCE_START.search(before):
            return after.startswith((",", "'s", "\u2019s"))
        return not (words <= MONTHS and (_BEFORE_A_MONTH.search(before) or after.strip()[:1].isdigit()))


def _follows(text: str, last: re.Match[str], word: re.Match[str]) -> bool:
    between = text[last.end() : word.start()]
    return bool(_BETWEEN.fullmatch(between)) and (between != ". " or len(last[0]) == 1)


def _capitalised(words: str) -> list[str]:
    """Those at the start that may be a name, past any title."""
    name: list[str] = []
    for word in _WORD.findall(words):
        spelt = plain(word)
        if spelt in TITLES and not name:
            continue
        if (spelt in NO_NAMES and len(word) > 1) or word == "I" or not (word[0].isupper() or spelt in PARTICLES):
            break
        name.append(word)
    return name


def _spellings(parts: list[str]) -> list[str]:
    """Of a name in a script without spaces, longest first. One character alone is in many words."""
    return sorted({each for each in ("".join(parts), *parts) if len(each) > 1}, key=len, reverse=True)
