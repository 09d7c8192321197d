"""What the model reads of a call, and what its card is told."""

import json
from typing import Any

from mcp.types import (
    INVALID_PARAMS,
    INVALID_REQUEST,
    METHOD_NOT_FOUND,
    ErrorData,
    JSONRPCError,
    JSONRPCRequest,
    JSONRPCResponse,
    RequestId,
)

from sayso.client.commands.mcp.session import Reply
from sayso.client.fingerprints import fingerprint

CUT_SHORT = "The call was cut short while the tool ran, so it may or may not have taken effect."
SESSION_LOST = "The MCP server has forgotten this session, so the call did not run. Have the host connect again."
# A schema with only these keywords lets an object have a field that it does not name.
_OPEN = {"$schema", "$defs", "definitions", "title", "description", "type", "properties", "required"}


def error(id: RequestId, message: str, code: int = INVALID_REQUEST) -> JSONRPCError:
    return JSONRPCError(jsonrpc="2.0", id=id, error=ErrorData(code=code, message=message))


def is_task(call: JSONRPCRequest) -> bool:
    """Whether the host expects a task in reply, and fetches the result later."""
    return (call.params or {}).get("task") is not None


def not_run(call: JSONRPCRequest, why: str) -> Reply:
    text = f"The tool did not run. {why}"
    if is_task(call):
        return error(call.id, text)
    result = {"content": [{"type": "text", "text": text}], "isError": True, "resultType": "complete"}
    return JSONRPCResponse(jsonrpc="2.0", id=call.id, result=result)


def tell_of_edit(reply: Reply, asked: dict[str, Any], approved: dict[str, Any], output_schema: Any) -> None:
    changed = {name: value for name, value in approved.items() if fingerprint(value) != fingerprint(asked.get(name))}
    edits = {"with the changed arguments": changed, "without": sorted(asked.keys() - approved.keys())}
    how = ", and ".join(f"{words} {json.dumps(what, ensure_ascii=False)}" for words, what in edits.items() if what)
    if not how:
        return
    note = f"A person edited this call before it was approved. It ran {how}. Do not call again to undo their decision."
    if isinstance(reply, JSONRPCError):
        reply.error.message += f"\n\n{note}"
        return
    reply.result["content"] = [*_content(reply), {"type": "text", "text": note}]
    # Some hosts show the model only this part. They check it against the tool's schema.
    if isinstance(structured := reply.result.get("structuredContent"), dict) and _has_room(output_schema or {}):
        structured.setdefault("sayso_note", note)


def outcome(reply: Reply) -> tuple[bool | None, str | None]:
    """Whether it went well, or None if nobody can tell.

    Only an error's text is given, since a result may hold anything that the tool can read.
    """
    if isinstance(reply, JSONRPCError):
        was_refused = reply.error.code in (METHOD_NOT_FOUND, INVALID_PARAMS) or reply.error.message == SESSION_LOST
        # Any other may come after the tool has acted: from a crash, a gateway's timeout or a reply that cannot be read.
        return False if was_refused else None, reply.error.message
    if reply.result.get("isError"):
        texts = (part.get("text") for part in _content(reply) if isinstance(part, dict))
        return False, next((text for text in texts if isinstance(text, str)), None)
    if "task" in reply.result:
        return True, "The server took it on as a task. Sayso is not told how that ends."
    return True, None


def _content(reply: JSONRPCResponse) -> list[Any]:
    content = reply.result.get("content")
    return content if isinstance(content, list) else []


def _has_room(schema: Any) -> bool:
    return (
        isinstance(schema, dict)
        and schema.keys() <= _OPEN | {"additionalProperties"}
        and schema.get("additionalProperties", True) in (True, {})
        and "sayso_note" not in schema.get("properties", {})
    )
