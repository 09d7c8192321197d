"""A machine's translation of a complaint and its draft. It stands above the line under which the mail begins."""

from sayso.bot.slack.blocks import Block, context, escape, quoted, without_gaps
from sayso.bot.slack.cards.content import Shortener
from sayso.storage.requests import RequestRow
from sayso.workflows.complaints.review.drafts import draft_details


def translated(request: RequestRow, shorten: Shortener) -> list[Block]:
    if not (translation := draft_details(request).get("translation")):
        return []
    language = translation["language"]
    texts = {"Their message": translation.get("complaint"), "The reply": translation.get("draft")}
    blocks = [
        quoted(*shorten(f"{what} in {language}, by a machine", without_gaps(text), 1200))
        for what, text in texts.items()
        if text
    ]
    said = ["A machine's translation may be wrong. It is not sent."] if blocks else []
    if problem := translation.get("problem"):
        what = "The reply is" if "complaint" in translation else "This is"
        said.append(escape(f"{what} not translated into {language}. {problem}"))
    return [*blocks, context(" ".join(said))] if said else []
