import enum
import json
from datetime import date, datetime, time
from decimal import Decimal
from typing import Annotated, Literal

import pytest
from block_kit import assert_valid
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, Field, SecretStr, create_model, model_validator

from sayso.bot.slack.blocks import divider, modal
from sayso.bot.slack.forms import Form
from sayso.bot.slack.forms.dialogs import WHOLE
from sayso.workflows.base.schemas import Problem, describe, instance, problems
from sayso.workflows.base.values import same

Email = Annotated[str, Field(json_schema_extra={"format": "email"})]
Colours = list[Literal["red", "green", "blue"]]
MANY = tuple(f"c{number}" for number in range(101))


class Speed(enum.Enum):
    FAST = "fast"
    SLOW = "slow"


class Address(BaseModel):
    city: str
    country: str = "DE"


class Tree(BaseModel):
    name: str
    branch: "Tree | None" = None


class Trip(BaseModel):
    home: Address
    away: Address | None = None
    nights: int = Field(le=9)

    @model_validator(mode="after")
    def goes_somewhere(self):
        if self.home == self.away:
            raise ValueError("Choose another city")
        return self


def one_field(annotation, default=...):
    return create_model("Question", thing=(annotation, default))


def form_for(response_schema, **options):
    form = Form(describe(response_schema)[0], **options)
    assert_valid(modal("Answer", [divider(), *form.blocks]))
    return form


def inputs(form):
    found = [block for block in form.blocks if block["type"] == "input"]
    assert len({block["label"]["text"] for block in found}) == len(found)
    return {block["label"]["text"]: block for block in found}


def state(element, typed):
    """What Slack submits: what was typed or picked by its label, or with `...` what was prefilled."""
    options = {option["text"]["text"]: option for option in element.get("options", ())}
    match element["type"]:
        case "radio_buttons" | "static_select":
            return {"selected_option": element.get("initial_option") if typed is ... else options.get(typed)}
        case "checkboxes" | "multi_static_select":
            picked = element.get("initial_options", []) if typed is ... else [options[label] for label in typed or ()]
            return {"selected_options": picked}
        case "datepicker" | "timepicker" | "datetimepicker":
            what = element["type"].removesuffix("picker").replace("datetime", "date_time")
            return {f"selected_{what}": element.get(f"initial_{what}") if typed is ... else typed}
    return {"value": element.get("initial_value", "").strip() or None if typed is ... else typed}


def submit(form, typed=None):
    typed, values = typed or {}, {}
    assert typed.keys() <= inputs(form).keys()
    for label, block in inputs(form).items():
        entered = state(block["element"], typed.get(label, ...))
        assert block.get("optional") or all(entered.values()), f"Slack would insist on {label}"
        values[block["block_id"]] = {block["element"]["action_id"]: entered}
    return form.read(values)


@pytest.mark.parametrize(
    ("annotation", "kind", "typed", "value"),
    [
        (str, "plain_text_input", "42", "42"),
        (int, "number_input", "12345678901234567890123", 12345678901234567890123),
        (int, "number_input", "0", 0),
        (int, "number_input", "12.0", 12),
        (float, "number_input", "-.5", -0.5),
        (Decimal, "number_input", "19.99", Decimal("19.99")),
        (Decimal, "number_input", "0.12345678901234567890", Decimal("0.12345678901234567890")),
        (bool, "radio_buttons", "No", False),
        (Literal[True], "radio_buttons", "Yes", True),
        (Speed, "radio_buttons", "slow", Speed.SLOW),
        (Speed | None, "static_select", None, None),
        (Literal[1, 2, 3, 4, 5, 6], "static_select", "6", 6),
        (Colours, "checkboxes", ["blue", "red"], ["red", "blue"]),
        (Colours, "checkboxes", [], []),
        (list[Literal[MANY[:12]]], "multi_static_select", ["c11", "c2"], ["c2", "c11"]),
        (date, "datepicker", "2030-01-31", date(2030, 1, 31)),
        (time, "timepicker", "09:30", time(9, 30)),
        (datetime, "datetimepicker", 1_800_000_000, datetime.fromisoformat("2027-01-15T08:00:00Z")),
        (Email, "email_text_input", "dana@example.com", "dana@example.com"),
        (list[int], "plain_text_input", "[1, 2]", [1, 2]),
        (dict[str, int], "plain_text_input", "{\u201ca\u201d: 1}", {"a": 1}),
        (Literal[MANY], "plain_text_input", '"c7"', "c7"),
        (Literal[MANY], "plain_text_input", "c7", "c7"),
        (Literal["x" * 76, "y"], "plain_text_input", "x" * 76, "x" * 76),
        (Literal[1, "1"], "plain_text_input", '"1"', "1"),
    ],
)
def test_each_type_gets_its_input_and_gives_a_valid_answer(annotation, kind, typed, value):
    alone = "Speed" if annotation in (Speed, Speed | None) else "Answer"
    for asked, label in ((one_field(annotation), "Thing"), (annotation, alone)):
        form = form_for(asked)
        assert inputs(form)[label]["element"]["type"] == kind
        answer, errors = submit(form, {label: typed})
        assert (errors, problems(answer, *describe(asked))) == ({}, [])
        result = instance(answer, asked)
        assert getattr(result, "thing", result) == value


