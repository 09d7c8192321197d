"""Reads a length of time as people write it: "90m", "2 hours", "six months", "1 hour and 30 minutes"."""

import re

_DAY = 86400
_SPELLINGS = {
    "second": "s sec secs second seconds",
    "minute": "m min mins minute minutes",
    "hour": "h hr hrs hour hours",
    "day": "d day days",
    "week": "w wk wks week weeks",
    "month": "mo mos month months",
    "quarter": "quarter quarters",
    "year": "y yr yrs year years",
}
_UNITS = {spelling: unit for unit, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_SECONDS = dict(zip(_SPELLINGS, (1, 60, 3600, _DAY, 7 * _DAY, 30 * _DAY, 91 * _DAY, 365 * _DAY), strict=True))
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_COUNTS = {word: count for count, word in enumerate(_NUMBERS, 1)} | {"a": 1, "an": 1, "half a": 0.5, "half an": 0.5}
_PART = re.compile(rf"(?:(\d{{1,6}}(?:\.\d+)?) ?|({'|'.join(_COUNTS)}) )([a-z]+)(?:,? and |,? )?")


def read_duration(text: str) -> dict[str, float]:
    """How many there are of each unit, such as "hour". Empty if the text is anything else."""
    words, counts = " ".join(text.lower().split()), dict[str, float]()
    while words:
        part = _PART.match(words)
        if not part or not (unit := _UNITS.get(part[3])) or unit in counts:
            return {}
        counts[unit] = float(part[1]) if part[1] else _COUNTS[part[2]]
        words = words[part.end() :]
    return counts


def seconds_in(counts: dict[str, float]) -> float:
    return sum(count * _SECONDS[unit] for unit, count in counts.items())
