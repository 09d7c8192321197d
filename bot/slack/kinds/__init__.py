"""How each kind of request is shown. Its rules are registered in `workflows/wiring.py`."""

from sayso.bot.slack.cards.view import Views
from sayso.bot.slack.complaints.draft import DraftView
from sayso.bot.slack.kinds.faults import EffectView, FailureView
from sayso.bot.slack.kinds.questions import ConfirmView, FormView, PlainView
from sayso.bot.slack.kinds.tools import ToolView
from sayso.storage.requests import RequestKind

VIEWS: Views = {
    RequestKind.PLAIN: PlainView(),
    RequestKind.CONFIRM: ConfirmView(),
    RequestKind.FORM: FormView(),
    RequestKind.EFFECT: EffectView(),
    RequestKind.FAILURE: FailureView(),
    RequestKind.TOOL: ToolView(),
    RequestKind.DRAFT: DraftView(),
}
