"""The report in a terminal."""

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from sayso.bot.reports.figures import Data
from sayso.bot.reports.wording import Remark, backlog_tables, headlines, remarks, tables

# The brackets tell a change apart where there is no colour.
_MARKS = {"removed": ("[-{}-]", "red"), "added": ("[+{}+]", "green"), "": ("{}", "")}


def print_report(out: Console, report: Data) -> None:
    out.print(Text(f"Sayso report, {report['period']['label']}\n", "bold"))
    for label, figure in (headline.line for headline in headlines(report)):
        out.print(f"{label:<25}{figure}")

    for title, (first, *others), rows in (*backlog_tables(report), *tables(report)):
        out.print(Text(f"\n{title}", "bold"))
        figures = (Column(name, justify="right", overflow="fold") for name in others)
        table = Table(Column(first, overflow="fold"), *figures, box=None, pad_edge=False, collapse_padding=True)
        for row in rows:
            table.add_row(*map(Text, row))
        out.print(table)

    if report["remarks"]:
        out.print(Text("\nRecent feedback and edits", "bold"))
    for remark in remarks(report):
        out.print(Text(f"{remark.title} · {remark.ending}", "cyan"))
        out.print(_text(remark), soft_wrap=True)


def _text(remark: Remark) -> Text:
    text = Text()
    for words, mark in remark.stretches:
        form, style = _MARKS[mark]
        text.append(form.format(words.rstrip()), style).append(words[len(words.rstrip()) :])
    # Indented line by line, so that no text can pass for another remark.
    return Text("\n").join(Text("    ") + line for line in text.split())
