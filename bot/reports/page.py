"""The report as one page of HTML, which loads nothing and runs no script."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from sayso.bot.reports import charts
from sayso.bot.reports.figures import Data
from sayso.bot.reports.wording import backlog_tables, endings_in, headlines, percent, remarks, tables


def render(template: str, **values: object) -> str:
    """In ASCII, so that no shell's encoding can spoil it on its way into a file."""
    loader = FileSystemLoader(Path(__file__).parent)
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return jinja.get_template(template).render(values).encode("ascii", "xmlcharrefreplace").decode()


def render_page(report: Data) -> str:
    return render(
        "page.html",
        title="Sayso report",
        about=report["period"]["label"],
        report=report,
        headlines=headlines(report),
        endings=[(name, report[name], percent(report[name])) for name in endings_in(report) if report[name]["count"]],
        charts=charts.charts(report),
        left=charts.LEFT,
        right=charts.RIGHT,
        bottom=charts.BOTTOM,
        backlog=backlog_tables(report),
        tables=tables(report),
        remarks=remarks(report),
    )
