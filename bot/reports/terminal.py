"""The report in a terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from sayso.bot.reports import wording
from sayso.bot.reports.figures import Data
from sayso.bot.reports.wording import backlog_tables, headlines, remarks, tables

# The brackets tell a change apart where there is no colour.
_MARKS = {"removed": ("[-{}-]", "red"), "added": ("[+{}+]", "green"), "": ("{}", "")}


def print_report(out: Console, report: Data) -> None:
    out.print(Text(f"Sayso report, {report['period']['label']}\n", "bold"))
    for label, figure in (headline.line for headline in headlines(report)):
        out.print(f"{label:<25}{figure}")

    print_tables(out, [*backlog_tables(report), *tables(report)])

    if report["remarks"]:
        out.print(Text("\nRecent feedback and edits", "bold"))
    for remark in remarks(report):
        out.print(Text(f"{remark.title} · {remark.ending}", "cyan"))
        # Indented line by line, so that no text can pass for another remark.
        out.print(Text("\n").join(Text("    ") + line for line in marked(remark.stretches).split()), soft_wrap=True)


def print_tables(out: Console, every: Iterable[wording.Table]) -> None:
    for title, (first, *others), rows in every:
        out.print(Text(f"\n{title}", "bold"))
        figures = (Column(Text(name), justify="right", overflow="fold") for name in others)
        table = Table(Column(first, overflow="fold"), *figures, box=None, pad_edge=False, collapse_padding=True)
        for row in rows:
            table.add_row(*map(Text, row))
        out.print(table)


def marked(stretches: Iterable[tuple[str, str]]) -> Text:
    text = Text()
    for words, mark in stretches:
        form, style = _MARKS[mark]
        text.append(form.format(words.rstrip()), style).append(words[len(words.rstrip()) :])
    return text
