"""A small language for describing JSON. A check yields each problem, ending in its JSON pointer."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from sayso.sandbox.slack.reading import Json, units

Check = Callable[[Any, str], Iterator[str]]
Rule = Callable[[Json], str | None]


def problem(what: str, at: str) -> str:
    return f"{what} [json-pointer:{at}]"


def holds(test: Callable[[Any], object], expected: str) -> Check:
    def check(value: Any, at: str) -> Iterator[str]:
        if not test(value):
            yield problem(f"must be {expected}", at)

    return check


def string(most: int | None = None, *, least: int = 1) -> Check:
    def check(value: Any, at: str) -> Iterator[str]:
        if not isinstance(value, str):
            yield problem("must be a string", at)
        elif len(value) < least:
            yield problem("must not be empty", at)
        elif most is not None and units(value) > most:
            yield problem(f"must be at most {most} characters, not {units(value)}", at)

    return check


def pattern(regex: str, expected: str) -> Check:
    return holds(lambda value: isinstance(value, str) and re.fullmatch(regex, value), expected)


def integer(least: int, most: int) -> Check:
    return holds(lambda value: type(value) is int and least <= value <= most, f"an integer from {least} to {most}")


def one_of(*allowed: str) -> Check:
    return holds(lambda value: value in allowed, " or ".join(allowed))


boolean = holds(lambda value: isinstance(value, bool), "true or false")


def array(item: Check, most: int | None = None, *, least: int = 1, unique: str | None = None) -> Check:
    def check(value: Any, at: str) -> Iterator[str]:
        if not isinstance(value, list):
            yield problem("must be an array", at)
            return
        if len(value) < least:
            yield problem("must not be empty", at)
        if most is not None and len(value) > most:
            yield problem(f"must have at most {most} items, not {len(value)}", at)
        seen = set()
        for index, entry in enumerate(value):
            yield from item(entry, f"{at}/{index}")
            if isinstance(entry, dict) and isinstance(key := entry.get(unique), str):
                if key in seen:
                    yield problem(f"{unique} {key!r} is used twice", f"{at}/{index}/{unique}")
                seen.add(key)

    return check


def record(required: dict[str, Check], optional: dict[str, Check] | None = None, *rules: Rule) -> Check:
    """An object with these keys and no others. Its rules run only once each key is sound."""
    known = required | (optional or {})

    def check(value: Any, at: str) -> Iterator[str]:
        if not isinstance(value, dict):
            yield problem("must be an object", at)
            return
        found = [problem(f"missing required field: {key}", at) for key in required if key not in value]
        for key, entry in value.items():
            if key in known:
                found.extend(known[key](entry, f"{at}/{key}"))
            else:
                found.append(problem(f"invalid additional property: {key}", at))
        yield from found or (problem(broken, at) for rule in rules if (broken := rule(value)))

    return check


def tagged(kinds: dict[str, Check]) -> Check:
    """An object whose `type` picks the check for the rest of it."""

    def check(value: Any, at: str) -> Iterator[str]:
        kind = value.get("type") if isinstance(value, dict) else None
        if isinstance(kind, str) and kind in kinds:
            yield from kinds[kind]({key: entry for key, entry in value.items() if key != "type"}, at)
        else:
            yield problem(f"type must be {' or '.join(kinds)}, not {kind!r}", at)

    return check
