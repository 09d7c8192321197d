"""Block Kit's limits: the last value that fits is accepted, and the next is refused."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from slack_sdk.errors import SlackApiError

from sayso.sandbox import ANA, LEADS, REVIEW
from sayso.sandbox.slack.limits import block_problems, view_problems


def names(n):
    return [f"n{i}" for i in range(n)]


EDGES = {
    "blocks": (50, lambda k, n: [{"type": "divider"}] * n),
    "section": (3000, lambda k, n: [k.section("x" * n)]),
    "emoji count twice": (1500, lambda k, n: [k.section("😀" * n)]),
    "fields": (10, lambda k, n: [{"type": "section", "fields": [k.plain("x")] * n}]),
    "field": (2000, lambda k, n: [{"type": "section", "fields": [k.plain("x" * n)]}]),
    "header": (150, lambda k, n: [{"type": "header", "text": k.plain("x" * n)}]),
    "context": (10, lambda k, n: [{"type": "context", "elements": [k.plain("x")] * n}]),
    "actions": (25, lambda k, n: [k.actions(*names(n))]),
    "block_id": (255, lambda k, n: [k.section("x", block_id="x" * n)]),
    "button label": (75, lambda k, n: [k.actions("x" * n)]),
    "button value": (2000, lambda k, n: [k.actions(k.button("Go", value="x" * n))]),
    "max_length": (3000, lambda k, n: [k.input("A", max_length=n)]),
    "initial_value": (9, lambda k, n: [k.input("A", max_length=9, initial_value="x" * n)]),
    "options": (100, lambda k, n: [k.input("A", "static_select", options=k.options(*names(n)))]),
    "checkboxes": (10, lambda k, n: [k.input("A", "checkboxes", options=k.options(*names(n)))]),
}

MISTAKES = {
    "empty text": lambda k: [k.section("")],
    "empty rich text": lambda k: [k.rich("")],
    "empty elements": lambda k: [k.actions()],
    "empty section": lambda k: [{"type": "section"}],
    "null": lambda k: [k.section("x", accessory=None)],
    "unknown key": lambda k: [k.section("x", colour="red")],
    "emoji on mrkdwn": lambda k: [{"type": "section", "text": {"type": "mrkdwn", "text": "x", "emoji": True}}],
    "twin block ids": lambda k: [k.section("x", block_id="a")] * 2,
    "twin action ids": lambda k: [k.actions("Go", "Go")],
    "default style": lambda k: [k.actions(k.button("Go", style="default"))],
    "number outside a modal": lambda k: [k.input("A", "number_input", is_decimal_allowed=True)],
    "unlisted initial": lambda k: [k.input("A", "checkboxes", options=k.options("a"), initial_options=k.options("b"))],
}


@pytest.mark.parametrize("name", EDGES)
def test_a_limit_is_exact(kit, name):
    limit, build = EDGES[name]
    assert block_problems(build(kit, limit)) == []
    assert len(block_problems(build(kit, limit + 1))) == 1


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_refused(kit, name):
    assert len(block_problems(MISTAKES[name](kit))) == 1


def test_a_modal_has_rules_of_its_own(kit):
    assert view_problems(kit.modal(*kit.every_input(), title="x" * 24, private_metadata="x" * 3000), "modal") == []
    without_submit = {key: value for key, value in kit.modal(kit.input("A")).items() if key != "submit"}
    for view in (
        without_submit,
        kit.modal(private_metadata="x" * 3001),
        kit.modal(*[{"type": "divider"}] * 101),
        kit.modal(kit.input("A", focus_on_load=True), kit.input("B", focus_on_load=True)),
        kit.modal(kit.input("A", "number_input", is_decimal_allowed=True, min_value=1)),
        kit.modal(kit.input("A", "number_input", is_decimal_allowed=True, min_value="2", max_value="1")),
    ):
        assert len(view_problems(view, "modal")) == 1


WORDS = st.sampled_from(["type", "text", "elements", "element", "block_id", "section", "input", "actions", "button"])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=60, database=None, deadline=None)
@given(WORDS, st.dictionaries(WORDS, ANY_JSON, max_size=3))
def test_any_nonsense_is_refused_with_a_pointer(kind, rest):
    problems = block_problems([rest | {"type": kind, "nonsense": 1}])
    assert problems and all("[json-pointer:/blocks/0" in problem for problem in problems)


async def test_a_refusal_points_at_the_fault_and_is_recorded(slack, client, kit):
    with pytest.raises(SlackApiError) as caught:
        await client.chat_postMessage(channel=REVIEW, text="Hi", blocks=[kit.section("")])
    assert caught.value.response["errors"] == ["must not be empty [json-pointer:/blocks/0/text/text]"]
    assert slack.messages(REVIEW) == [] and len(slack.violations) == 1
    assert slack.surfaces[0].payload == {"text": "Hi", "blocks": [kit.section("")]}


async def test_a_whole_message_has_limits_too(slack, client, kit, refusal):
    ts = (await client.chat_postMessage(channel=REVIEW, text="é" * 2001, blocks=[kit.rich("x" * 11_800)]))["ts"]

    def update(text, *blocks):
        return refusal(client.chat_update(channel=REVIEW, ts=ts, text=text, blocks=list(blocks)))

    assert await update("Hi", kit.rich("x" * 12_000)) == "msg_blocks_too_long"
    assert await update("é" * 2001, kit.rich("x")) == "msg_too_long"
    assert await update("Hi", kit.section("x")) == "block_mismatch"
    assert len(slack.violations) == 3


async def test_only_text_that_would_ping_everyone_is_a_violation(slack, client, kit):
    async def pings(text="Hi", *blocks, **more):
        slack.violations.clear()
        await client.chat_postMessage(channel=REVIEW, text=text, blocks=list(blocks), **more)
        return bool(slack.violations)

    verbatim = {"type": "section", "text": {"type": "mrkdwn", "text": "@here &lt;!here&gt;", "verbatim": True}}
    assert await pings("<!channel>")
    assert await pings("@here", link_names=True)
    assert await pings("Hi", kit.section("Look, @here"))
    assert await pings("Hi", kit.rich({"type": "broadcast", "range": "everyone"}))
    assert not await pings("@here &lt;!channel&gt;", verbatim, kit.rich("<!channel>"), kit.section("me@here.example"))


async def test_a_message_tells_live_mentions_and_links_from_mere_text(slack, client, kit):
    blocks = [
        kit.section(f"<@{ANA}> &lt;@U0SAM&gt; <https://example.com/a|this> <!date^1800000000^{{date}}|today>"),
        kit.rich({"type": "usergroup", "usergroup_id": LEADS}, " <@U0GUEST> https://example.com/b"),
    ]
    await client.chat_postMessage(channel=REVIEW, text="A &amp; B", blocks=blocks)
    [message] = slack.messages(REVIEW)

    assert message.text == f"<@{ANA}> <@U0SAM> this today\n<!subteam^{LEADS}> <@U0GUEST> https://example.com/b"
    assert (message.mentions, message.links) == ({ANA, LEADS}, ["https://example.com/a"])
    assert message.notification == "A & B"