def test_titles_descriptions_bounds_and_defaults_are_shown():
    class Budget(BaseModel):
        amount: int = Field(5, gt=0, le=100, title="Euros", description="Before tax")
        unit_name: str = Field(max_length=10)
        story: str = Field(max_length=9000)
        kind: Literal["budget"]

    form = form_for(Budget)
    euros, unit, story = inputs(form).values()
    assert list(inputs(form)) == ["Euros", "Unit Name", "Story"]
    assert [euros["element"][key] for key in ("initial_value", "min_value", "max_value")] == ["5", "1", "100"]
    assert euros["hint"]["text"] == "Before tax\nDefault: 5"
    assert [(one["element"]["multiline"], one["element"]["max_length"]) for one in (unit, story)] == [
        (False, 10),
        (True, 3000),
    ]
    answer = {"amount": 5, "unit_name": "a", "story": "b", "kind": "budget"}
    assert submit(form, {"Unit Name": "a", "Story": "b"}) == (answer, {})


def test_a_boolean_is_never_answered_for_the_person():
    required = form_for(one_field(bool))
    assert "initial_option" not in inputs(required)["Thing"]["element"]
    assert required.read({}) == submit(form_for(one_field(bool | None, None))) == ({}, {})


@pytest.mark.parametrize(
    ("annotation", "default", "answer"),
    [
        (str | None, None, {}),
        (int, 5, {}),
        (str | None, "hi", {"thing": None}),
        (str, "hi", {"thing": ""}),
        (Colours, ["red"], {"thing": []}),
    ],
)
def test_an_emptied_field_is_omitted_unless_that_would_undo_the_emptying(annotation, default, answer):
    assert submit(form_for(one_field(annotation, default)), {"Thing": None}) == (answer, {})


def test_an_optional_object_is_left_out_until_something_in_it_is_filled():
    form = form_for(Trip)
    typed = {"Home \u203a City": "Bonn", "Nights": "2"}
    assert submit(form, typed)[0] == {"home": {"city": "Bonn", "country": "DE"}, "nights": 2}
    answer, _ = submit(form, typed | {"Away \u203a Country": "FR"})
    away_city = inputs(form)["Away \u203a City"]["block_id"]
    assert form.errors(problems(answer, *describe(Trip))) == {away_city: "This is required"}


def test_each_problem_goes_under_its_own_input_and_one_across_fields_under_none():
    form = form_for(Trip)
    ids = [block["block_id"] for block in inputs(form).values()]
    found = [Problem(("nights",), "Too many"), Problem((), "Choose another city"), Problem(("away",), "Too far")]
    assert form.errors(found) == {ids[4]: "Too many", WHOLE: "Choose another city; away: Too far"}


