"""An internal note from Slack. It is for people alone: no run's input and no prompt ever holds it."""

from collections.abc import Sequence

from sayso.storage.audit import Outcome
from sayso.storage.notes import NoteRow
from sayso.storage.posts import PostKind
from sayso.workflows.approvals.settling import refresh_cards
from sayso.workflows.base.text import is_blank
from sayso.workflows.complaints.desk.attempts import CaseAttempt, CaseResult
from sayso.workflows.complaints.masking import mask_card_numbers

# What one input of a form holds.
MAX_WORDS = 3000
MOST_ASKED = 10


def add_note(attempt: CaseAttempt, words: str, colleagues: Sequence[str] = ()) -> CaseResult:
    """The colleagues are told of it, unless they are away. That lets them answer with a note, and nothing else."""
    if refusal := attempt.refusal(must_be_open=False, is_allowed=_is_involved(attempt)):
        return refusal
    if problem := problem_with(words, "note"):
        return attempt.refuse(Outcome.INVALID, problem)
    if len(others := [each for each in dict.fromkeys(colleagues) if each != attempt.by]) > MOST_ASKED:
        return attempt.refuse(Outcome.INVALID, f"A note can ask at most {MOST_ASKED} colleagues.")

    scope, run, away = attempt.scope, attempt.run, attempt.scope.tx.absences.away(attempt.scope.now)
    asked, text = [each for each in others if each not in away], mask_card_numbers(words.strip())
    note = scope.tx.notes.add(
        NoteRow(case_number=attempt.number, at=scope.now, author=attempt.by, asked=asked, text=text)
    )
    about = {"run_id": run.id, "details": {"note": note.id}}
    scope.post_in_thread(PostKind.NOTE, scope.tx.posts.latest_card(run.id), **about)
    for colleague in asked:
        scope.post(PostKind.NOTE, colleague, **about)
    for request in scope.tx.requests.pending(run.id):
        refresh_cards(scope, request)
    said = f"Your note is on case {attempt.number}. {_who_was_asked(len(asked), len(others) - len(asked))}"
    return attempt.accept(said.strip(), text=text, asked=asked or None)


def problem_with(words: str, what: str) -> str | None:
    if is_blank(words):
        return f"The {what} is empty. Write it after the case's number."
    if len(words) > MAX_WORDS:
        return f"The {what} has {len(words):,} characters, and the limit is {MAX_WORDS:,}."
    return None


def _is_involved(attempt: CaseAttempt) -> bool:
    """Whoever submitted something in the case, or was asked about it, may add a note. That shows them nothing."""
    tx, number, by = attempt.scope.tx, attempt.number, attempt.by
    is_submitter = any(run.submitter == by for run in tx.runs.of_case(number))
    return is_submitter or any(by in note.asked for note in tx.notes.of_case(number))


def _who_was_asked(asked: int, away: int) -> str:
    if not away:
        return f"Your colleague{'s are' if asked > 1 else ' is'} told." if asked else ""
    if not asked:
        return f"Nobody was asked, because {'those colleagues are' if away > 1 else 'that colleague is'} away."
    return f"{away} of your colleagues {'are' if away > 1 else 'is'} away. Only those whom the note names are told."
