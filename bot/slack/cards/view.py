"""What Slack needs to know of a kind of request. Each kind's view is registered in `bot/slack/kinds`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from sayso.bot.slack.blocks import Block, context, fields, prose, quoted, when
from sayso.bot.slack.cards.content import Content, Shortener
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.words import ERASED, mentions
from sayso.bot.slack.forms.dialogs import Dialog
from sayso.storage.requests import Receipt, RequestKind, RequestRow, RequestStatus
from sayso.workflows.approvals.kinds import editor_of

_BY_STATUS = {
    RequestStatus.APPROVED: (":white_check_mark:", "Approved"),
    RequestStatus.ANSWERED: (":white_check_mark:", "Answered"),
    RequestStatus.REVISED: (":pencil2:", "Sent back for revision"),
    RequestStatus.REJECTED: (":no_entry_sign:", "Rejected"),
    RequestStatus.REPLACED: (":pencil2:", "Replaced with an edit"),
    RequestStatus.EXPIRED: (":hourglass:", "Expired unanswered"),
    RequestStatus.CANCELLED: (":heavy_minus_sign:", "Cancelled"),
}


class View(ABC):
    # What a settled card calls a choice, where the status does not say enough.
    choices: ClassVar[Mapping[str, str]] = {}
    # What a settled card says came of the approval, as mrkdwn. Empty if nothing is carried out.
    receipts: ClassVar[Mapping[Receipt, str]] = {}
    # What a card says ran or failed, when an external program reports that.
    what_runs = "It"
    # The actions that need the whole text to have been shown.
    needs_reading: ClassVar[tuple[str, ...]] = ("approve", "answer")
    # Whether the inbox lists it by its run's title and text.
    is_listed_as_its_run = False

    @abstractmethod
    def _content(self, facts: Facts, shorten: Shortener) -> Content: ...

    def _dialog(self, request: RequestRow, action: str) -> Dialog | None:
        return None

    def list_notes(self, request: RequestRow) -> list[str]:
        """More that the inbox says of its state, as mrkdwn."""
        return []

    def what_follows(self, request: RequestRow) -> str | None:
        """For whoever has just approved it, a sentence of mrkdwn, if that is not yet enough."""
        return None

    def afterword(self, facts: Facts) -> list[Block]:
        """More that a settled card says of what came of it."""
        return []

    def form_head(self, facts: Facts, action: str) -> list[Block]:
        """What stands above the inputs. A modal covers the card, so it says which request it is for."""
        content = self.content(facts)
        return [quoted(None, content.summary), context(" · ".join(content.byline))]

    def content(self, facts: Facts, *, compact: bool = False) -> Content:
        if not facts.request.erased:
            content = self._content(facts, Shortener(compact=compact))
            return replace(content, title=prose(content.title), summary=prose(content.summary))
        title = f"{facts.source}: erased"
        return Content(title=title, summary=title, byline=facts.byline, subject=[fields([("", ERASED)])], lines=[])

    def dialog(self, request: RequestRow, action: str) -> Dialog | None:
        """What must be filled in for this action. None if one click is enough."""
        return self._dialog(request, action) if action in request.decisions else None

    def ending(self, request: RequestRow) -> tuple[str, str]:
        """For a settled request, an emoji and what happened to it."""
        emoji, verb = _BY_STATUS[request.status]
        if request.status == RequestStatus.APPROVED and editor_of(request):
            verb = "Edited and approved" if request.voters == [editor_of(request)] else "Approved as edited"
        choice = request.answer.get("type") if isinstance(request.answer, dict) else request.answer
        return emoji, self.choices.get(str(choice), verb)

    def who_decided(self, request: RequestRow) -> str:
        emoji, verb = self.ending(request)
        by = f" by {mentions(request.voters)}" if request.voters else ""
        return f"{emoji} *{verb}{by}*, {when(request.decided_at or 0)}."


Views = Mapping[RequestKind, View]
