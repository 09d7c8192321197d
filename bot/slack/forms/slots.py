"""A slot is one place in an answer, with all that the schema says about it."""

from dataclasses import dataclass
from typing import Any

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


def title_of(key: str, node: Any) -> str:
    """A property's own title. The one behind a `$ref` names a class, not the field."""
    title = node.get("title", "") if isinstance(node, dict) else ""
    words = [word[0].upper() + word[1:] for word in key.replace("_", " ").split()]
    return title.strip() or " ".join(words) or f'"{key}"'
