"""A model drafts an email and a person reviews it. The node that asked runs again and reads the answer.

/sayso run email_review_rerun My parcel is a week late

Nothing is mailed: the approved text comes back to whoever started the run.
"""

from sayso.workflows import Agent, Context, Event, RequestInput, Workflow, node


def take_request(node_input: str):
    return Event(state={"request": node_input})


write = Agent(
    name="write",
    instruction="Write a short email that answers: {request}\nLast draft: {draft?}\nFeedback on it: {feedback?}",
    output_key="draft",
)


@node(rerun_on_resume=True)
def review(draft: str, ctx: Context):
    if "review" not in ctx.resume_inputs:
        return RequestInput(interrupt_id="review", message=draft)
    if (answer := ctx.resume_inputs["review"]) in ("approve", "reject"):
        return Event(route=answer)
    return Event(route="revise", state={"feedback": answer})


def hand_over(draft: str):
    return Event(message=f"Approved:\n\n{draft}")


def discard():
    return Event(message="The draft was rejected.")


workflows = [
    Workflow(
        name="email_review_rerun",
        edges=[
            ("START", take_request, write, review),
            (review, {"revise": write, "approve": hand_over, "reject": discard}),
        ],
    )
]
