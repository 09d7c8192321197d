"""A replay in a terminal."""

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from sayso.bot.reports.figures import Data
from sayso.bot.reports.redrafts.wording import HEAD_START, TITLE, about, by_case, caveats, headlines, pairs
from sayso.bot.reports.terminal import marked, print_tables

MAX_WIDTH = 160


def print_redrafts(out: Console, found: Data) -> None:
    """The overall figures come last, where they are seen without scrolling."""
    out.print(Text(f"{TITLE}, {about(found)}", "bold"))
    for pair in pairs(found):
        out.print(Text(f"\n{pair.title} · {pair.figures}", "cyan"))
        out.print(f"Complaint: {pair.complaint}", soft_wrap=True)
        columns = (Column(name, ratio=1, overflow="fold") for name in ("New draft", "Sent"))
        table = Table(*columns, box=box.SQUARE, width=min(out.width, MAX_WIDTH))
        table.add_row(marked(pair.new), marked(pair.sent))
        out.print(table)
        for label, text in pair.notes:
            out.print(f"{label}: {text}", soft_wrap=True)

    print_tables(out, [by_case(found)])
    out.print(Text("\nOverall", "bold"))
    for label, figure in (headline.line for headline in headlines(found)):
        out.print(f"{label:<25}{figure}")
    out.print("\n".join(["", *caveats(found), HEAD_START]), soft_wrap=True)
