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


def test_scrubbed_text_can_be_stored():
    assert scrub("a\x00b\ud83dc").encode() == "a\ufffdb\ufffdc".encode()
