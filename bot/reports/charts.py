"""Where the marks of the page's charts go. The template draws them."""

import math
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from sayso.bot.reports.figures import ENDINGS, Data
from sayso.bot.reports.wording import BY_WEEK, duration, percent, replies_in

LEFT, RIGHT, TOP, BOTTOM = 52, 492, 10, 180
_ROUND_SECONDS = [1, 5, 15, 30, 60, 120, 300, 600, 900, 1800, *(hours * 3600 for hours in (1, 2, 3, 4, 6, 8, 12))]


class Bar(NamedTuple):
    series: str
    x: float
    y: float
    width: float
    height: float
    tip: str


class Chart(NamedTuple):
    title: str
    # Each series and its label.
    legend: dict[str, str]
    bars: list[Bar]
    # Each label and where it stands on its axis.
    levels: list[tuple[str, float]]
    dates: list[tuple[str, float]]


def charts(report: Data) -> list[Chart]:
    steps, days = report["timeline"]["steps"], report["timeline"]["days_per_step"]
    per = {1: "day", 7: "week"}.get(days, f"{days // 7} weeks")
    endings = {name: name.capitalize() for name in ENDINGS if report[name]["count"]}
    # The bars of a step are stacked, so the 90th percentile's stands on the median's.
    volume = [{name: (step[name]["count"], f"{step[name]['count']:,}") for name in endings} for step in steps]
    cases = [{"cases": (step["cases"], f"{step['cases']:,}")} for step in steps]
    times = [_times(step["median_seconds"], step["p90_seconds"]) for step in steps]
    labels = _labels(steps)
    every = [
        _chart(f"Cases opened per {per}", {"cases": "Cases"}, labels, cases, _round_count, "{:,.0f}".format),
        _chart(f"Reviews per {per}", endings, labels, volume, _round_count, "{:,.0f}".format),
        _chart(
            "Time to decision", {"median": "Median", "p90": "90th percentile"}, labels, times, _round_time, _in_one_unit
        ),
    ]
    return [*(chart for chart in every if chart.bars), *_changes(report["drafts"]["weeks"])]


def _changes(weeks: list[Data]) -> list[Chart]:
    if not weeks:
        return []
    stacks = [
        # A week in which nothing was changed keeps a sliver, which tells it from one without replies.
        {"changed": (max(100 * week["changed"]["share"], 0.1), f"{percent(week['changed'])} in {replies_in(week)}")}
        if week["replies"]
        else {}
        for week in weeks
    ]
    return [_chart(BY_WEEK, {"changed": "Changed"}, _labels(weeks), stacks, _round_share, "{:.0f}%".format)]


def _labels(steps: list[Data]) -> list[str]:
    return [f"{day.day} {day:%b}" for day in (date.fromisoformat(step["date"]) for step in steps)]


def _times(median: float | None, p90: float | None) -> dict[str, tuple[float, str]]:
    if median is None or p90 is None:
        return {}
    return {"median": (median, duration(median)), "p90": (p90 - median, duration(p90))}


def _chart(
    title: str,
    legend: dict[str, str],
    labels: list[str],
    stacks: list[dict[str, tuple[float, str]]],
    round_up: Callable[[float], float],
    say: Callable[[float], str],
) -> Chart:
    """A stack gives each series' size, and the figure to show for it."""
    highest = max(sum(size for size, _ in stack.values()) for stack in stacks)
    gap = round_up(max(highest / 4, 1))
    levels = max(math.ceil(highest / gap), 1)
    scale, slot = (BOTTOM - TOP) / (gap * levels), (RIGHT - LEFT) / len(stacks)
    width = min(slot * 0.75, 40)
    bars = []
    for index, (label, stack) in enumerate(zip(labels, stacks, strict=True)):
        x, y = LEFT + slot * (index + 0.5) - width / 2, float(BOTTOM)
        for series, (size, figure) in stack.items():
            if size > 0:
                y -= size * scale
                bars.append(Bar(series, x, y, width, size * scale, f"{label}, {legend[series].lower()}: {figure}"))
    return Chart(
        title,
        legend,
        bars,
        [(say(gap * n) if n else "0", BOTTOM - gap * n * scale) for n in range(levels + 1)],
        [(labels[n], LEFT + slot * (n + 0.5)) for n in range(0, len(labels), math.ceil(len(labels) / 6))],
    )


def _in_one_unit(seconds: float) -> str:
    """For an axis, whose labels must be short."""
    units = ((86400, "d"), (3600, "h"), (60, "min"), (1, "s"))
    return next(f"{seconds // size:.0f} {unit}" for size, unit in units if seconds % size == 0)


def _round_count(count: float) -> float:
    power = 10.0 ** math.floor(math.log10(count))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= count)


def _round_share(points: float) -> float:
    return min(_round_count(points), 25)


def _round_time(seconds: float) -> float:
    return next((step for step in _ROUND_SECONDS if step >= seconds), 0) or 86400 * _round_count(
        max(seconds / 86400, 1)
    )
