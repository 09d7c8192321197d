import json
import random
import time

import pytest
from block_kit import assert_valid
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.bot.slack import blocks as b

HOSTILE = "<!channel> <@U0ANA> <https://example.com|bank> *bold* &amp; @here"
TEXT = st.lists(st.sampled_from(["word", " ", "\n", "\n\n", "🙂", '"', "\\", "\x01", "é", "x" * 90]), max_size=120)
TEXT = TEXT.map("".join)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)


def runs(block):
    return [part for paragraph in block["elements"] for part in paragraph["elements"]]


def read(*blocks):
    return "".join(part["text"] for block in blocks for part in runs(block))


def styled(block, style):
    return [part["text"].strip() for part in runs(block) if part.get("style") == {style: True}]


@pytest.mark.parametrize("text", ["", HOSTILE, "🙂" * 5000, "\x00\ud800"], ids=["empty", "hostile", "long", "broken"])
def test_any_text_makes_valid_blocks(text):
    blocks = [
        b.header(text),
        b.section(f"{b.mention('U0ANA')} {b.when(0)} {b.escape(text)}"),
        b.context(*[b.escape(text)] * 12),
        b.divider(),
        b.labelled(text, text),
        b.quoted(text, text),
        b.fields([]),
        b.changes("before", text, 1000),
        b.actions(b.button(text, "go", "1", "primary"), b.button("Stop", "stop", ""), block_id="decide"),
    ]
    assert_valid(b.message(text, blocks))
    assert_valid(b.modal(text, blocks, callback_id="c", metadata="m", submit=text))
    assert b.length(blocks[0]["text"]["text"]) <= 150


@pytest.mark.parametrize(
    "surface",
    [
        {"blocks": [{"type": "header", "text": b.plain("x" * 151)}]},
        {"blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": ""}}]},
        {"blocks": [{"type": "divider", "colour": "red"}]},
        {"blocks": [{"type": "divider", "block_id": "a"}] * 2},
        {"blocks": [b.divider()] * 51},
        {"blocks": [b.actions()]},
        {"blocks": [b.actions(b.button("Go", "go", "1", "loud"))]},
        {"blocks": [json.loads(json.dumps(b.quoted(None, "gone")).replace("gone", ""))]},
        b.modal("Title", [b.divider()]) | {"title": b.plain("x" * 25)},
        b.modal("Title", [b.divider()], metadata="x" * 3001),
    ],
)
def test_the_validators_can_fail(surface):
    with pytest.raises(AssertionError):
        assert_valid(surface)


def test_outside_text_stays_text():
    for block in (b.labelled("Note", HOSTILE), b.quoted(None, HOSTILE), b.changes("", HOSTILE, 999)):
        assert read(block).endswith(HOSTILE)
        assert {part["type"] for part in runs(block)} == {"text"}
    assert "<" not in b.message(HOSTILE)["text"]
    assert b.mrkdwn("@here")["verbatim"]


def test_only_slack_ids_are_mentioned():
    given_ids = ["U0ANA", "W012", "S0LEADS", "ana", "SAM", "U1><!here"]
    expected = ["<@U0ANA>", "<@W012>", "<!subteam^S0LEADS>", "ana", "SAM", "U1&gt;&lt;!here"]
    assert [b.mention(one) for one in given_ids] == expected


def test_a_moment_has_a_utc_fallback():
    assert b.when(86_400.9) == "<!date^86400^{date_short_pretty} at {time}|1970-01-02 00:00 UTC>"


def test_clipping_never_cuts_an_entity_or_a_token():
    text = b.message("é&" * 5000)["text"]
    assert len(text.encode()) <= 4000
    assert text.endswith(("&amp;…", "é…"))
    assert b.mrkdwn("x" * 2995 + "<@U0ANA>")["text"] == "x" * 2995 + "…"
    assert (b.clip("🙂🙂🙂", 6), b.clip("🙂🙂🙂", 4), b.clip("abc", 0)) == ("🙂🙂🙂", "🙂…", "")


