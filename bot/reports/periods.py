"""Reads a period as people type it. Days begin at midnight in the machine's time zone."""

import re
from calendar import monthrange
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from sayso.workflows.base.durations import read_duration, seconds_in
from sayso.workflows.base.errors import SaysoError

DAY = timedelta(days=1)
EARLIEST, LATEST = date(1971, 1, 1), date(2200, 1, 1)
_EXAMPLES = '"7d", "last month", "November", "2026-11", "since 1 Nov", "2026-11-01 to 2026-11-15" or "all"'
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_QUOTES = re.compile("[\"'`\u2018-\u201f«»]")
_NAMED = [pattern.replace("M", month) for pattern in ("%d M", "M %d") for month in ("%b", "%B")]
_DAY_FORMATS = ["%Y %m %d", "%d %m %Y", "%m %d %Y", *(f"{pattern} %Y" for pattern in _NAMED)]
_MONTH_FORMATS = ["%Y %m", "%m %Y", "%b %Y", "%B %Y"]


@dataclass(frozen=True)
class Period:
    """Both days belong to it."""

    first: date
    last: date


def midnight(day: date) -> float:
    return datetime.combine(day, time()).timestamp()


def read_period(text: str, now: float) -> Period:
    """With no text, the last 30 days."""
    today, words = date.fromtimestamp(now), " ".join(_QUOTES.sub("", text).lower().split()) or "30d"
    period = None
    if len(words) <= 100:
        with suppress(ValueError, OverflowError):
            period = _range(words, now)
    if period is None or period.first < EARLIEST or period.last > LATEST:
        raise SaysoError(f"Cannot read {text[:100]!r} as a period. Write it like {_EXAMPLES}.")
    if period.first > today:
        raise SaysoError(f"The period {text!r} starts on {period.first}, which is still to come. Give an earlier one.")
    if period.first > period.last:
        raise SaysoError(f"The period {text!r} ends before it starts. Put the earlier date first.")
    return Period(period.first, min(period.last, today))


def _range(words: str, now: float) -> Period:
    today = date.fromtimestamp(now)
    if words in ("all", "all time", "ever"):
        return Period(EARLIEST, today)
    ends = re.split(r" ?(?:\.\.+|\N{EN DASH}) ?| (?:to|until|through|-) ", re.sub(r"^(since|from) ", "", words))
    if len(ends) > 2:
        raise ValueError(words)
    if len(ends) == 2:
        return _between(ends[0], ends[1], now)
    span = _span(ends[0], now, today)
    return Period(span.first, today) if words.startswith(("since ", "from ")) else span


def _between(start: str, end: str, now: float) -> Period:
    today, has_year = date.fromtimestamp(now), re.search(r"\d{4}", end)
    last = _span(end, now, today).last
    # In "1 Nov to 15 Nov 2025", the year is the start's too.
    first = _span(start, now, min(last, today) if has_year else today).first
    if last < first and not has_year:
        # An end may be still to come: later in the start's year, or soon after it. Further off, it is a slip.
        last = _span(end, now, max(date(first.year, 12, 31), _add_months(today, 6))).last
    return Period(first, last)


def _span(words: str, now: float, latest: date) -> Period:
    """A day, month or quarter with no year is the most recent that has begun by `latest`."""
    today = date.fromtimestamp(now)
    if words in ("today", "now", "yesterday"):
        day = today - DAY * (words == "yesterday")
        return Period(day, day)
    if match := re.fullmatch(r"(this|last|previous) (week|month|quarter|year)", words):
        current = _calendar(match[2], today)
        return current if match[1] == "this" else _calendar(match[2], current.first - DAY)
    length = re.sub(r"^(the )?(last |past )?", "", words)
    # "30m" is minutes in the settings, but here it could as well be months.
    if (counts := read_duration(length) or read_duration(f"1 {length}")) and not re.search(r"(?<![a-z])m\b", length):
        return Period(_start_of(counts, now), today)
    if re.search(r"\d{4}", words):
        return _dated(words)
    # An all-digit date needs its year. "11/12" could be a month or either of two days.
    if re.search("[a-z]", words):
        for year in (latest.year, latest.year - 1):
            with suppress(ValueError):
                if (span := _dated(f"{words} {year}")).first <= latest:
                    return span
    raise ValueError(words)


def _start_of(counts: dict[str, float], now: float) -> date:
    """Today counts as one of the days. A length with hours in it begins on the day that it reaches back to."""
    months = sum(counts.get(unit, 0) * each for unit, each in _MONTHS.items())
    rest = timedelta(seconds=seconds_in({unit: count for unit, count in counts.items() if unit not in _MONTHS}))
    if months % 1 or not (months or rest):
        raise ValueError(counts)
    day = _add_months((datetime.fromtimestamp(now) - rest).date(), -int(months))
    return day if rest % DAY or counts.keys() & {"hour", "minute", "second"} else day + DAY


def _dated(words: str) -> Period:
    parts = " ".join(re.findall(r"[a-z]+\d?|\d+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", words)))
    parts = re.sub(r"\bsept\b", "sep", parts)
    if re.fullmatch(r"\d{4}", parts):
        return _calendar("year", date(int(parts), 1, 1))
    if match := re.fullmatch(r"(\d{4}) q([1-4])", " ".join(sorted(parts.split()))):
        return _calendar("quarter", date(int(match[1]), 3 * int(match[2]), 1))
    if months := _readings(parts, _MONTH_FORMATS):
        return _calendar("month", months[0])
    day, *others = _readings(parts, _DAY_FORMATS)
    if others:
        raise SaysoError(f"{words!r} could be {day} or {others[0]}. Write the one that you mean, year first.")
    return Period(day, day)


def _readings(parts: str, formats: list[str]) -> list[date]:
    days = set()
    for format in formats:
        with suppress(ValueError):
            days.add(datetime.strptime(parts, format).date())
    return sorted(days)


def _calendar(unit: str, day: date) -> Period:
    """The week, month, quarter or year that holds the day. A week starts on Monday."""
    if unit == "week":
        monday = day - DAY * day.weekday()
        return Period(monday, monday + 6 * DAY)
    first = _add_months(day.replace(day=1), -((day.month - 1) % _MONTHS[unit]))
    return Period(first, _add_months(first, _MONTHS[unit]) - DAY)


def _add_months(day: date, count: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + count, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
