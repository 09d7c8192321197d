"""The figures of cases opened and of reviews, as plain data."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import chain, pairwise
from statistics import median
from typing import Any

from sayso.bot.reports.periods import DAY, EARLIEST, Period, midnight
from sayso.storage.report import Sort
from sayso.storage.requests import RequestStatus
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.roster import DEFAULT

Data = dict[str, Any]
Reviews = list[tuple[Sort, list[float]]]

ENDINGS = ("approved", "edited", "revised", "rejected", "answered", "expired")
MOST_REMARKS = 20
_BY_VOTE = {"approve": "approved", "revise": "revised", "reject": "rejected", "skip": "rejected"}


@dataclass
class _Tally:
    endings: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)

    def add(self, ending: str, seconds: list[float]) -> None:
        self.endings[ending] += len(seconds)
        if ending != "expired":
            self.seconds += seconds

    def figures(self) -> Data:
        count = self.endings.total()
        return {
            "reviews": count,
            **spread(self.seconds),
            **{ending: share(self.endings[ending], count) for ending in ENDINGS},
        }


def gather(tx: Tx, period: Period, hidden: Collection[str] = ()) -> Data:
    """Reviews count in the period in which they were settled, and cases in the one in which they were opened."""
    if period.first == EARLIEST:
        moment = tx.report.first_moment()
        period = Period(min(date.fromtimestamp(moment), period.last) if moment else period.last, period.last)
    start, end = midnight(period.first), midnight(period.last + DAY)
    days_per_step, days = _steps(period)
    edges = [*map(midnight, days), end]
    by_step = [tx.report.reviews(*step, hidden) for step in pairwise(edges)]
    cases = Counter(bisect_right(edges, moment) - 1 for moment in tx.report.case_openings(start, end, hidden))
    steps = [{"date": day.isoformat(), "cases": cases[n], **_figures(by_step[n])} for n, day in enumerate(days)]
    reviews = list(chain.from_iterable(by_step))
    by_policy = defaultdict(list)
    for sort, seconds in reviews:
        by_policy[sort.policy or DEFAULT].append((sort, seconds))
    return {
        "period": {"label": _label(period), "start": iso(start), "end": iso(end)},
        "cases": cases.total(),
        "skipped_mail": sum(n for queue, n in tx.report.skipped_mail(start, end).items() if queue not in hidden),
        **_figures(reviews),
        "policies": _busiest_first({"policy": name, **_figures(its)} for name, its in by_policy.items()),
        "reviewers": _reviewers(reviews, tx.report.shared_votes(start, end, hidden)),
        "models": [
            dict(zip(("model", "calls", "tokens_in", "tokens_out"), row, strict=True))
            for row in tx.report.tokens(start, end, hidden)
        ],
        "timeline": {"days_per_step": days_per_step, "steps": steps},
        "remarks": [_remark(tx, id) for id in tx.report.remarked_on(start, end, MOST_REMARKS, hidden)],
    }


def _figures(reviews: Reviews) -> Data:
    tally = _Tally()
    escalated = first_drafts = approved_first = 0
    for sort, seconds in reviews:
        tally.add(_ending(sort.status), seconds)
        escalated += len(seconds) * sort.is_escalated
        first_drafts += len(seconds) * sort.is_first_draft
        approved_first += len(seconds) * (sort.is_first_draft and sort.status == RequestStatus.APPROVED)
    return {
        **tally.figures(),
        "escalated": share(escalated, tally.endings.total()),
        "first_drafts": first_drafts,
        "approved_first_draft": share(approved_first, first_drafts),
    }


def _reviewers(reviews: Reviews, shared_votes: Iterable[tuple[str, str, float]]) -> list[Data]:
    tallies: dict[str, _Tally] = defaultdict(_Tally)
    for sort, seconds in reviews:
        if sort.reviewer:
            tallies[sort.reviewer].add(_ending(sort.status), seconds)
    for voter, action, wait in shared_votes:
        tallies[voter].add(_BY_VOTE.get(action, "answered"), [wait])
    return _busiest_first({"reviewer": person, **tally.figures()} for person, tally in sorted(tallies.items()))


def _steps(period: Period) -> tuple[int, list[date]]:
    """A step's days, and each one's first: a day or, over a longer period, as many weeks as keep it to sixty steps."""
    length = (period.last - period.first).days + 1
    step = 1 if length <= 62 else 7 * math.ceil(length / 7 / 60)
    return step, [period.first + DAY * offset for offset in range(0, length, step)]


def _remark(tx: Tx, request_id: str) -> Data:
    request = tx.requests[request_id]
    remark = {
        "at": iso(request.decided_at or 0),
        "case": request.case_number,
        "request": request.id,
        "reviewer": request.voters[-1],
        "outcome": _ending(request.status),
    }
    if edited := tx.requests.replacement(request.id):
        return remark | {"before": request.payload["text"], "after": edited.payload["text"]}
    return remark | {"note": tx.votes.on(request.id)[-1].note or request.answer}


def _ending(status: RequestStatus) -> str:
    return "edited" if status == RequestStatus.REPLACED else status.value


def spread(seconds: Iterable[float]) -> Data:
    ordered = sorted(seconds)
    return {
        "median_seconds": round(median(ordered), 1) if ordered else None,
        # By nearest rank: nine in ten took this long or less.
        "p90_seconds": round(ordered[math.ceil(len(ordered) * 9 / 10) - 1], 1) if ordered else None,
    }


def share(count: int, total: int) -> Data:
    return {"count": count, "share": round(count / total, 4) if total else None}


def _busiest_first(rows: Iterable[Data]) -> list[Data]:
    return sorted(rows, key=lambda row: -row["reviews"])


def _label(period: Period) -> str:
    return " to ".join(dict.fromkeys(f"{day.day} {day:%b %Y}" for day in (period.first, period.last)))


def iso(moment: float) -> str:
    return datetime.fromtimestamp(moment).astimezone().isoformat(timespec="seconds")
