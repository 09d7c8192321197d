"""Reads a moment to come as people write it: "2d", "until Monday", "4 Jan", "tomorrow at 2pm"."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from sayso.workflows.base.durations import read_duration, seconds_in
from sayso.workflows.base.errors import SaysoError

_MOST_CHARACTERS = 80
_FURTHEST = timedelta(days=366).total_seconds()
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_MONTHS = [
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
]
_HOW = 'Write a length of time or a day, such as "2d", "Monday", "4 Jan" or "tomorrow 14:00".'
_FILLER = re.compile(r"\b(?:until|till|til|to|for|in|on|the|of|this|back|from now)\b|[,!\"'`\u2018-\u201e]")
_RANGE = re.compile(r"\b(?:from|starting)\b(?! now)|(?:day|tomorrow|\d) (?:until|till|to) ")
_TIME = re.compile(r"(?:^| )(?:at )?(?:(noon)|(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m|(\d\d?):(\d\d))$")
_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", r"(?:[ -](?P<year>\d{4}))?"
_DATES = [
    re.compile(form)
    for form in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)(?:\. ?(?P<year>\d{4}|\d\d))?",
        r"(?P<either>\d\d?)[-/](?P<other>\d\d?)(?:[-/](?P<year>\d{4}|\d\d))?",
        rf"{_DAY}[ -]?(?P<month>[a-z]{{3,9}})\.?{_YEAR}",
        rf"(?P<month>[a-z]{{3,9}})\.? ?{_DAY}{_YEAR}",
        r"(?P<day>\d\d?)(?:st|nd|rd|th)",
    )
]


def read_moment(text: str, now: float, zone: tzinfo, morning: time) -> float:
    """A day without a time means its `morning`. Raises a SaysoError that says what is wrong."""
    if len(text) > _MOST_CHARACTERS:
        raise SaysoError(f"That is too long for a date. {_HOW}")
    if _RANGE.search(text.lower()):
        raise SaysoError(f"It begins now, and cannot begin later. Say only when it ends. {_HOW}")
    words = " ".join(_FILLER.sub(" ", text.lower()).split()).rstrip(".")
    if not words:
        raise SaysoError(f"Say until when. {_HOW}")
    if counts := read_duration(words):
        moments = [now + seconds_in(counts)]
    else:
        words, at = _without_time(words)
        days = _days(words, datetime.fromtimestamp(now, zone).date())
        moments = [datetime.combine(day, at or morning, zone).timestamp() for day in days]
    moment = next((each for each in moments if each > now), None)
    if moment is None:
        raise SaysoError(f"That is not in the future: it is now {moment_in_words(now, zone)}.")
    if moment > now + _FURTHEST:
        raise SaysoError("That is more than a year from now.")
    return moment


def moment_in_words(moment: float, zone: tzinfo) -> str:
    local = datetime.fromtimestamp(moment, zone)
    return f"{_day_in_words(local)} at {local:%H:%M} ({zone})"


def moment_for_log(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%dT%H:%M:%SZ}"


def _day_in_words(day: date) -> str:
    return f"{_WEEKDAYS[day.weekday()].title()} {day.day} {_MONTHS[day.month - 1].title()} {day.year}"


def _without_time(words: str) -> tuple[str, time | None]:
    if not (match := _TIME.search(words)):
        return words, None
    noon, hour, minute, half, hour_of_24, minute_of_24 = match.groups()
    hours, minutes = 12 if noon else int(hour or hour_of_24), int(minute or minute_of_24 or 0)
    if minutes > 59 or hours not in (range(1, 13) if half else range(24)):
        raise SaysoError(f'There is no time "{match[0].strip()}".')
    return words[: match.start()], time(hours % 12 + 12 * (half == "p") if half else hours, minutes)


def _days(words: str, today: date) -> list[date]:
    """The days that the words can mean, earliest first."""
    week = [today + timedelta(ahead) for ahead in range(8)]
    named = {"": week[:2], "today": week[:1], "tomorrow": week[1:2], "next week": [week[7 - today.weekday()]]}
    if words in named:
        return named[words]
    first, _, rest = words.removeprefix("next ").partition(" ")
    weekday = _number_of(first.rstrip("."), _WEEKDAYS)
    if weekday is None:
        return _dates(words, today)
    if rest:
        day = next((each for each in _dates(rest, today) if each >= today), None)
        if day and day.weekday() != weekday:
            raise SaysoError(f"That date is {_day_in_words(day)}, not a {_WEEKDAYS[weekday].title()}.")
        return [day] if day else []
    days = [day for day in week if day.weekday() == weekday]
    if not words.startswith("next "):
        return days
    if weekday > today.weekday():
        raise _ambiguous(words, days[0], days[0] + timedelta(7))
    return days[-1:]


def _dates(words: str, today: date) -> list[date]:
    parts = next((match.groupdict() for form in _DATES if (match := form.fullmatch(words))), None)
    if parts is None:
        raise SaysoError(f'"{words}" was not understood. {_HOW}')
    year = parts.get("year")
    years = [int(year) + 2000 * (len(year) == 2)] if year else [today.year, today.year + 1]
    if "either" in parts:
        one, other = int(parts["either"]), int(parts["other"])
        readings = [days for month, day in {(one, other), (other, one)} if (days := _existing(years, [month], day))]
        if len(readings) > 1:
            raise _ambiguous(words, *sorted(next((d for d in days if d >= today), days[0]) for days in readings))
        days = readings[0] if readings else []
    elif not (name := parts.get("month")):
        days = _existing(years, list(range(1, 13)), int(parts["day"]))
    elif name.isdecimal():
        days = _existing(years, [int(name)], int(parts["day"]))
    elif (month := _number_of(name, _MONTHS)) is not None:
        days = _existing(years, [month + 1], int(parts["day"]))
    else:
        raise SaysoError(f'"{words}" was not understood. {_HOW}')
    if not days:
        raise SaysoError(f'There is no date "{words}". {_HOW}')
    # Today's date without a year does not mean next year.
    return [today] if today in days else days


def _existing(years: list[int], months: list[int], day: int) -> list[date]:
    days = []
    for year in years:
        for month in months:
            with suppress(ValueError):
                days.append(date(year, month, day))
    return days


def _number_of(word: str, names: list[str]) -> int | None:
    return next((number for number, name in enumerate(names) if len(word) >= 3 and name.startswith(word)), None)


def _ambiguous(words: str, one: date, other: date) -> SaysoError:
    example = f"{one.day} {_MONTHS[one.month - 1][:3].title()}"
    return SaysoError(
        f'"{words}" could be {_day_in_words(one)} or {_day_in_words(other)}. Name the month, as in "{example}".'
    )
