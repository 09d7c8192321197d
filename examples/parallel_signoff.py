"""Legal and finance are asked at the same time, and may answer in either order.

/sayso run parallel_signoff A two-year hosting contract

Both cards use the default policy. Give each `interrupt` a `policy=` to ask different people.
"""

from sayso.workflows import Event, Join, Workflow, interrupt


def legal(node_input: str):
    return interrupt({"question": "Are the terms acceptable?", "contract": node_input}, response_schema=bool)


def finance(node_input: str):
    return interrupt({"question": "Is there budget for it?", "contract": node_input}, response_schema=bool)


def conclude(node_input: dict[str, bool]):
    against = [team for team, approved in node_input.items() if not approved]
    return Event(message=f"Turned down by {' and '.join(against)}." if against else "Legal and finance signed off.")


workflows = [Workflow(name="parallel_signoff", edges=[("START", (legal, finance), Join("both"), conclude)])]
