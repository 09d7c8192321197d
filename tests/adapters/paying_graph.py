"""A user's process, whose thread is in a file. With an argument it starts the thread, and without it picks it up."""

import sys

from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt

from sayso.client.langgraph import run


def pay(state):
    if approved := interrupt("Pay?"):
        print("paying")
    return {"paid": approved}


with SqliteSaver.from_conn_string("threads.db") as saver:
    graph = StateGraph(dict).add_node(pay).add_edge(START, "pay").compile(checkpointer=saver)
    print(run(graph, {"paid": False} if sys.argv[1:] else None, {"configurable": {"thread_id": "t1"}})["paid"])
