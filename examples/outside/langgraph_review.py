"""A LangGraph graph that asks before it publishes. Set SAYSO_TOKEN, then: python langgraph_review.py"""

from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt

from sayso.client.langgraph import run


class State(TypedDict, total=False):
    post: str
    outcome: str


def review(state: State) -> State:
    approved = interrupt({"question": "Publish this?", "post": state["post"]})
    return {"outcome": "Published." if approved else "Dropped."}


graph = StateGraph(State).add_node(review).add_edge(START, "review").compile(checkpointer=InMemorySaver())

if __name__ == "__main__":
    print(run(graph, {"post": "We open on Sundays."}, {"configurable": {"thread_id": "post-1"}})["outcome"])
