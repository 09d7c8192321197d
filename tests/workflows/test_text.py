import pytest

from sayso.workflows.base.text import scrub, visible


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("pay\u202emoc.live", r"pay\u202emoc.live"),
        ("a\u200bb\ufeff\u00ad", r"a\u200bb\ufeff\u00ad"),
        ("\x1b[31m\r\x00\x7f", r"\u001b[31m\u000d\u0000\u007f"),
        ("a\u00a0b\u2028\u3164\ufe0f", r"a\u00a0b\u2028\u3164\ufe0f"),
        ("tag\U000e0041\ud800", r"tag\U000e0041\ud800"),
    ],
)
def test_hidden_characters_are_shown(text, shown):
    assert visible(text) == shown


def test_ordinary_text_in_any_script_stays():
    text = "Grüße, 你好\nשלם नमस्ते 🙂 e\u0301"
    assert visible(text) == scrub(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "The \u2764\ufe0f mug",
        "\U0001f469\U0001f3fd\u200d\U0001f4bb \u2764\ufe0f\u200d\U0001f525 1\ufe0f\u20e3",
        "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "\u0dc1\u0dca\u200d\u0dbb\u0dd3",
        "\u845b\U000e0100\u57ce",
    ],
    ids=["heart", "sequences", "flag", "persian", "sinhala", "japanese"],
)
def test_what_spells_an_emoji_or_a_name_stays_except_in_an_address(text):
    assert visible(f"{text} <dana@example.com>") == f"{text} <dana@example.com>"
    for address in ("{}@example.com", "dana@{}.example", "https://example.com/{}"):
        assert "\\" in visible(address.format(text.replace(" ", "")), prose=True)


@pytest.mark.parametrize(
    "text",
    ["pay\u200cpal", "1\u200d0", "a\ufe0f", "\u2764\ufe0f\ufe0f", "\U0001f3f4\U000e0067", "\u06cc\u200c\u200c\u0631"],
)
def test_the_same_characters_are_shown_where_they_spell_nothing(text):
    assert "\\" in visible(text, prose=True)


def test_prose_keeps_its_spaces_and_line_ends():
    text = "Payer 50\u00a0€\u202f?\r\n\thttps://example.com\r\n"
    assert visible(text, prose=True) == text != visible(text)
    assert visible("safe\rrm", prose=True) == r"safe\u000drm"


def test_scrubbed_text_can_be_stored():
    assert scrub("a\x00b\ud83dc").encode() == "a\ufffdb\ufffdc".encode()
