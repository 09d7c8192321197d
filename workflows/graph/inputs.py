"""What a workflow takes as its input, so that a door can refuse a wrong one before there is a run."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from sayso.workflows.base import schemas
from sayso.workflows.base.errors import InvalidWorkflow, describe_error
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.values import WrongType, adapter_for, from_json
from sayso.workflows.graph.edges import START
from sayso.workflows.graph.functions import FunctionNode
from sayso.workflows.graph.node import Node
from sayso.workflows.graph.workflow import Workflow


def input_problems(workflow: Workflow, input: Any) -> list[Problem]:
    """Why a first node would refuse this input. It runs users' validators, so call it in a thread."""
    return next(filter(None, (_problems(input, annotation) for annotation in input_types(workflow))), [])


def input_schema(workflow: Workflow) -> dict[str, Any]:
    """The JSON Schema of the first type that wants more than an empty text."""
    wanted = next((annotation for annotation in input_types(workflow) if _problems("", annotation)), str)
    return schemas.describe(wanted)[0]


def input_types(node: Node) -> Iterator[Any]:
    if isinstance(node, Workflow):
        for first in node._after(START, None):
            yield from input_types(first)
    elif isinstance(node, FunctionNode):
        # A mistake in the workflow is not the input's fault. It fails the run, which tells the admins.
        with suppress(InvalidWorkflow):
            for parameter in node._parameters:
                if parameter.name == "node_input":
                    adapter_for(parameter.annotation)
                    yield parameter.annotation


def _problems(input: Any, annotation: Any) -> list[Problem]:
    try:
        # The node's own conversion decides. It is more lenient than the check of an answer, which only finds the words.
        from_json(input, annotation)
    except WrongType as error:
        with suppress(InvalidWorkflow):
            if found := schemas.problems(input, *schemas.describe(annotation)):
                return found
        return [Problem((), str(error))]
    except Exception as error:  # Validators are other people's code.
        return [Problem((), f"It could not be checked ({describe_error(error)})")]
    return []
