"""The cases that a search found, newest first, each with the place where it did."""

import re
from typing import Any

from sayso.bot.slack.blocks import Block, actions, button, context, message, section, when
from sayso.bot.slack.inbox.entries import about_case, entry, state_of
from sayso.storage.search import Term
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.desk.search import find_cases, is_behind, terms_in, texts_of
from sayso.workflows.complaints.endings import ending_of
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.search_words import unaccented

# Its value is the number below which the next page starts, a space, and the search.
FIND_OLDER = "find_older"
PER_PAGE = 8
_WORDS_BEFORE = 6


def draw_found(scope: Scope, queues: Queues, person: str, text: str, below: int = 2**31 - 1) -> dict[str, Any]:
    numbers = find_cases(scope, queues, person, text, below=below, most=PER_PAGE + 1)
    shown, terms = numbers[:PER_PAGE], terms_in(text)
    blocks = [block for number in shown for block in _found(scope, queues, number, terms)]
    if numbers != shown:
        blocks.append(actions(button("Older cases", FIND_OLDER, f"{shown[-1]} {text}")))
    if shown:
        blocks.append(context(f"Newest first. `/sayso show {shown[0]}` tells the whole story."))
    else:
        blocks.append(section("No case that you may see has all of these words."))
    if is_behind(scope):
        blocks.append(context("Sayso is still reading some cases, so more may be found in a minute."))
    return message("Cases that were found" if shown else "No case was found", blocks)


def _found(scope: Scope, queues: Queues, number: int, terms: list[Term]) -> list[Block]:
    case, run = scope.tx.cases[number], scope.tx.runs.of_case(number)[-1]
    title, start = about_case(run)
    state = [state_of(scope, run, ending_of(scope.tx, run)), f"opened {when(case.created_at)}"]
    state += [f"queue `{case.queue}`"] * (len(queues) > 1)
    places = (_place_of(terms, text) for text in texts_of(scope.tx, number) if text not in title)
    return entry(title, next(filter(None, places), start), state)


def _place_of(terms: list[Term], text: str) -> str | None:
    """The text from a little before the first word that was looked for."""
    wanted = re.compile("|".join(rf"(?<![a-z0-9]){re.escape(term.word)}" for term in terms))
    words = text.split()
    # One word a line, since taking accents off can add spaces.
    if not (match := wanted.search(plain := unaccented("\n".join(words)))):
        return None
    start = max(0, plain.count("\n", 0, match.start()) - _WORDS_BEFORE)
    return "… " * bool(start) + " ".join(words[start : start + 100])
