"""A workflow's or a program's question."""

from typing import Any

from sayso.bot.slack.blocks import fields, joined, payload_lines, quoted
from sayso.bot.slack.cards.content import Content, Shortener, one_line
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.view import View
from sayso.bot.slack.forms import Form
from sayso.bot.slack.forms.dialogs import Dialog, Errors, Inputs, Values, text_input, typed
from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.questions import wants_object
from sayso.workflows.base.text import visible


class QuestionView(View):
    wanted = "a decision"

    def _content(self, facts: Facts, shorten: Shortener) -> Content:
        request = facts.request
        # interrupt("Pay?") has its question in the payload.
        is_only_text = isinstance(request.payload, str) and not request.message
        text = visible(request.payload) if is_only_text else request.message
        values = [] if request.payload is None or is_only_text else payload_lines(request.payload)
        return Content(
            title=f"{facts.source} needs {self.wanted}",
            summary=f"{facts.source} needs {self.wanted}: {one_line(text or joined(values[:5], ', '))}",
            byline=facts.byline,
            subject=[*([quoted(None, text)] if text else []), *([fields(values)] if values else [])],
            lines=[*([("", text)] if text else []), *values],
        )


class PlainView(QuestionView):
    def _dialog(self, request: RequestRow, action: str) -> Dialog | None:
        return _Feedback(text_input("feedback", "Feedback")) if action == "revise" else None


class ConfirmView(QuestionView):
    def _dialog(self, request: RequestRow, action: str) -> Dialog | None:
        if not (wants_object(request) and request.response_schema):
            return None
        form = Form(request.response_schema, omit=["approved"])
        return form if form.blocks else None


class FormView(QuestionView):
    wanted = "an answer"

    def _dialog(self, request: RequestRow, action: str) -> Dialog | None:
        return Form(request.response_schema) if action == "answer" and request.response_schema is not None else None


class _Feedback(Inputs):
    def read(self, values: Values) -> tuple[Any, Errors]:
        return typed(values, "feedback") or "", {}
