import time

import pytest

from sayso.workflows.complaints.masking import mask_card_numbers


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Card 4111111111111111.", "Card ••••••••••••1111."),
        ("5555-5555-5555-4444", "••••-••••-••••-4444"),
        ("2223.0031.2200.3222", "••••.••••.••••.3222"),
        ("3782 822463 10005", "•••• •••••• •0005"),
        ("3056 930902 5904", "•••• •••••• 5904"),
        ("4222222222222", "•••••••••2222"),
        ("6205 5000 0000 0000 004", "•••• •••• •••• •••0 004"),
        ("4111 - 1111\u00a01111\n1111", "•••• - ••••\u00a0••••\n1111"),
        ("41 11 11 11 11 11 11 11", "•• •• •• •• •• •• 11 11"),
        ("Visa4111111111111111", "Visa••••••••••••1111"),
        ("4111 1111 1111 1111 12/27", "•••• •••• •••• 1111 12/27"),
        ("12/2027 4111 1111 1111 1111 123", "12/2027 •••• •••• •••• 1111 123"),
        ("4111111111111111 5555555555554444", "••••••••••••1111 ••••••••••••4444"),
    ],
)
def test_only_the_last_four_digits_of_a_card_remain(text, masked):
    assert mask_card_numbers(text) == masked
    assert mask_card_numbers(masked) == masked


@pytest.mark.parametrize(
    "text",
    [
        "4111 1111 1111 1112",
        "order 411-1111111-1111111",
        "order 112-3056930-9025904",
        "order 1000000000000008",
        "tracking 9400 4111 1111 1111 1111 22",
        "tracking 9400411111111111111122",
        "IMEI 490154203237518",
        "IBAN DE89 4111 1111 1111 1111 00",
        "4111-11-11 11-11-1111",
        "$4111.11 1111.11 1111",
    ],
)
def test_other_numbers_are_left_alone(text):
    assert mask_card_numbers(text) == text


@pytest.mark.parametrize("unit", ["4", "4 ", "4242 ", "AB12 ", "4   -"])
def test_the_longest_complaint_is_quick(unit):
    text = unit * (100_000 // len(unit))
    start = time.process_time()
    assert len(mask_card_numbers(text)) == len(text)
    assert time.process_time() - start < 2