def test_a_recursive_schema_ends_in_a_json_field():
    form = form_for(Tree)
    answer, _ = submit(form, {"Name": "oak", "Branch": '{"name": 1}'})
    branch = inputs(form)["Branch"]
    assert '"name": "text"' in branch["hint"]["text"]
    assert form.errors(problems(answer, *describe(Tree))) == {branch["block_id"]: "name: Must be text"}


@pytest.mark.parametrize(
    ("annotation", "typed", "reason"),
    [
        (list[int], "[1,", "line 1, column 4"),
        (list[float], "[NaN]", "nan"),
        (list[float], "[1e999]", "inf"),
        pytest.param(list[int], "[" * 3000, "too deeply", id="deep"),
        (dict[str, int], '{"a": 1, "a": 2}', "twice"),
        (int, "1.5", "whole number"),
        (float, "1,500", "without commas"),
        (float, "nan", "a number"),
    ],
)
def test_what_cannot_be_parsed_is_flagged_and_kept_for_the_log(annotation, typed, reason):
    form = form_for(one_field(annotation))
    answer, errors = submit(form, {"Thing": typed})
    assert answer == {"thing": typed}
    assert reason in errors[inputs(form)["Thing"]["block_id"]]


@pytest.mark.parametrize("count", [80, 81, 1000])
def test_too_many_fields_become_one_json_field(count):
    schema = {"properties": {f"f{number}": {"type": "integer"} for number in range(count)}}
    form = form_for(schema, initial={"f1": 1, "approved": True}, omit=["approved"])
    assert len(form.blocks) == (count if count <= 80 else 1)
    assert submit(form) == ({"f1": 1}, {})


def test_a_schema_that_multiplies_itself_is_not_expanded():
    levels = {
        f"d{level}": {"properties": {f"p{n}": {"$ref": f"#/$defs/d{level + 1}"} for n in range(30)}}
        for level in range(8)
    }
    assert len(form_for({"$ref": "#/$defs/d0", "$defs": levels | {"d8": {"const": 1}}}).blocks) == 1


def test_a_json_field_with_omitted_properties_always_gives_an_object():
    schema = {"properties": {"approved": {"type": "boolean"}}, "additionalProperties": {"type": "string"}}
    form = form_for(schema, omit=("approved",))
    assert submit(form) == ({}, {})
    assert submit(form, {"Answer": '{"approved": true, "a": "b"}'}) == ({"a": "b"}, {})
    assert submit(form, {"Answer": "[]"}) == ("[]", {"field.0": "Enter a JSON object, in curly brackets"})


def test_omitted_properties_have_no_input():
    verdict = create_model("Verdict", approved=(bool, ...), note=(str, ""))
    assert submit(form_for(verdict, omit=("approved",)), {"Note": "fine"}) == ({"note": "fine"}, {})
    bare = form_for(verdict, omit=("approved", "note"))
    assert (bare.blocks, bare.read({}), bare.errors([Problem((), "No")])) == ([], ({}, {}), {})


@pytest.mark.parametrize(
    ("annotation", "secret"),
    [(SecretStr, "hunter2"), (SecretStr | None, "hunter2"), (list[one_field(SecretStr)], [{"thing": "hunter2"}])],
)
def test_a_secret_is_kept_but_never_shown(annotation, secret):
    form = form_for(one_field(annotation), initial={"thing": secret})
    assert "hunter2" not in json.dumps(form.blocks)
    assert submit(form) == ({"thing": secret}, {})


def test_a_secret_default_is_not_shown():
    assert "hunter2" not in json.dumps(form_for({"type": "string", "writeOnly": True, "default": "hunter2"}).blocks)


def test_hidden_characters_in_a_prefill_are_shown():
    form = form_for(one_field(Email), initial={"thing": "a\u202e\U000e0041\x7f@example.com"})
    assert inputs(form)["Thing"]["element"]["initial_value"] == r'"a\u202e\udb40\udc41\u007f@example.com"'


