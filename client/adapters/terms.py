"""An adapter's options for its requests: who decides, on whose behalf, and what they may edit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from sayso.client.asking import Body
from sayso.client.errors import SaysoError
from sayso.client.gating import PerCall

T = TypeVar("T")
# Each as `gate` takes it, or that by the name of the tool. "*" stands for everything that is not listed.
PerTool = PerCall | Mapping[str, PerCall]
Editable = Sequence[str] | Mapping[str, Sequence[str]] | None


@dataclass(frozen=True)
class Terms:
    policy: PerTool = None
    requester: PerTool = None
    # With None, the framework says whether a call may be edited.
    editable: Editable = None

    def __post_init__(self) -> None:
        for name, option in (("policy", self.policy), ("requester", self.requester)):
            for term in _each(option):
                if not (term is None or isinstance(term, str) or callable(term)):
                    raise SaysoError(f"{term!r} cannot be a {name}. Give text, or a function of the arguments.")
        for names in _each(self.editable) if self.editable is not None else []:
            if not isinstance(names, list | tuple | set | frozenset):
                raise SaysoError(f'{names!r} is no list of editable arguments. Write it like ["amount"].')

    def applied_to(self, body: Body, values: dict[str, Any] | None) -> Body:
        """`values` are a call's arguments as the tool would get them.

        Keys are digests of the result, so an option that is not used must add nothing to it.
        """
        tool, about = body.get("tool"), values or body.get("payload")
        arguments = about if isinstance(about, dict) else {}
        terms = {"policy": _for(tool, self.policy), "requester": _for(tool, self.requester)}
        body = body | {name: term(dict(arguments)) if callable(term) else term for name, term in terms.items()}
        if tool is None or self.editable is None:
            return body
        return body | _edit_form(body, _for(tool, self.editable) or ())


def _each(option: Any) -> list[Any]:
    return list(option.values()) if isinstance(option, Mapping) else [option]


def _for(tool: str | None, option: T | Mapping[str, T]) -> T | None:
    return option.get(tool or "*", option.get("*")) if isinstance(option, Mapping) else option


def _edit_form(body: Body, editable: Sequence[str]) -> Body:
    """Where the framework lists the decisions, Edit can be taken away but not added."""
    decisions, args = body.get("decisions", ["approve", "edit", "reject"]), body["args"]
    fixed = {name: {"readOnly": True} for name in args if name not in editable}
    if len(fixed) == len(args):
        # Were Edit the only decision, the call can still be turned down.
        return {"decisions": [decision for decision in decisions if decision != "edit"] or ["reject"]}
    schema = body.get("response_schema") or {"type": "object", "required": list(args)}
    return {"decisions": decisions, "response_schema": schema | {"properties": schema.get("properties", {}) | fixed}}
