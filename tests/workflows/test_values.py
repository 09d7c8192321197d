import enum
import inspect
import sys
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Annotated, Any, Literal, NotRequired, TypedDict
from uuid import UUID

import pytest
from pydantic import BaseModel, ConfigDict, Field, computed_field

from sayso.workflows.base.errors import InvalidWorkflow
from sayso.workflows.base.values import MAX_BYTES, NotJson, TooLarge, WrongType, check_limits, from_json, same, to_json


class Size(enum.IntEnum):
    SMALL = 1


@dataclass
class Line:
    price: Decimal
    size: Size
    box: tuple[int, int]


class Order(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")
    due: date
    sender: str = Field(alias="from")
    lines: list[Line]

    @computed_field
    @property
    def count(self) -> int:
        return len(self.lines)


class Inner(TypedDict, total=False):
    due: date


class Outer(TypedDict):
    inner: list[Inner] | None
    note: NotRequired[Annotated[str, Field(max_length=3)]]


def nested(depth):
    value = 0
    for _ in range(depth):
        value = [value]
    return value


def test_a_model_survives_the_trip_through_json():
    order = Order(due=date(2030, 1, 31), lines=[Line(Decimal("1.10"), Size.SMALL, (1, 2))], **{"from": "shop"})
    stored = to_json(order)
    assert stored == {"due": "2030-01-31", "sender": "shop", "lines": [{"price": "1.10", "size": 1, "box": [1, 2]}]}
    assert from_json(stored, Order) == order


def test_common_values_become_plain_data():
    stored = to_json((datetime(2030, 1, 1, tzinfo=UTC), UUID(int=0), Line(Decimal(2), Size.SMALL, (1, 2))))
    assert stored == ["2030-01-01T00:00:00Z", str(UUID(int=0)), {"price": "2", "size": 1, "box": [1, 2]}]
    assert type(stored[2]["size"]) is int


@pytest.mark.parametrize("value", [False, 0, "", None, "42", 10**30, 1.0])
def test_json_arrives_unchanged(value):
    for result in (to_json(value), from_json(value, Any), from_json(value, inspect.Parameter.empty)):
        assert (result, type(result)) == (value, type(value))


@pytest.mark.parametrize(
    ("value", "what"),
    [
        ({1}, "a set"),
        (b"x", "bytes"),
        (float("nan"), "nan"),
        (Decimal("Infinity"), "Infinity"),
        ({1: 2}, "key 1"),
        (object(), "type is object"),
        pytest.param(10**5000, "thousands of digits", id="huge"),
    ],
)
def test_what_is_not_json_is_refused_with_its_place(value, what):
    with pytest.raises(NotJson, match=rf"at lines\[1\]\.x .*{what}"):
        to_json({"lines": [0, {"x": value}]})


def test_a_cycle_is_refused_but_a_shared_value_is_not():
    shared = []
    assert to_json([shared, shared]) == [[], []]
    shared.append({"again": shared})
    with pytest.raises(NotJson, match="contains itself"):
        to_json(shared)


def test_limits_are_exact():
    check_limits(nested(20), "The answer")
    check_limits("é" * (MAX_BYTES // 2 - 1), "The answer")
    with pytest.raises(TooLarge, match=r"The answer .* 20 levels"):
        check_limits(nested(21), "The answer")
    with pytest.raises(TooLarge, match="256 KB"):
        check_limits("é" * (MAX_BYTES // 2), "The answer")


def test_absurd_values_are_refused_without_being_walked():
    with pytest.raises(TooLarge):
        check_limits(nested(50_000), "The payload")
    with pytest.raises(NotJson, match="nested"):
        to_json(nested(50_000))
    vast = [0]
    for _ in range(15):
        vast = [vast] * 100
    with pytest.raises(TooLarge):
        check_limits(vast, "The payload")


def test_typing_typed_dicts_work_at_any_depth():
    assert from_json({"inner": [{"due": "2030-01-31"}, {}]}, Outer) == {"inner": [{"due": date(2030, 1, 31)}, {}]}
    with pytest.raises(WrongType, match="Outer at note"):
        from_json({"inner": None, "note": "too long"}, Outer)


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="Pydantic takes typing.TypedDict from 3.12 on")
def test_a_typed_dict_that_cannot_be_swapped_names_the_remedy():
    @dataclass
    class Holder:
        inner: Inner

    with pytest.raises(InvalidWorkflow, match="typing_extensions"):
        from_json({"inner": {}}, Holder)


def test_a_type_that_json_cannot_become_is_named():
    class Connection: ...

    with pytest.raises(InvalidWorkflow, match="Connection"):
        from_json({}, Connection)


def test_an_unhashable_annotation_works():
    assert from_json("a", Annotated[Literal["a"], []]) == "a"


def test_true_is_not_one():
    assert same({"a": [1, None], "b": 2}, {"b": 2.0, "a": [1, None]})
    assert not any(same(a, b) for a, b in [([True], [1]), ({"a": 0}, {"a": False}), ([], [None]), ({}, {"a": None})])
