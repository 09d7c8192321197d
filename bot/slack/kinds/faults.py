"""The questions that only admins get: about an effect that may have happened, and about a failed step."""

from typing import ClassVar, NamedTuple

from sayso.bot.slack.blocks import fields, payload_lines, prose, quoted
from sayso.bot.slack.cards.content import Content, Shortener, one_line
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.view import View
from sayso.storage.effects import EffectKind
from sayso.workflows.approvals.questions import effect_details
from sayso.workflows.complaints.filing import unfiled
from sayso.workflows.engine.outcomes import ENDED, RETURNED


class _Wording(NamedTuple):
    # `{}` stands for the effect's name.
    question: str
    advice: str
    labels: dict[str, str]


_WORDINGS = {
    EffectKind.CALL: _Wording(
        "did {} happen?",
        "It was started, and no result came back. Look in the system that it acts on.",
        {"retry": "Run again", "done": "Mark done", "skip": "Mark not done"},
    ),
    EffectKind.REPLY: _Wording(
        "was the reply sent?",
        "The mail was handed to the mail server, which never confirmed it. Look in its log.",
        {"retry": "Send again", "done": "Mark sent"},
    ),
}
_SENT_FOLDER = (
    " A copy in the sent folder shows that it went out. No copy proves nothing, since Sayso files it only afterwards."
)
_STILL_RUNNING = (
    "It may yet go through, so it cannot be repeated. Look in the system that it acts on. "
    "A restart of Sayso ends the call, and then you can repeat it."
)


class EffectView(View):
    choices: ClassVar = {
        "retry": "Ordered again",
        "done": "Marked as done",
        "skip": "Marked as not done",
        RETURNED: "Its result came in: it happened",
        ENDED: "The call is over, without a result",
    }

    def _content(self, facts: Facts, shorten: Shortener) -> Content:
        payload, details = facts.request.payload, effect_details(facts.request)
        wording = _WORDINGS[details["kind"]]
        title = f"{facts.source}: {wording.question.format(payload['effect'])}"
        advice = wording.advice if "retry" in facts.request.decisions else _STILL_RUNNING
        if details["kind"] == EffectKind.REPLY and _is_to_be_filed(facts):
            advice += _SENT_FOLDER
        about = [] if payload["about"] is None else payload_lines(payload["about"])
        lines = [*about, ("Idempotency key", payload["key"])]
        return Content(
            title=title,
            summary=f"{title} Nobody knows, and it waits for an admin.",
            byline=facts.byline,
            background=[fields([("", advice)]), quoted(*shorten("Cause", prose(details["reason"]), 1000))],
            cut=shorten.cut,
            subject=[fields(lines)],
            lines=lines,
            labels=wording.labels,
        )


def _is_to_be_filed(facts: Facts) -> bool:
    return any(row.case_number == facts.request.case_number for row in unfiled(facts.tx))


class FailureView(View):
    choices: ClassVar = {"retry": "Retried", "cancel": "Given up"}

    def _content(self, facts: Facts, shorten: Shortener) -> Content:
        error = prose(facts.request.message or "")
        return Content(
            title=f"{facts.source} failed",
            summary=f"{facts.source} failed. {one_line(error)}",
            byline=facts.byline,
            subject=[quoted(None, error)],
            lines=[("", error)],
            labels={"retry": "Retry step", "cancel": "Give up"},
        )
