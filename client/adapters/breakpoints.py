"""Where `interrupt_before` and `interrupt_after` have stopped a graph.

LangGraph records no such stop, and whatever resumes the thread passes it. So it is worked out from the checkpoints.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sayso.client.adapters.checkpoints import Checkpoints
from sayso.client.adapters.driving import Pause, Question, approved
from sayso.client.fingerprints import fingerprint
from sayso.client.values import shown

_SENDS = "__pregel_tasks"
# The server takes 256 KB.
_ROOM = 200_000


@dataclass(frozen=True)
class _Stop:
    # Of the checkpoint that it stands at.
    id: str
    # Goes on from the name of the thread.
    words: str
    values: dict[str, Any]


async def breakpoint_pause(name: str, checkpoints: Checkpoints, state: Any, options: dict[str, Any]) -> Pause | None:
    """One question for all the stops of parallel subgraphs, since they can only be passed together."""
    stops = await _stops(checkpoints, checkpoints.graph, state, options, "")
    if not stops:
        return None
    payload = stops[0].values if len(stops) == 1 else {f"{n}. {s.words}": s.values for n, s in enumerate(stops, 1)}
    payload, left_out = _fitted(payload)
    message = f"{name} {', and '.join(stop.words for stop in stops)}."
    if left_out:
        message += f" Too large to show: {', '.join(left_out)}."
    question = Question({"message": message, "payload": payload or None}, approved)
    return Pause(fingerprint([stop.id for stop in stops]), [question], is_breakpoint=True)


async def _stops(checkpoints: Checkpoints, graph: Any, state: Any, options: dict[str, Any], path: str) -> list[_Stop]:
    stops: list[_Stop] = []
    has_begun = any(task.interrupts or task.error or task.result is not None for task in state.tasks)
    for task in state.tasks:
        if task.name in state.next and task.result is None:
            inner = await _stops_within(checkpoints, graph, state, task, path)
            has_begun, stops = has_begun or inner is not None, stops + (inner or [])
    if has_begun or not _nodes(state.next):
        return stops
    before = options.get("interrupt_before") or graph.interrupt_before_nodes
    after = options.get("interrupt_after") or graph.interrupt_after_nodes
    ran = await _last_step(checkpoints, state) if after else []
    # If the last step is not on record, it may have been any.
    if not (ran is None or _among(ran, after) or _among(state.next, before)):
        return []
    words = f"is about to run {_listed(state.next, path)}"
    if ran and _among(ran, after):
        words = f"has run {_listed(ran, path)}, and {words}"
    return [_Stop(_id(state), words, _values(state.values, (await checkpoints.saved(state.config)).checkpoint))]


async def _stops_within(checkpoints: Checkpoints, graph: Any, state: Any, task: Any, path: str) -> list[_Stop] | None:
    """None unless the task has begun to run a subgraph."""
    is_unexplained = not (task.interrupts or task.error)
    if getattr(task.state, "metadata", None) and _id(state) in task.state.metadata.get("parents", {}).values():
        subgraph = dict(graph.get_subgraphs())[task.name]
        if task.state.next:
            return await _stops(checkpoints, subgraph, task.state, {}, f"{path}{task.name} > ")
        # It stopped after its last node. A task goes on showing an interrupt that was answered before that.
        is_stopped = is_unexplained or graph.nodes[task.name].bound is subgraph
        values = _values(task.state.values, {})
    elif saved := await _unlisted_subgraph(checkpoints, state, task):
        # Its breakpoints cannot be known, so one that stands still for no other reason is taken to be at one.
        channels = saved.checkpoint["channel_values"]
        has_next = channels.get(_SENDS) or any(name.startswith("branch:to:") for name in channels)
        is_stopped = is_unexplained or (has_next and not saved.pending_writes)
        public = {name: value for name, value in channels.items() if ":" not in name and not name.startswith("_")}
        values = _values(channels.get("__root__", public), saved.checkpoint)
    else:
        return None
    if not is_stopped:
        return []
    newest = max(await checkpoints.each(lambda saved: saved.checkpoint["id"]))
    return [_Stop(newest, f"has stopped inside {path}{task.name}, and is about to go on", values)]


async def _unlisted_subgraph(checkpoints: Checkpoints, state: Any, task: Any) -> Any:
    """The checkpoint of a graph that the task calls unknown to its own graph, as a tool calls a sub-agent."""
    parts = [*filter(None, state.config["configurable"].get("checkpoint_ns", "").split("|")), f"{task.name}:{task.id}"]
    # One that was compiled with checkpointer=True leaves out the ids of tasks.
    for namespace in (parts, [part.partition(":")[0] for part in parts]):
        saved = await checkpoints.newest_in("|".join(namespace))
        if saved and _id(state) in saved.metadata.get("parents", {}).values():
            return saved
    return None


async def _last_step(checkpoints: Checkpoints, state: Any) -> list[str] | None:
    if state.metadata.get("source") != "loop" or not state.parent_config:
        return None
    earlier = await checkpoints.call(checkpoints.graph, "get_state", state.parent_config)
    is_last = earlier.metadata and earlier.metadata["step"] + 1 == state.metadata["step"]
    return [task.name for task in earlier.tasks] if is_last else None


def _id(state: Any) -> str:
    return str(state.config["configurable"]["checkpoint_id"])


def _nodes(names: Iterable[str]) -> list[str]:
    return [name for name in dict.fromkeys(names) if name != "__start__"]


def _among(names: Iterable[str], breakpoints: Any) -> bool:
    return any(breakpoints == "*" or name in breakpoints for name in _nodes(names))


def _listed(names: Iterable[str], path: str) -> str:
    return ", ".join(path + name for name in _nodes(names))


def _values(state: Any, checkpoint: Any) -> dict[str, Any]:
    """What the next nodes are given: the state, and whatever a `Send` carries."""
    values = dict(state) if isinstance(state, dict) else {"state": state}
    sends = checkpoint.get("channel_values", {}).get(_SENDS) or []
    if isinstance(messages := values.get("messages"), list) and messages and hasattr(messages[-1], "content"):
        # The whole conversation would bury the calls that are about to run.
        last = values.pop("messages")[-1]
        calls = getattr(last, "tool_calls", [])
        listed = [{"tool": call["name"], "args": call["args"]} for call in calls]
        values |= {name: value for name, value in (("last message", last.content), ("tool calls", listed)) if value}
        # An agent sends each call to its tools. Shown twice, it would look like two.
        sends = [send for send in sends if not any(send.arg == [call] for call in calls)]
    for send in sends:
        values.setdefault(f"sent to {send.node}", []).append(send.arg)
    return {str(name): shown(value) for name, value in values.items()}


def _fitted(payload: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """Without its largest fields if need be, and their names."""
    sizes = {name: len(json.dumps({name: value})) for name, value in payload.items()}
    left_out = []
    while sum(sizes.values()) > _ROOM:
        left_out.append(max(sizes, key=sizes.__getitem__))
        del sizes[left_out[-1]]
    return {name: payload[name] for name in sizes}, left_out
