"""The words and tables that the terminal and the page share. All of it is plain text."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sayso.bot.reports.figures import Data
from sayso.bot.reports.wording import NONE, Headline, Table, one_line, percent
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.workflows.base.diff import Mark, Stretch, side_by_side
from sayso.workflows.base.lengths import clip
from sayso.workflows.base.text import visible

TITLE = "Sayso replay"
HEAD_START = "What was sent grew out of the original draft, so a new one that is as good in other words scores worse."
MOST_OF_A_COMPLAINT = 600
_FIGURES: dict[str, Callable[[Data], str]] = {
    "Words changed": lambda total: percent(total["changed"]),
    "Warnings": lambda total: f"{total['warnings']:,}",
    "Tokens": lambda total: f"{total['tokens_in'] + total['tokens_out']:,}",
}


class Pair(NamedTuple):
    """One case's new draft, beside what was sent."""

    title: str
    figures: str
    complaint: str
    new: list[Stretch]
    sent: list[Stretch]
    # Each is a label and its text.
    notes: list[tuple[str, str]]


def about(found: Data) -> str:
    return one_line(f"{found['model']}, with {found['settings']}")


def headlines(found: Data) -> list[Headline]:
    new, original = found["overall"]["new"], found["overall"]["original"]
    missing = (f"{found[key]:,} {key.replace('_', ' ')}" for key in ("failed", "not_tried") if found[key])
    return [
        Headline("Cases drafted again", f"{found['drafted']:,}", ", ".join(missing)),
        *(
            Headline(label, say(new), f"originally {say(original)}" if original["drafts"] else "")
            for label, say in _FIGURES.items()
        ),
    ]


def caveats(found: Data) -> list[str]:
    """What a reader must know before believing the headlines."""

    def of(is_so: Callable[[Data], object], what: str) -> Iterator[str]:
        if numbers := [str(case["case"]) for case in found["cases"] if case["new"] and is_so(case)]:
            yield f"Case{'s' * (len(numbers) > 1)} {', '.join(numbers)} {what}"

    unlike = [
        *of(lambda case: case["used_tools"], "had used tools. A replay calls none, so the figures are not comparable."),
        *of(lambda case: case["own_workflow"], "ran in a workflow of your own. A replay uses Sayso's drafter instead."),
        *of(lambda case: not case["original"], "had no draft, and got a reply written by hand."),
    ]
    new, original = found["comparable"]["new"], found["comparable"]["original"]
    if unlike and new["drafts"]:
        shares = f"{percent(new['changed'])}, and originally {percent(original['changed'])}"
        unlike.append(f"In the other {new['drafts']:,}, the words changed are {shares}.")
    return [
        *unlike,
        *of(lambda case: case["new"]["by_words_only"], "got sources by words only, since embeddings failed."),
    ]


def by_case(found: Data) -> Table:
    has_queues = any(case["queue"] != DEFAULT_QUEUE for case in found["cases"])
    rows = [[str(case["case"]), *[one_line(case["queue"])] * has_queues, *_cells(case)] for case in found["cases"]]
    return Table("By case, original \N{RIGHTWARDS ARROW} new", ["Case", *["Queue"] * has_queues, *_FIGURES], rows)


def _cells(case: Data) -> list[str]:
    if not case["new"]:
        return ["failed", NONE, NONE]
    sides = [draft and draft | {"warnings": len(draft["warnings"])} for draft in (case["original"], case["new"])]
    return [" \N{RIGHTWARDS ARROW} ".join(say(side) if side else NONE for side in sides) for say in _FIGURES.values()]


def pairs(found: Data) -> list[Pair]:
    return [_pair(case) for case in found["cases"]]


def _pair(case: Data) -> Pair:
    title = f"Case {case['case']} · {case['arrived'][:16].replace('T', ' ')}"
    complaint = visible(clip(" ".join(case["complaint"].split()), MOST_OF_A_COMPLAINT))
    sent = visible(case["sent"], prose=True)
    if not (new := case["new"]):
        return Pair(title, "failed", complaint, [], [(sent, Mark.KEPT)], [("No new draft", one_line(case["failure"]))])
    originally = f", originally {percent(case['original']['changed'])}" if case["original"] else ""
    figures = f"{percent(new['changed'])} changed{originally}{', with tools' * case['used_tools']}"
    sources = [*new["knowledge"], *(f"case {each}" if each else "a learned ticket" for each in new["precedents"])]
    notes = [("Check", warning) for warning in new["warnings"]] + [("Sources", ", ".join(sources))] * bool(sources)
    texts = side_by_side(visible(new["text"], prose=True), sent)
    return Pair(title, figures, complaint, *texts, [(label, one_line(text)) for label, text in notes])
