"""A model drafts an email and a person reviews it. The answer goes to the next node.

/sayso run email_review My parcel is a week late

Nothing is mailed: the approved text comes back to whoever started the run.
"""

from sayso.workflows import Agent, Event, RequestInput, Workflow


def take_request(node_input: str):
    return Event(state={"request": node_input})


write = Agent(
    name="write",
    instruction="Write a short email that answers: {request}\nLast draft: {draft?}\nFeedback on it: {feedback?}",
    output_key="draft",
)


def review(draft: str):
    return RequestInput(message=draft)


def read_answer(node_input: str):
    if node_input in ("approve", "reject"):
        return Event(route=node_input)
    return Event(route="revise", state={"feedback": node_input})


def hand_over(draft: str):
    return Event(message=f"Approved:\n\n{draft}")


def discard():
    return Event(message="The draft was rejected.")


workflows = [
    Workflow(
        name="email_review",
        edges=[
            ("START", take_request, write, review, read_answer),
            (read_answer, {"revise": write, "approve": hand_over, "reject": discard}),
        ],
    )
]
