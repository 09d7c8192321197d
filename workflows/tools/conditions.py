"""A rule's `when`, in CEL. The library takes half a second to load, so only a rule that has one loads it."""

import difflib
import functools
import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.text import visible

if TYPE_CHECKING:
    from cel import Program

_VARIABLES = ("args", "tool", "token", "server")
_TYPES = ("bool", "bytes", "double", "int", "list", "map", "null_type", "string", "type", "uint")
_COMMON = ("contains", "endsWith", "matches", "size", "startsWith", "double", "int", "string")
# The library calls a function undefined only once it is run, and says the same of one that gets the wrong type.
_FUNCTIONS = (
    *_COMMON,
    *("bytes", "duration", "dyn", "timestamp", "type", "uint"),
    *("getDate", "getDayOfMonth", "getDayOfWeek", "getDayOfYear", "getFullYear", "getMonth"),
    *("getHours", "getMilliseconds", "getMinutes", "getSeconds"),
)
# An evaluation cannot be interrupted, and holds up the one writer. So a condition may read only so many values if it
# has a loop, and fewer if it has one inside another.
MOST_VALUES = {1: 1000, 2: 100}

_LITERAL_OR_COMMENT = re.compile(r"""(?is)\b(?:br|r)('''|\"\"\"|'|").*?\1|('''|\"\"\"|'|")(?:\\.|[^\\])*?\2|//[^\n]*""")
_LOOP = re.compile(r"\.\s*(?:all|exists|exists_one|existsOne|map|filter)\s*\(\s*(\w+)")
_ARGUMENT = re.compile(r"\bargs\b(?:\s*\.\s*(\w+)\b(?!\s*\())?")
_KINDS: dict[type, str] = {
    **{bool: "true or false", int: "a whole number", float: "a decimal number", str: "text"},
    **{list: "a list", dict: "an object", type(None): "null"},
}


class Undecidable(SaysoError):
    """A condition is neither true nor false of a call. The message quotes no argument's value."""


class _Condition(NamedTuple):
    program: "Program"
    # The arguments that it names. None if it may read any.
    reads: list[str] | None
    # How deep its loops are nested.
    loops: int


def check_condition(source: str) -> str:
    """Raise `ValueError` for a mistake that shows without any call."""
    _compile(source)
    return source


def holds(source: str, args: Mapping[str, Any], **names: str) -> bool:
    program, reads, loops = _compile(source)
    read = dict(args) if reads is None else {name: args[name] for name in reads if name in args}
    if loops and sum(1 for _ in _values_in(read)) > MOST_VALUES[loops]:
        raise Undecidable(f"Its condition goes through at most {MOST_VALUES[loops]:,} values, and these are more.")
    try:
        result = program.execute({"args": read, **names})
    # The library raises many kinds of error, and their messages may quote a secret.
    except Exception as error:
        raise Undecidable(_explain(error, source, read if reads else {})) from None
    if not isinstance(result, bool):
        raise Undecidable(f"Its condition gives {_KINDS.get(type(result), 'a value')}, and not true or false.")
    return result


def _values_in(container: Any) -> Iterator[Any]:
    for value in container.values() if isinstance(container, dict) else container:
        yield value
        if isinstance(value, dict | list):
            yield from _values_in(value)


def _explain(error: Exception, source: str, read: Mapping[str, Any]) -> str:
    if isinstance(error, KeyError) and (key := str(error.args[0])) in source:
        return f"Its condition reads “{visible(key)}”, which the call does not have."
    kinds = ", ".join(f"“{name}” is {_KINDS[type(value)]}" for name, value in read.items())
    return f"Its condition does not work on these arguments{kinds and f': {kinds}'}."


@functools.cache
def _compile(source: str) -> _Condition:
    import cel

    try:
        program = cel.compile(source)
    except ValueError as error:
        where = re.search(r"<input>:(\d+):(\d+)", str(error))
        place = f" near column {where[2]}" + (f" of line {where[1]}" if "\n" in source else "") if where else ""
        raise ValueError(
            f"it is not valid CEL{place}. Write a condition such as args.amount > 1000 && args.currency == 'EUR'"
        ) from None
    code = _LITERAL_OR_COMMENT.sub("''", source)
    _check_names(program, code)
    _check_patterns(source, code)
    if (loops := _nesting(code)) > max(MOST_VALUES):
        raise ValueError(f"it has loops {loops} deep. Keep to {max(MOST_VALUES)}")
    names = _ARGUMENT.findall(code)
    return _Condition(program, list(dict.fromkeys(names)) if all(names) else None, loops)


def _check_names(program: "Program", code: str) -> None:
    known = {*_VARIABLES, *_TYPES, *_LOOP.findall(code)}
    for name in program.variables():
        if name not in known:
            close = difflib.get_close_matches(name.lower(), (*_VARIABLES, "true", "false", "null"), n=1, cutoff=0.8)
            remedy = (
                f"Write {close[0]} in its place"
                if close
                else f"Write args.{name} for an argument, or '{name}' for a text"
            )
            raise ValueError(f"nothing is called {name}. {remedy}")
    for name in program.functions():
        # An operator has a name such as `_>_` or `@in`.
        if name.isidentifier() and name not in _FUNCTIONS:
            raise ValueError(f"there is no function called {name}. Choose from: {', '.join(_COMMON)}")


def _check_patterns(source: str, code: str) -> None:
    import cel

    # A pattern from the caller could take minutes.
    if re.search(r"\bmatches\s*\((?!\s*''\s*\))", code):
        raise ValueError("matches takes one pattern in quotes. Write it like args.name.matches('^a')")
    for literal in _LITERAL_OR_COMMENT.finditer(source):
        if re.search(r"\.\s*matches\s*\(\s*$", source[: literal.start()]):
            try:
                cel.evaluate(f"''.matches({literal[0]})")
            except (RuntimeError, TypeError, ValueError):
                raise ValueError(
                    f"{literal[0]} is not a regular expression that CEL takes. Close its brackets, "
                    "and leave out lookarounds and backreferences"
                ) from None


def _nesting(code: str) -> int:
    starts = {code.index("(", loop.start()) for loop in _LOOP.finditer(code)}
    opened: list[bool] = []
    deepest = 0
    for place, character in enumerate(code):
        if character == "(":
            opened.append(place in starts)
            deepest = max(deepest, sum(opened))
        elif character == ")":
            opened.pop()
    return deepest