def test_a_long_prefill_is_edited_in_parts_and_a_huge_one_is_kept_unseen():
    form = form_for(one_field(str), initial={"thing": "a" * 2000 + "\n" + "b" * 2000})
    assert submit(form, {"Thing (part 2 of 2)": "c"}) == ({"thing": "a" * 2000 + "\nc"}, {})
    huge = form_for(one_field(str), initial={"thing": "a" * 40_000})
    assert "too long to show" in inputs(huge)["Thing"]["hint"]["text"]
    assert submit(huge) == ({"thing": "a" * 40_000}, {})


def test_an_edit_changes_only_what_was_touched():
    initial = {"home": {"city": " Bonn "}, "away": {"city": "Nice"}, "nights": 2, "unlisted": [1]}
    answer, _ = submit(
        form_for(Trip, initial=initial), {"Nights": "3", "Away \u203a City": None, "Away \u203a Country": None}
    )
    assert answer == {"home": {"city": " Bonn "}, "nights": 3, "unlisted": [1]}


TEXTS = st.text(max_size=8) | st.sampled_from(["", " a ", "a\r\nb", "🙂" * 1600, "word " * 700])
NUMBERS = st.integers() | st.floats(allow_nan=False, allow_infinity=False)
ANYTHING = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXTS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("abc"), inner, max_size=2),
    max_leaves=3,
)
LEAVES = [
    ({"type": "string", "maxLength": 5}, TEXTS),
    ({"type": "string", "format": "password"}, TEXTS),
    ({"type": "string", "format": "email"}, TEXTS | st.just("a@example.com")),
    ({"type": "string", "format": "uri"}, TEXTS | st.just("https://example.com")),
    ({"type": "string", "format": "date"}, st.dates().map(str)),
    ({"type": "string", "format": "time"}, st.times().map(str) | st.just("09:30:00")),
    ({"type": "string", "format": "date-time"}, st.datetimes().map(str) | st.just("2030-01-31T09:30:00+01:00")),
    ({"type": "integer", "minimum": 0, "exclusiveMaximum": 50.5}, NUMBERS),
    ({"type": ["number", "null"]}, NUMBERS),
    ({"anyOf": [{"type": "number"}, {"type": "string"}]}, st.decimals(places=2).map(str)),
    ({"type": "boolean"}, st.booleans()),
    ({"enum": ["a", "", 0, None]}, st.sampled_from(["a", "", 0])),
    ({"const": "a"}, st.just("a")),
    ({"type": "array", "items": {"enum": [1, 2, 3]}}, st.lists(st.integers(1, 3))),
    ({}, ANYTHING),
]


@st.composite
def schemas_with_values(draw, depth=0):
    """A schema, and a value that mostly fits it."""
    if depth == 0 or (depth < 3 and draw(st.integers(0, 3)) == 0):
        members = {key: draw(schemas_with_values(depth + 1)) for key in draw(st.permutations("abc"))}
        value = {key: item for key, (_, item) in members.items() if draw(st.integers(0, 3))}
        schema = {"type": "object", "properties": {key: node for key, (node, _) in members.items()}}
        schema["required"] = [key for key in value if draw(st.booleans())]
        values = st.just(value)
    else:
        schema, values = draw(st.sampled_from(LEAVES))
    if depth and draw(st.booleans()):
        schema = {"anyOf": [schema, {"type": "null"}]}
    if depth and draw(st.booleans()):
        schema = schema | {"default": draw(values)}
    # A form completes an object that lacks a required null or list, so no misfit is an object.
    misfits = ANYTHING.filter(lambda value: not isinstance(value, dict))
    return schema, draw(misfits if depth and draw(st.integers(0, 5)) == 5 else values)


@settings(derandomize=True, database=None, deadline=None, max_examples=120)
@given(schemas_with_values())
def test_an_untouched_form_gives_back_exactly_its_initial_value(case):
    schema, initial = case
    form = Form(schema, initial=initial)
    assert_valid(modal("Answer", [divider(), *form.blocks]))
    assert Form(schema, initial=initial).blocks == form.blocks
    values = {
        block["block_id"]: {"value": state(block["element"], ...)} for block in form.blocks if block["type"] == "input"
    }
    for submitted in (values, {}):
        answer, errors = form.read(submitted)
        assert not errors
        assert same(answer, initial)
