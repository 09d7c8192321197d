"""The complaint loop."""

from sayso.workflows.complaints.drafting.nodes import draft_reply, take_complaint
from sayso.workflows.complaints.review.nodes import review_reply
from sayso.workflows.complaints.sending import close_case, drop_reply, send_reply
from sayso.workflows.graph.workflow import Workflow

complaint_loop = Workflow(
    name="complaint",
    edges=[
        ("START", take_complaint, draft_reply, review_reply),
        (review_reply, {"approve": send_reply, "revise": draft_reply, "reject": drop_reply}),
        (send_reply, {"done": close_case, "refused": review_reply}),
    ],
)
