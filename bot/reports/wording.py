"""The words and tables that the terminal, Slack and the page share. All of it is plain text."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime
from itertools import compress
from typing import NamedTuple

from sayso.bot.reports.figures import ENDINGS, Data
from sayso.bot.reports.waits import AGES
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.workflows.base.diff import Mark, compare
from sayso.workflows.base.lengths import clip
from sayso.workflows.base.text import visible

NONE = "\N{EN DASH}"
# The rows that are nobody's.
NO_OWNER, BY_MAIL = "No owner", "Answered by mail"
BY_WEEK = "Words changed by week"


class Headline(NamedTuple):
    label: str
    figure: str
    note: str = ""

    @property
    def line(self) -> tuple[str, str]:
        return self.label, f"{self.figure} ({self.note})" if self.note else self.figure


class Table(NamedTuple):
    title: str
    columns: list[str]
    # The first cell names the row, and the others are figures.
    rows: list[list[str]]


class Remark(NamedTuple):
    title: str
    ending: str
    # Each is a text, and "removed", "added" or nothing.
    stretches: list[tuple[str, str]]


def duration(seconds: float | None) -> str:
    if seconds is None:
        return NONE
    if (seconds := round(seconds)) < 60:
        return f"{seconds} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    days, rest = divmod(round(seconds / 3600), 24)
    parts = ((days, "d"), (rest, "h")) if hours >= 24 else ((hours, "h"), (minutes, "min"))
    return " ".join(f"{count} {unit}" for count, unit in parts if count)


def percent(part: Data) -> str:
    if part["share"] is None:
        return NONE
    return "<1%" if part["count"] and part["share"] < 0.01 else f"{part['share']:.0%}"


def endings_in(report: Data) -> list[str]:
    """Many teams have no forms and no expiry, so those two are shown only if they occur."""
    return [name for name in ENDINGS if name not in ("answered", "expired") or report[name]["count"]]


def headlines(report: Data) -> list[Headline]:
    def part(label: str, name: str, of: str = "reviews") -> Headline:
        return Headline(label, percent(report[name]), f"{report[name]['count']:,} of {report[of]:,}")

    tokens_in, tokens_out = (sum(model[way] for model in report["models"]) for way in ("tokens_in", "tokens_out"))
    return [
        Headline("Cases opened", f"{report['cases']:,}"),
        *([Headline("Mails skipped", f"{report['skipped_mail']:,}")] if report["skipped_mail"] else []),
        *_wait_headlines(report),
        Headline("Reviews", f"{report['reviews']:,}"),
        Headline("Median time to decision", duration(report["median_seconds"])),
        Headline("90th percentile", duration(report["p90_seconds"])),
        Headline("Model tokens", f"{tokens_in + tokens_out:,}", f"{tokens_in:,} in, {tokens_out:,} out"),
        part("First draft approved", "approved_first_draft", "first_drafts"),
        *_change_headlines(report["drafts"]),
        *(part(name.capitalize(), name) for name in (*endings_in(report), "escalated")),
    ]


def _change_headlines(drafts: Data) -> Iterator[Headline]:
    if drafts["replies"]:
        yield Headline("Words changed", percent(drafts["changed"]), f"in {replies_in(drafts)}")


def replies_in(drafts: Data) -> str:
    return f"{drafts['replies']:,} {'reply' if drafts['replies'] == 1 else 'replies'}"


def week_of(week: Data) -> str:
    monday = date.fromisoformat(week["date"])
    return f"{monday.day} {monday:%b %Y}"


def _wait_headlines(report: Data) -> Iterator[Headline]:
    """A team that has no cases gets none."""
    replies, backlog = report["replies"], report["backlog"]
    if not (report["cases"] or replies["sent"] or backlog["waiting"]):
        return
    oldest = backlog["oldest_since"]
    yield Headline("Waiting now", f"{backlog['waiting']:,}", f"oldest since {_moment(oldest)}" if oldest else "")
    yield Headline("Replies sent", f"{replies['sent']:,}")
    slow = f"90% within {duration(replies['p90_seconds'])}" if replies["waits"] else ""
    yield Headline("Median time to reply", duration(replies["median_seconds"]), slow)
    if replies["timed"]:
        in_time = replies["in_time"]
        yield Headline("Replied in time", percent(in_time), f"{in_time['count']:,} of {replies['timed']:,}")


def flagged_title(backlog: Data) -> str:
    listed, count = len(backlog["flagged"]), backlog["due_soon"] + backlog["overdue"]
    return "Due soon or overdue" + (f": the first {listed} of {count:,}" if listed < count else "")


def rows_with(part: str, rows: list[Data]) -> list[Data]:
    """The queues or people that have any "replies" or any "backlog". Of people, those with the most come first."""
    count = {"replies": "sent", "backlog": "waiting"}[part]
    found = [row for row in rows if row[part][count]]
    return sorted(found, key=lambda row: (row["person"] is None, -row[part][count]) if "person" in row else (False, 0))


def has_owners(report: Data) -> bool:
    return any(row["person"] for row in rows_with("backlog", report["people"]))


def has_queues(report: Data) -> bool:
    return any(row["queue"] != DEFAULT_QUEUE for row in report["queues"])


def backlog_tables(report: Data) -> list[Table]:
    """What needs doing now, which comes before the rest."""
    return [table for table in _backlog_tables(report, _names(report)) if table.rows]


def _backlog_tables(report: Data, names: dict[str, str]) -> Iterator[Table]:
    backlog = report["backlog"]
    shown = {"Case": True, "Queue": has_queues(report), "Owner": has_owners(report), "Due": True, "State": True}
    flagged = (
        [
            str(each["case"]),
            one_line(each["queue"]),
            names.get(each["owner"], NONE),
            _moment(each["reply_by"]),
            "overdue" if each["overdue"] else "due soon",
        ]
        for each in backlog["flagged"]
    )
    rows = [list(compress(row, shown.values())) for row in flagged]
    yield Table(flagged_title(backlog), list(compress(shown, shown.values())), rows)

    timed = ["due_soon", "overdue"] if backlog["timed"] else []
    columns = ["Waiting", *(age.label for age in AGES), *(key.replace("_", " ").capitalize() for key in timed)]

    def cells(name: str, its: Data) -> list[str]:
        return [name, *(f"{n:,}" for n in (its["waiting"], *its["ages"].values(), *(its[key] for key in timed)))]

    if has_queues(report):
        queues = [cells(one_line(row["queue"]), row["backlog"]) for row in rows_with("backlog", report["queues"])]
        yield Table("Backlog by queue", ["Queue", *columns], queues)
    elif backlog["waiting"]:
        yield Table("Backlog", ["Cases", *columns], [cells("All", backlog)])
    if has_owners(report):
        people = rows_with("backlog", report["people"])
        owners = [cells(names.get(row["person"], NO_OWNER), row["backlog"]) for row in people]
        yield Table("Backlog by owner", ["Owner", *columns], owners)


def _reply_tables(report: Data, names: dict[str, str]) -> Iterator[Table]:
    is_timed = bool(report["replies"]["timed"])
    columns = ["Replies", "Median", "90th", *["In time"] * is_timed]

    def cells(name: str, its: Data) -> list[str]:
        times = [duration(its["median_seconds"]), duration(its["p90_seconds"])]
        return [name, f"{its['sent']:,}", *times, *[percent(its["in_time"])] * is_timed]

    if has_queues(report):
        queues = [cells(one_line(row["queue"]), row["replies"]) for row in rows_with("replies", report["queues"])]
        yield Table("Replies by queue", ["Queue", *columns], queues)
    people = [
        cells(names.get(row["person"], BY_MAIL), row["replies"]) for row in rows_with("replies", report["people"])
    ]
    yield Table("Replies by person", ["Person", *columns], people)


def _change_table(report: Data) -> Table:
    """A row for each week, and a column for each queue."""
    drafts = report["drafts"]
    queues = drafts["queues"] if has_queues(report) else []

    def cells(name: str, its: Data, parts: Iterable[Data]) -> list[str]:
        return [name, f"{its['replies']:,}", *(percent(each["changed"]) for each in (its, *parts))]

    weeks = zip(drafts["weeks"], *(queue["weeks"] for queue in queues), strict=True)
    rows = [cells(week_of(week), week, parts) for week, *parts in weeks if week["replies"]]
    columns = ["Week of", "Replies", "Changed", *(one_line(queue["queue"]) for queue in queues)]
    return Table(BY_WEEK, columns, [*rows, cells("All weeks", drafts, queues)] if rows[1:] else rows)


def tables(report: Data) -> list[Table]:
    """Those of the period that have rows."""
    endings, names = endings_in(report), _names(report)
    columns = ["Reviews", "Median", "90th", *map(str.capitalize, endings)]

    def cells(row: Data, *more: str) -> list[str]:
        times = [duration(row["median_seconds"]), duration(row["p90_seconds"])]
        return [f"{row['reviews']:,}", *times, *(percent(row[name]) for name in (*endings, *more))]

    policies = [
        [one_line(row["policy"]), *cells(row, "approved_first_draft", "escalated")] for row in report["policies"]
    ]
    reviewers = [[names[row["reviewer"]], *cells(row)] for row in report["reviewers"]]
    models = [
        [one_line(row["model"]), *(f"{row[key]:,}" for key in ("calls", "tokens_in", "tokens_out"))]
        for row in report["models"]
    ]
    every = [
        *_reply_tables(report, names),
        _change_table(report),
        Table("By policy", ["Policy", *columns, "First draft", "Escalated"], policies),
        Table("By reviewer", ["Reviewer", *columns], reviewers),
        Table("Model tokens", ["Model", "Calls", "In", "Out"], models),
    ]
    return [table for table in every if table.rows]


def remarks(report: Data) -> list[Remark]:
    names, found = _names(report), []
    for remark in report["remarks"]:
        about = f"Case {remark['case']}" if remark["case"] else remark["request"]
        by = names.get(remark["reviewer"]) or one_line(remark["reviewer"])
        title = f"{about} · {by} · {remark['at'][:16].replace('T', ' ')}"
        found.append(Remark(title, remark["outcome"], [(visible(text), mark) for text, mark in _stretches(remark)]))
    return found


def _stretches(remark: Data) -> list[tuple[str, str]]:
    if "note" in remark:
        return [(clip(str(remark["note"]), 1000), "")]
    if remark["before"] == remark["after"]:
        return [("Only the address was changed.", "")]
    # The same comparison as on a card, but on one line.
    before, after = (" ".join(remark[side].split()) for side in ("before", "after"))
    return [(text, "" if mark is Mark.ASIDE else mark.value) for text, mark in compare(before, after, 3000)]


def _names(report: Data) -> dict[str, str]:
    return {person: one_line(row.get("name") or person) for person, row in people_in(report)}


def people_in(report: Data) -> list[tuple[str, Data]]:
    """Each row that is a person's, with their id. The busiest reviewers come first."""
    reviewers = [(row["reviewer"], row) for row in report["reviewers"]]
    return reviewers + [(row["person"], row) for row in report["people"] if row["person"]]


def _moment(iso: str) -> str:
    moment = datetime.fromisoformat(iso)
    return f"{moment.day} {moment:%b %H:%M}"


def one_line(text: str) -> str:
    return visible(text).replace("\n", "\\u000a")
