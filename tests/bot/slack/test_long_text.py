import pytest
from block_kit import assert_valid
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.bot.slack.blocks import length, modal
from sayso.bot.slack.forms.long_text import read_text, text_inputs
from sayso.workflows.base.values import TooLarge

PARAGRAPHS = [f"{word} " * 300 + "end." for word in ("first", "other", "third")]
LETTER = "\n\n".join(PARAGRAPHS)
PIECES = ["word ", "\n", "\r\n", " " * 2500, "\t", "🙂" * 700, "x" * 1900, "A sentence. " * 60, "\x00"]


def submit(blocks, change=lambda number, text: text):
    return {
        block["block_id"]: {"value": {"value": change(number, block["element"].get("initial_value"))}}
        for number, block in enumerate(blocks, 1)
    }


def test_a_short_text_has_one_input_and_comes_back_as_typed():
    [block] = text_inputs("reply", "Reply", "x" * 3000)
    assert (block["block_id"], block["label"]["text"], block["element"]["multiline"]) == ("reply", "Reply", True)
    assert read_text(submit([block], lambda *_: " New\n"), "reply", "x" * 3000) == " New\n"
    assert read_text(submit([block], lambda *_: None), "reply", "x" * 3000) == ""


def test_a_long_text_has_numbered_parts_with_room_to_grow():
    blocks = text_inputs("reply", "Reply", LETTER)
    assert [block["label"]["text"] for block in blocks] == [f"Reply (part {n} of 3)" for n in (1, 2, 3)]
    assert [block["element"]["initial_value"] for block in blocks] == PARAGRAPHS


@pytest.mark.parametrize(("typed", "middle"), [("Changed.", "Changed.\n\n"), ("Joined ", "Joined "), (None, "")])
def test_changing_one_part_leaves_the_others_alone(typed, middle):
    values = submit(text_inputs("reply", "Reply", LETTER), lambda number, text: typed if number == 2 else text)
    assert read_text(values, "reply", LETTER) == f"{PARAGRAPHS[0]}\n\n{middle}{PARAGRAPHS[2]}"


@settings(derandomize=True, database=None, deadline=None, max_examples=80)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_an_untouched_text_comes_back_to_the_character(text):
    blocks = text_inputs("reply", "Reply", text)
    assert_valid(modal("Edit", blocks))
    assert all(length(block["element"].get("initial_value", "")) <= 3000 for block in blocks)
    trimmed = submit(blocks, lambda _, shown: shown and shown.replace("\r\n", "\n").strip())
    for values in (submit(blocks), trimmed, {}):
        assert read_text(values, "reply", text) == text


@pytest.mark.parametrize("unit", ["🙂", "\x01", "🙂" * 600 + " "])
def test_the_longest_text_fits_a_modal_and_a_longer_one_is_refused(unit):
    text = (unit * 30_000)[:30_000]
    assert_valid(modal("Edit", text_inputs("reply", "Reply", text)))
    with pytest.raises(TooLarge, match="30,000"):
        text_inputs("reply", "Reply", text + "x")
