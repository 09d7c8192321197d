"""Plays an app file's `demo_script` on the demo's scripted model.

The script is plain data. A key is how an agent's instruction begins, and its value lists that agent's turns: a list of
`(tool, arguments)` calls, or the final text. In any text, `{input}` stands for the agent's prompt and `{results}` for
what its latest calls really returned.

The key "draft_reply" instead maps a tool's name to a sentence, in which `{name}` stands for an argument. A draft gets
the sentence for each call of that tool that its prompt lists as done.
"""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.values import dotted
from sayso.workflows.complaints.drafting.prompt import INSTRUCTIONS
from sayso.workflows.tools.secrets import map_text

Json = dict[str, Any]
Response = str | list[tuple[str, Json]]
C = TypeVar("C")

DRAFTER = "draft_reply"
# Matched from the left, so a fence that a customer forged is passed over as part of their complaint.
_FENCE = re.compile(r'<(\w+) id="(\w+)">\n(.*?)\n</\1 id="\2">', re.DOTALL)


def responder_for(
    demo_script: object, *, tool_call: Callable[[str, Json], C], draft: Callable[[str], str]
) -> Callable[[Json], str | list[C] | None]:
    """The model's answer to each request body, or None for an agent that the script leaves out.

    `tool_call` and `draft` are the sandbox's `ToolCall` and `drafter.draft`.
    """
    agents, sentences = _read(demo_script)

    def respond(body: Json) -> str | list[C] | None:
        messages = body["messages"]
        instruction, prompt = _text(messages, "system", "developer"), _text(messages, "user")
        if instruction == INSTRUCTIONS:
            return _with_what_was_done(draft(prompt), prompt, sentences)
        opening = max((key for key in agents if instruction.startswith(key)), key=len, default=None)
        if opening is None:
            return None
        replies = [index for index, message in enumerate(messages) if message["role"] == "assistant"]
        values = {"input": prompt, "results": _results(messages[replies[-1] :]) if replies else ""}
        turns = agents[opening]
        turn = turns[len(replies)] if len(replies) < len(turns) else "{results}"
        if isinstance(turn, str):
            return _fill(turn, values)
        return [tool_call(name, map_text(args, lambda text: _fill(text, values))) for name, args in turn]

    return respond


def _read(script: Any) -> tuple[dict[str, list[Response]], dict[str, str]]:
    if not isinstance(script, dict):
        raise SaysoError("demo_script must be a dict, from the opening words of an agent's instruction to its turns.")
    try:
        agents = TypeAdapter(dict[str, list[Response]]).validate_python(
            {k: v for k, v in script.items() if k != DRAFTER}
        )
        drafter = TypeAdapter(dict[str, dict[str, str]]).validate_python({DRAFTER: script.get(DRAFTER, {})})
    except ValidationError as error:
        raise SaysoError(
            f"demo_script is wrong at {dotted(error.errors()[0]['loc'][:2])!r}. Give an agent a list of turns, each a "
            f"text or a list of (tool, arguments), and give {DRAFTER!r} a dict from a tool's name to a sentence."
        ) from None
    return agents, drafter[DRAFTER]


def _text(messages: list[Json], *roles: str) -> str:
    return next((str(message["content"]) for message in messages if message["role"] in roles), "")


def _results(messages: list[Json]) -> str:
    return " ".join(_in_words(message["content"]) for message in messages if message["role"] == "tool")


def _in_words(result: str) -> str:
    """An edited call's result comes wrapped in a note, which reads better as two sentences."""
    if not result.startswith('{"note":"A person changed'):
        return result
    return " ".join(part if isinstance(part, str) else json.dumps(part) for part in json.loads(result).values())


def _fill(text: str, values: Mapping[str, Any]) -> str:
    return re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), text)


def _with_what_was_done(reply: str, prompt: str, sentences: Mapping[str, str]) -> str:
    paragraphs = reply.split("\n\n")
    done = [text.partition(" ") for tag, _, text in _FENCE.findall(prompt) if tag == "done"]
    # After the greeting and the apology.
    paragraphs[2:2] = [_fill(sentences[tool], _arguments(rest)) for tool, _, rest in done if tool in sentences]
    return "\n\n".join(paragraphs)


def _arguments(text: str) -> Json:
    """The arguments that lead a line about a finished call, unless it has none or they were cut short."""
    try:
        arguments, _ = json.JSONDecoder().raw_decode(text)
    except ValueError:
        return {}
    return arguments if isinstance(arguments, dict) else {}
