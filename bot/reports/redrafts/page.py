"""A replay as one page of HTML, in the look of the report's."""

from sayso.bot.reports.figures import Data
from sayso.bot.reports.page import render
from sayso.bot.reports.redrafts.wording import HEAD_START, TITLE, about, by_case, caveats, headlines, pairs


def render_redrafts(found: Data) -> str:
    return render(
        "redrafts/page.html",
        title=TITLE,
        about=about(found),
        headlines=headlines(found),
        caveats=caveats(found),
        by_case=by_case(found),
        head_start=HEAD_START,
        pairs=pairs(found),
    )
