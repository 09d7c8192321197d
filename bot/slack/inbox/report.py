"""The report in Slack: the headline figures, then the backlog, the replies, and how much reviewers changed."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from sayso.bot.reports import headlines, read_period, report_on, wording
from sayso.bot.reports.figures import Data
from sayso.bot.reports.waits import AGES
from sayso.bot.slack.blocks import Block, clip, context, escape, fields, header, mention, message, section, when
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import NotAllowed
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.rights import queues_of

# So that each list fits in a section, and all of them in one message.
MOST_ROWS = 12
_MORE = "`sayso report` on the server adds each policy and reviewer, charts, and recent feedback."


def draw_report(scope: Scope, queues: Queues, person: str, text: str) -> dict[str, Any]:
    roster = scope.roster
    if not any(roster.oversees(policy, person, scope.now) for policy in roster.policies):
        raise NotAllowed("Only approvers and admins may see the report.")
    theirs = queues_of(scope, queues, person)
    # Without queues, an approver under any policy sees it all.
    sees_all = len(queues) == 1 or theirs == queues.names
    report = report_on(scope, queues, read_period(text, scope.now), only=None if sees_all else theirs)
    title = f"Sayso report, {report['period']['label']}"
    blocks = [
        header(title),
        *([] if sees_all else [context("This leaves out the queues that you do not approve.")]),
        fields(headline.line for headline in headlines(report)),
        *_lists(report),
        context(_MORE),
    ]
    return message(title, blocks)


def _lists(report: Data) -> Iterator[Block]:
    def lines(part: str, by: str, say: Callable[[Data], str], nobody: str = "") -> list[str]:
        return [f"{_name(row, nobody)}: {say(row[part])}" for row in wording.rows_with(part, report[by])]

    backlog, has_queues = report["backlog"], wording.has_queues(report)
    lists = {wording.flagged_title(backlog): [_flagged(case, has_queues) for case in backlog["flagged"]]}
    if has_queues:
        lists["Backlog by queue"] = lines("backlog", "queues", _backlog)
    elif backlog["waiting"]:
        lists["Backlog"] = [_backlog(backlog)]
    if wording.has_owners(report):
        lists["Backlog by owner"] = lines("backlog", "people", _backlog, wording.NO_OWNER)
    if has_queues:
        lists["Replies by queue"] = lines("replies", "queues", _replies)
    lists["Replies by person"] = lines("replies", "people", _replies, wording.BY_MAIL)
    # The latest first, since a long list is cut.
    weeks = [week for week in reversed(report["drafts"]["weeks"]) if week["replies"]]
    lists[wording.BY_WEEK] = [f"Week of {wording.week_of(week)}: {_changed(week)}" for week in weeks]
    if has_queues:
        lists["Words changed by queue"] = [f"{_queue(row)}: {_changed(row)}" for row in report["drafts"]["queues"]]
    for title, rows in lists.items():
        if rows:
            rest = [f"and {len(rows) - MOST_ROWS:,} more"] if len(rows) > MOST_ROWS else []
            yield section("\n".join([f"*{title}*", *rows[:MOST_ROWS], *rest]))


def _name(row: Data, nobody: str) -> str:
    if "queue" in row:
        return _queue(row)
    return mention(clip(row["person"], 40)) if row["person"] else nobody


def _queue(row: Data) -> str:
    return escape(clip(row["queue"], 40))


def _flagged(case: Data, has_queues: bool) -> str:
    due = when(datetime.fromisoformat(case["reply_by"]).timestamp())
    parts = [
        f"Case {case['case']}",
        *[_queue(case)] * has_queues,
        *([mention(case["owner"])] if case["owner"] else []),
        f"overdue since {due}" if case["overdue"] else f"due {due}",
    ]
    return " · ".join(parts)


def _backlog(its: Data) -> str:
    ages = ", ".join(f"{age.label.lower()}: {count:,}" for age in AGES if (count := its["ages"][age.key]))
    late = (f"{its[key]:,} {key.replace('_', ' ')}" for key in ("due_soon", "overdue") if its[key])
    return " · ".join([f"{its['waiting']:,} waiting ({ages})", *late])


def _changed(its: Data) -> str:
    return f"{escape(wording.percent(its['changed']))} in {wording.replies_in(its)}"


def _replies(its: Data) -> str:
    parts = [f"{its['sent']:,} sent"]
    if its["waits"]:
        parts += [f"median {wording.duration(its['median_seconds'])}"]
        parts += [f"90% within {wording.duration(its['p90_seconds'])}"]
    if its["timed"]:
        parts += [f"{escape(wording.percent(its['in_time']))} in time"]
    return " · ".join(parts)