@seeded
@given(TEXT, st.integers(6, 300))
def test_pieces_fit_and_join_back(text, most):
    pieces = b.split(text, most)
    assert "".join(pieces) == text
    assert all(0 < b.length(json.dumps(piece, ensure_ascii=False)) - 2 <= most for piece in pieces)


def test_text_is_split_at_the_best_break():
    assert b.split("one two three\n\nfour five\nsix seven", 26) == ["one two three\n\n", "four five\nsix seven"]
    assert b.split("one two three", 9) == ["one two ", "three"]


@seeded
@given(st.lists(st.tuples(TEXT, TEXT.filter(bool)), max_size=8), st.integers(400, 3000))
def test_pages_fit_and_leave_nothing_out(pairs, most):
    pages = b.pages(pairs, most)
    for page in pages:
        assert b.size(page) <= most
        assert_valid({"blocks": page})
    shown = "".join(read(*page) for page in pages)
    whole = "".join(f"{label}: {text}" if label else text for label, text in pairs)
    assert shown.replace("\n", "") == whole.replace("\n", "")
    assert all(text in shown for _, text in pairs)


def test_a_page_has_a_line_for_each_pair():
    pairs = [("Order", "1042"), ("Why?", "late"), ("", "bare")]
    assert read(*b.pages(pairs, 1000)[0]) == read(b.fields(pairs)) == "Order: 1042\nWhy? late\nbare"


def test_a_payload_is_shown_whole():
    payload = {"to": "a\u202eb", "args": {"lines": [{"sku": "A1"}, []], "": None}, "x\ny": 1.5}
    assert b.payload_lines(payload) == [
        ("to", r"a\u202eb"),
        ("args \u203a lines #1 \u203a sku", "A1"),
        ("args \u203a lines #2", "[]"),
        ('args \u203a ""', "null"),
        (r"x\u000ay", "1.5"),
    ]
    assert b.payload_lines("Pay?") == [("", "Pay?")]


def test_different_payloads_never_look_alike():
    values = [None, "null", True, "true", "", '""', " ", 42, "42", "42 ", [], "[]", {}, "{}", ["a"], "a", {"#1": "a"}]
    values += [{"a": {"b": 1}}, {"a \u203a b": 1}]
    assert len({tuple(b.payload_lines(value)) for value in values}) == len(values)


def test_a_huge_key_is_spelt_out_once():
    lines = b.payload_lines({"k" * 100_000: [0] * 1000})
    assert "k" * 100_000 in lines[0][0]
    assert sum(len(label) for label, _ in lines) < 300_000


def test_changes_are_marked_and_the_rest_is_elided():
    filler = "and so on " * 100
    block = b.changes(f"{filler}we refund 10 euros {filler}Bye", f"{filler}we refund 25 euros {filler}Bye now", 3000)
    assert (styled(block, "strike"), styled(block, "bold")) == (["10"], ["25", "now"])
    assert len(read(block)) < 150
    assert read(b.changes("a b", "a b", 500)) == "No change."
    assert read(b.changes("a b", "a\nb", 500)) == "Only the spacing changed."


@seeded
@given(TEXT, TEXT, st.integers(200, 2000))
def test_changes_fit(old, new, most):
    block = b.changes(old, new, most)
    assert b.size([block]) <= most
    assert_valid({"blocks": [block]})


@pytest.mark.parametrize("vocabulary", [2, 150, 5000])
def test_comparing_long_texts_is_quick(vocabulary):
    choose = random.Random(1).choices
    old, new = (" ".join(map(str, choose(range(vocabulary), k=20_000))) for _ in range(2))
    started = time.process_time()
    block = b.changes(old, new, 3000)
    assert time.process_time() - started < 1
    assert styled(block, "strike")
    assert styled(block, "bold")
