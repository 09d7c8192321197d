"""A workflow's or a program's question."""

from collections.abc import Iterable
from typing import Any

from sayso.bot.slack.blocks import Block, clip, context, fields, joined, mention, payload_lines, prose, quoted
from sayso.bot.slack.blocks.measure import escaped_length
from sayso.bot.slack.cards.content import Content, Shortener, one_line
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.reasons import REASON, reason_input
from sayso.bot.slack.cards.view import View
from sayso.bot.slack.forms import Form
from sayso.bot.slack.forms.dialogs import Dialog, Errors, Inputs, Labelled, Values, text_input, typed, typed_in
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.deadlines import deadline_of
from sayso.workflows.approvals.questions import wants_object
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.schemas.secrets import shown_answer
from sayso.workflows.base.text import is_blank

_MOST_ANSWERS = 4


class QuestionView(View):
    wanted = "a decision"

    def _content(self, facts: Facts, shorten: Shortener) -> Content:
        request = facts.request
        # interrupt("Pay?") has its question in the payload.
        is_only_text = isinstance(request.payload, str) and not request.message
        text = prose(request.payload if is_only_text else request.message or "")
        values = [] if request.payload is None or is_only_text else payload_lines(request.payload)
        question = [*([quoted(None, text)] if text else []), *([fields(values)] if values else [])]
        return Content(
            title=f"{facts.source} needs {self.wanted}",
            summary=f"{facts.source} needs {self.wanted}: {one_line(text or joined(values[:5], ', '))}",
            byline=facts.byline,
            subject=question,
            if_room=_answers_so_far(facts, shorten.room(1200)),
            lines=[*([("", text)] if text else []), *values],
        )

    def form_head(self, facts: Facts, action: str) -> list[Block]:
        return [*super().form_head(facts, action), *([] if action == "reject" else _answers_so_far(facts, 12_000))]


def _answers_so_far(facts: Facts, room: int) -> list[Block]:
    """Answers count together only if they agree, so the next person has to know them."""
    request, blocks = facts.request, []
    is_open_form = request.status == RequestStatus.PENDING and request.response_schema is not None
    votes = [vote for vote in facts.votes if is_open_form and (vote.action == "answer" or wants_object(request))]
    for vote in (latest := votes[-_MOST_ANSWERS:]):
        omit = "approved" if vote.action == "approve" else None
        if text := _in_words(request, vote.answer, omit):
            blocks.append(context(f"*What {mention(vote.voter)} answered*"))
            blocks.append(quoted(None, clip(text, room // len(latest), escaped_length)))
    return blocks


def _in_words(request: RequestRow, answer: Any, omit: str | None = None) -> str:
    answer = shown_answer(answer, request.response_schema)
    if isinstance(answer, dict):
        answer = {name: value for name, value in answer.items() if name != omit}
    return "" if answer == {} else joined(payload_lines(answer), "\n")


class PlainView(QuestionView):
    def _dialog(self, request: RequestRow, action: str) -> Dialog | None:
        return _Text(text_input("feedback", "Feedback")) if action == "revise" else None


class ConfirmView(QuestionView):
    def _dialog(self, request: RequestRow, action: str) -> Dialog | None:
        if not (wants_object(request) and request.response_schema):
            # A caller with a deadline stops listening at the decision, so a reason that followed would not reach it.
            return _Text(reason_input(optional=True)) if action == "reject" and deadline_of(request) else None
        form = Form(request.response_schema, omit=["approved"])
        if not form.blocks:
            return None
        return _Rejection(request, form) if action == "reject" else form


class FormView(QuestionView):
    wanted = "an answer"

    def _dialog(self, request: RequestRow, action: str) -> Dialog | None:
        return Form(request.response_schema) if action == "answer" and request.response_schema is not None else None


class _Text(Inputs):
    """One input, whose text is the whole answer."""

    def read(self, values: Values) -> tuple[Any, Errors]:
        return typed(values, self._names[0]) or None, {}


class _Rejection(Dialog):
    """A confirmation's other fields, none of which is needed, and a reason."""

    def __init__(self, request: RequestRow, form: Form) -> None:
        self._request, self._form = request, form
        fields: list[Block] = [
            block | {"optional": True} if block["type"] == "input" else block for block in form.blocks
        ]
        has_its_own = any(block["type"] == "input" and block["label"]["text"] == "Reason" for block in fields)
        self.blocks = [*([] if has_its_own else [reason_input(optional=True)]), *fields]

    def read(self, values: Values) -> tuple[Any, Errors]:
        return self._form.read(values)

    def written(self, values: Values) -> Labelled:
        return [*typed_in([reason_input()], values), *self._form.written(values)]

    def errors(self, problems: Iterable[Problem]) -> Errors:
        return self._form.errors(problems)

    def reason(self, values: Values, answer: Any) -> str | None:
        given = self._form.read(values)[0] if answer is None else None
        # Fields that were too few to make an answer are not lost.
        fields = (self._request.response_schema or {}).get("properties", {})
        left_over = {
            name: value
            for name, value in (given or {}).items()
            if value and value != fields.get(name, {}).get("default")
        }
        parts = (typed(values, REASON) or "", _in_words(self._request, left_over))
        return "\n".join(part for part in parts if not is_blank(part)) or None
