"""`blocks.validate`, which judges blocks or a view and shows them to nobody."""

from sayso.sandbox.slack import limits
from sayso.sandbox.slack.reading import Json
from sayso.sandbox.slack.workspace import Refusal


def validate(args: Json) -> Json:
    if ("blocks" in args) == ("view" in args):
        raise Refusal("invalid_arguments")
    if "view" in args:
        key, problems = (
            "view",
            limits.view_problems(args["view"], "home" if args["view"].get("type") == "home" else "modal"),
        )
    else:
        key, problems = "blocks", limits.block_problems(args["blocks"])
    if not problems:
        return {}
    # Here a pointer starts inside the argument.
    parts = (problem.removesuffix("]").rpartition(f" [json-pointer:/{key}") for problem in problems)
    errors = [{"code": "failed_constraint", "message": message, "pointer": pointer} for message, _, pointer in parts]
    raise Refusal(f"invalid_{key}", errors=errors)
