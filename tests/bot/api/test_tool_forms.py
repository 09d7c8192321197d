"""The Edit form of a call that brings its tool's own schema, as MCP servers write them."""

from sayso.sandbox import ANA

TEXT = {"type": "string"}
PYDANTIC = {
    "type": "object",
    "title": "logArguments",
    "$defs": {
        "Author": {"type": "object", "properties": {"name": TEXT, "email": TEXT}, "required": ["name"]},
        "Order": {"type": "string", "enum": ["new", "old"]},
    },
    "properties": {
        "repo": TEXT,
        "files": {"type": "array", "items": TEXT},
        "count": {"type": "integer", "default": 10},
        "since": {"anyOf": [TEXT, {"type": "null"}], "default": None},
        "author": {"anyOf": [{"$ref": "#/$defs/Author"}, {"type": "null"}], "default": None},
        "order": {"$ref": "#/$defs/Order", "default": "new"},
    },
    "required": ["repo", "files"],
}
ZOD = {
    "$schema": "http://json-schema.org/draft-07/schema#",
    "type": "object",
    "properties": {
        "source": {**TEXT, "readOnly": True},
        "target": {"$ref": "#/properties/source", "readOnly": False},
        "branch": TEXT,
        "force": {"type": "boolean"},
        "depth": {"type": ["number", "null"]},
    },
    "required": ["source", "target"],
    "additionalProperties": {},
    "anyOf": [{"required": ["target"]}, {"required": ["branch"]}],
}
LOG = {"repo": "shop", "files": ["a.py"]}


async def edited(office, billing, schema, args, values, server="git"):
    """The form's labels, and the answer."""
    call = {"tool": "log", "args": args, "server": server, "decisions": ["approve", "edit"]}
    id = await billing.ask(None, response_schema=schema, **call)
    await office.slack.click(ANA, await office.card(id), "Edit")
    form = await office.slack.modal(ANA)
    labels = list(form.fields)
    assert not (await office.slack.submit(ANA, form, values)).errors
    return labels, (await billing.outcome(id))[1]


async def test_what_the_call_left_out_is_offered_and_stays_out_unless_it_is_filled_in(office, program):
    billing = await program()
    labels, answer = await edited(office, billing, PYDANTIC, LOG, {})
    assert (labels, answer) == (["Repo", "Files", "Count", "Since", "Name", "Email", "Order"], {"type": "approve"})
    assert (await edited(office, billing, PYDANTIC, LOG, {"Files": '["b.py"]'}))[1]["args"] == LOG | {"files": ["b.py"]}
    _, answer = await edited(office, billing, PYDANTIC, LOG, {"Count": "3", "Name": "Ana", "Order": "old"})
    assert answer["args"] == LOG | {"count": 3, "author": {"name": "Ana"}, "order": "old"}
    await office.until(lambda: "count: left out" in office.slack.messages()[-1].text)


async def test_an_optional_argument_can_be_emptied(office, program):
    billing = await program()
    args = {"source": "a", "target": "b", "branch": "main", "depth": 2}
    labels, answer = await edited(office, billing, ZOD, args, {"Branch": "", "Depth": "", "Force": "Yes"})
    assert labels == ["Target", "Branch", "Depth", "Force"]
    assert answer["args"] == {"source": "a", "target": "b", "depth": None, "force": True}


async def test_a_schema_that_is_not_a_servers_adds_no_argument(office, program):
    assert (await edited(office, await program(), PYDANTIC, LOG, {}, server=None))[0] == ["Repo", "Files"]


async def test_a_tool_may_have_no_schema_or_no_arguments(office, program):
    billing = await program()
    for schema in (None, {}, {"type": "object"}):
        assert (await edited(office, billing, schema, LOG, {"Repo": "web"}))[1]["args"] == LOG | {"repo": "web"}
    assert (await edited(office, billing, {"properties": {"branch": TEXT}}, {}, {"Branch": "x"}))[1]["args"] == {
        "branch": "x"
    }
    await billing.ask(tool="ping", server="staging", decisions=["approve", "edit"], response_schema={"properties": {}})
    card = await office.card("ping")
    assert card.buttons == ["Approve"] and "Server: staging" in card.text


async def test_a_schema_too_large_for_a_modal_is_edited_as_json(office, program):
    schema = {"properties": {f"option{n}": TEXT for n in range(120)}}
    _, answer = await edited(office, await program(), schema, {"option1": "a"}, {"Answer": '{"option2": "b"}'})
    assert answer["args"] == {"option2": "b"}
