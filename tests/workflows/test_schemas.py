import enum
import socket
import sys
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal, TypedDict

import pytest
from pydantic import BaseModel, Field, create_model, field_validator, model_validator

from sayso.workflows.base.errors import InvalidWorkflow
from sayso.workflows.base.schemas import describe, instance, is_confirmation, problems, python_types


class AsModel(BaseModel):
    approved: bool


class AsDict(TypedDict):
    approved: bool


@dataclass
class AsData:
    approved: bool


class Speed(enum.Enum):
    FAST = "fast"
    SLOW = "slow"


class Line(BaseModel):
    count: int = Field(le=5)
    code: int | list[str] = 0


class Order(BaseModel):
    lines: list[Line]
    first: Line | None = None


CRATES = """
from pydantic import BaseModel, Field, field_validator

class Crates(BaseModel):
    bottles: int

    @field_validator("bottles")
    @classmethod
    def whole_crates(cls, bottles):
        if bottles % 12:
            raise ValueError("order by the dozen")
        return bottles
"""


def faults(answer, response_schema):
    return [str(problem) for problem in problems(answer, *describe(response_schema))]


@pytest.fixture
def deploy(tmp_path, monkeypatch):
    """Puts a module in place as a new process would find it."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def deploy(source):
        (tmp_path / "deployed_crates.py").write_text(source)
        sys.modules.pop("deployed_crates", None)
        monkeypatch.setattr(python_types, "_remembered", {})

    yield deploy
    sys.modules.pop("deployed_crates", None)


@pytest.mark.parametrize("schema", [AsModel, AsDict, AsData, AsModel.model_json_schema()])
def test_yes_is_no_boolean(schema):
    assert faults({"approved": "yes"}, schema) == ["approved: Must be true or false"]
    assert faults({}, schema) == ["approved: This is required"]
    assert faults({"approved": False}, schema) == []
    expected = {"approved": False} if isinstance(schema, dict) else schema(approved=False)
    assert instance({"approved": False}, schema) == expected
    assert is_confirmation(describe(schema)[0])


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        (int, 1, "1"),
        (int, 1, True),
        (bool, True, 1),
        (list[str], ["a"], [1]),
        (Literal["a", "b"], "a", "c"),
        (Literal[1, 2], 1, True),
        (Literal[True], True, 1),
        (Annotated[int, Field(le=5)], 5, 6),
        (date, "2030-01-31", "2030-02-31"),
        (date, "2030-01-31", "0"),
        (Speed, "fast", "FAST"),
    ],
)
def test_plain_types_are_strict_with_or_without_the_type(schema, good, bad):
    for asked in (schema, describe(schema)[0]):
        assert not faults(good, asked)
        assert faults(bad, asked)


@pytest.mark.parametrize("schema", [Order, Order.model_json_schema()])
def test_a_problem_leads_to_its_field(schema):
    answer = {"lines": [{"count": 1, "code": None}, {"count": 9}], "first": {}}
    found = {problem.path: problem for problem in problems(answer, *describe(schema))}
    assert found.keys() == {("lines", 0, "code"), ("lines", 1, "count"), ("first", "count")}
    assert str(found["lines", 1, "count"]) == "lines[1].count: Must be less than or equal to 5"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (CRATES, ["bottles: order by the dozen"]),
        (
            CRATES.replace("bottles: int", "bottles: int = Field(description='How many?')"),
            ["bottles: order by the dozen"],
        ),
        (CRATES.replace("bottles: int", "bottles: int\n    note: str"), []),
        (CRATES.replace("class Crates", "class Other") + "\nCrates = Other", []),
        ("", []),
        ("raise SystemExit", []),
    ],
    ids=["same", "reworded", "other fields", "other class", "gone", "broken"],
)
def test_after_a_restart_the_type_decides_only_if_it_is_still_the_same(deploy, source, expected):
    deploy(CRATES)
    stored = describe(__import__("deployed_crates").Crates)
    deploy(source)
    assert [str(problem) for problem in problems({"bottles": 13}, *stored)] == expected
    assert [problem.path for problem in problems({"bottles": "12"}, *stored)] == [("bottles",)]


def test_two_classes_of_one_name_keep_their_own_rules():
    small, large = (describe(create_model("Refund", amount=(int, Field(le=most)))) for most in (10, 100))
    assert problems({"amount": 50}, *small)
    assert not problems({"amount": 50}, *large)


def test_a_pattern_that_only_pydantic_knows_still_works():
    named = create_model("Named", name=(str, Field(pattern=r"^\p{L}+$")), speed=(Speed, ...))
    assert faults({"name": "Zoë", "speed": "fast"}, named) == []
    assert faults({"name": "Zoë", "speed": 1}, named) == ["speed: Must be 'fast' or 'slow'"]


def test_a_validator_that_crashes_refuses_the_answer():
    class Fragile(BaseModel):
        code: str

        @field_validator("code")
        @classmethod
        def known(cls, code):
            return {}[code]

    assert faults({"code": "x"}, Fragile) == ["The answer could not be checked (KeyError: 'x')"]


def test_a_before_validator_does_not_make_json_unacceptable():
    class Trip(BaseModel):
        day: date
        speed: Speed
        seats: Annotated[int, Field(le=4)]

        @model_validator(mode="before")
        @classmethod
        def tidy(cls, given):
            return given

    trip = {"day": "2030-01-31", "speed": "fast", "seats": 2}
    assert faults(trip, Trip) == []
    assert faults(trip | {"seats": 5}, Trip) == ["seats: Must be less than or equal to 4"]
    assert "seats: Must be a whole number" in faults(trip | {"seats": "2"}, Trip)


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("email", "dana@example.com", "dana@"),
        ("date-time", "2030-01-31T09:30:00Z", "2030-01-31"),
        ("time", "09:30:00", "25:00"),
        ("uri", "https://example.com", "example"),
        ("uuid", "00000000-0000-0000-0000-000000000000", "0"),
    ],
)
def test_formats_are_checked(name, good, bad):
    assert not faults(good, {"type": "string", "format": name})
    assert faults(bad, {"type": "string", "format": name})


@pytest.mark.parametrize(
    ("schema", "reason"),
    [
        ({"type": "text"}, "not a valid JSON Schema at type"),
        ({"pattern": "("}, "not a valid JSON Schema at pattern"),
        ({"$schema": "http://json-schema.org/draft-03/schema#"}, "draft 4 or later"),
        ({"$schema": 7}, "not a valid JSON Schema"),
        ({"enum": {1, 2}}, "a set"),
        ({"$ref": "#/$defs/gone"}, "#/\\$defs/gone"),
        ({"$ref": "#/title", "title": "x"}, "not a valid JSON Schema"),
        ({"anyOf": [{"$ref": "#"}]}, "back to itself"),
        ({"$ref": "#/parts/a", "parts": {"a": {"type": "text"}}}, "not a valid JSON Schema"),
        ({"$ref": "#/parts/a", "parts": {"a": {"$ref": "other.json"}}}, "other.json"),
        ("boolean", "boolean"),
        (42, "42"),
        (socket.socket, "socket"),
    ],
)
def test_a_bad_schema_is_refused_with_its_reason(schema, reason):
    with pytest.raises(InvalidWorkflow, match=reason):
        describe(schema)


def test_a_remote_reference_is_never_fetched():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        schema = {"properties": {"a": {"$ref": f"http://127.0.0.1:{server.getsockname()[1]}/a.json"}}}
        with pytest.raises(InvalidWorkflow, match="nothing is ever fetched"):
            describe(schema)
        assert problems({"a": 1}, schema, None)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_recursive_schema_and_a_field_named_ref_are_fine():
    schema = {"type": "object", "properties": {"$ref": {"type": "string"}, "next": {"$ref": "#"}}}
    assert faults({"next": {"$ref": 1}}, schema) == ["next.$ref: Must be text"]


def test_only_a_real_yes_or_no_is_a_confirmation():
    assert is_confirmation(describe(bool)[0])
    optional, text = create_model("A", approved=(bool, False)), create_model("B", approved=(str, ...))
    assert not any(is_confirmation(describe(other)[0]) for other in (optional, text, bool | None, Literal[True], str))
