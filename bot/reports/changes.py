"""How much of each draft its reviewers changed, week by week, as plain data."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from sayso.bot.reports.figures import Data, share
from sayso.bot.reports.periods import DAY, Period, midnight
from sayso.storage.transaction import Tx
from sayso.workflows.complaints.queues import Queues


class _Sum(NamedTuple):
    replies: int = 0
    words: int = 0
    changed: int = 0


def gather_changes(tx: Tx, queues: Queues, period: Period, hidden: Collection[str]) -> Data:
    """A reply counts in the week in which it was sent. Every list of weeks runs from the first reply to the last."""
    sums: dict[str, dict[int, _Sum]] = defaultdict(lambda: defaultdict(_Sum))
    rows = tx.report.words_changed(midnight(period.first), midnight(period.last + DAY), hidden)
    for queue, at, words, changed in rows:
        day = date.fromtimestamp(at)
        monday = day.toordinal() - day.weekday()
        so_far = sums[queue][monday]
        sums[queue][monday] = _Sum(so_far.replies + 1, so_far.words + words, so_far.changed + changed)
    known = [monday for weeks in sums.values() for monday in weeks]
    mondays = range(min(known), max(known) + 1, 7) if known else ()

    def of(*names: str) -> Data:
        weeks = [
            {"date": date.fromordinal(monday).isoformat(), **_figures(sums[name][monday] for name in names)}
            for monday in mondays
        ]
        return {**_figures(week for name in names for week in sums[name].values()), "weeks": weeks}

    names = [name for name in dict.fromkeys([*queues.names, *sorted(sums)]) if name in sums]
    return {**of(*names), "queues": [{"queue": name, **of(name)} for name in names]}


def _figures(sums: Iterable[_Sum]) -> Data:
    replies, words, changed = map(sum, zip(_Sum(), *sums, strict=True))
    return {"replies": replies, "words": words, "changed": share(changed, words)}
