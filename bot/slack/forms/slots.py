"""A slot is one place in an answer, with all that the schema says about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sayso.workflows.base.schemas import resolve
from sayso.workflows.tools.secrets import MASK

ABSENT: Any = object()  # No value at all, which is not the same as null.


@dataclass(frozen=True)
class Slot:
    path: tuple[str, ...]
    titles: tuple[str, ...]  # Those of the objects around it, then its own.
    schema: dict[str, Any]  # With `$ref` followed and "or null" taken off.
    nullable: bool
    secret: bool
    required: bool = True
    initial: Any = ABSENT
    skippable: bool = False  # It is inside an object that may be left out altogether.
    editing: bool = False  # The object around it has an initial value.

    @property
    def default(self) -> Any:
        """The schema's default, if it is anything to show."""
        default = self.schema.get("default")
        return ABSENT if self.secret or is_empty(default) else default

    @property
    def start(self) -> Any:
        """The value that the form opens with. A default would make a skipped object look filled in."""
        return self.default if self.initial is ABSENT and not self.skippable else self.initial

    @property
    def optional(self) -> bool:
        return self.nullable or self.skippable or not self.required

    def untouched(self, empty: Any = ABSENT) -> Any:
        """The value if the person changed nothing. `empty` is what an empty input means for this kind of value."""
        if self.initial is ABSENT and self.editing and not self.required:
            return ABSENT
        if self.start is not ABSENT:
            return self.start
        return self.emptied(empty) if self.required else ABSENT

    def emptied(self, empty: Any = ABSENT) -> Any:
        """The value if the person left it empty. It is omitted, unless that would bring back a default."""
        if not self.required and self.default is ABSENT:
            return ABSENT
        return None if self.nullable else empty


def is_empty(value: Any) -> bool:
    return value is ABSENT or value in (None, [], {}) or (isinstance(value, str) and not value.strip())


def simplify(node: Any, root: dict[str, Any]) -> tuple[dict[str, Any], bool]:
    """A subschema without its wrappers, and whether null is allowed."""
    schema, nullable = resolve(node, root), False
    for keyword in ("allOf", "anyOf", "oneOf"):
        if keyword not in schema:
            continue
        branches = [resolve(branch, root) for branch in schema.pop(keyword)]
        others = [branch for branch in branches if branch.get("type") != "null"]
        nullable |= len(others) < len(branches)
        only = len(others) == 1 and not ("properties" in schema and "properties" in others[0])
        schema = {**others[0], **schema} if only else {**schema, keyword: others}
    if isinstance(kinds := schema.get("type"), list):
        nullable |= "null" in kinds
        kinds = [kind for kind in kinds if kind != "null"]
        schema["type"] = kinds[0] if len(kinds) == 1 else kinds
    if "enum" in schema:
        nullable |= None in schema["enum"]
        schema["enum"] = [value for value in schema["enum"] if value is not None]
    return schema, nullable


def title_of(key: str, node: Any) -> str:
    """A property's own title. The one behind a `$ref` names a class, not the field."""
    title = node.get("title", "") if isinstance(node, dict) else ""
    words = [word[0].upper() + word[1:] for word in key.replace("_", " ").split()]
    return title.strip() or " ".join(words) or f'"{key}"'


def is_secret(schema: dict[str, Any]) -> bool:
    return schema.get("writeOnly") is True or schema.get("format") == "password"


def holds_secret(node: Any, root: dict[str, Any]) -> bool:
    """Whether a secret is anywhere inside a subschema."""
    return any(is_secret(part) for part in _parts(node, root))


def without_secrets(value: Any, node: Any, root: dict[str, Any]) -> Any:
    """The value with a mask for each part that may hold a secret."""
    if not holds_secret(node, root):
        return value
    schema, _ = simplify(node, root)
    properties = schema.pop("properties", {})
    schema.pop("$defs", None)
    if not isinstance(value, dict) or holds_secret(schema, root):
        return MASK
    return {key: without_secrets(item, properties.get(key), root) for key, item in value.items()}


def _parts(node: Any, root: dict[str, Any]) -> Iterator[dict[str, Any]]:
    waiting, followed = [node], set()
    while waiting:
        part = waiting.pop()
        if isinstance(part, list):
            waiting += part
        elif isinstance(part, dict):
            yield part
            waiting += part.values()
            if isinstance(ref := part.get("$ref"), str) and ref not in followed:
                followed.add(ref)
                waiting.append(resolve({"$ref": ref}, root))
