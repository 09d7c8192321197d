"""What is left of a customer in a precedent."""

import time

import pytest

from sayso.workflows.complaints.precedents.cleaning import MAX_COMPLAINT, MAX_REPLY, Exchange, cleaned


def clean(complaint="It broke", reply="We replace it.", name="", email="", subject=None, is_mail=True):
    texts = {"subject": subject, "messages": [complaint], "reply": reply}
    return cleaned(Exchange(**texts, is_mail=is_mail, names=[name], addresses=[email]))


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Quirin Adler", "QUIRIN ADLER, or quirin, has Adler's tent", "[name], or [name], has [name]'s tent"),
        ("Adler, Quirin", "For Quirin J. Adler and Adler, Quirin", "For [name] and [name]"),
        (
            "Jürgen Müller-Lang",
            "Juergen Muller-Lang; ju\u0308rgen und Müllers Paket",
            "[name]; [name] und [name] Paket",
        ),
        ("Dr. Ana de la Cruz", "Sra. de la Cruz, la caja de la tienda", "Sra. [name], la caja de la tienda"),
        ("Sean O'Brien", "Mr O\u2019Brien came at 5 o'clock", "Mr [name] came at 5 o'clock"),
        ("Will Smith", "Dear Will,\nWill it do? We will tell Will.", "Dear [name],\nWill it do? We will tell [name]."),
        ("Will Smith", "hi will, it will go to will smith", "hi [name], it will go to [name]"),
        ("Will Smith", "Hi Will we will send it", "Hi [name] we will send it"),
        ("Will Smith", "Hi,\nwill it do? Thanks, will do", "Hi,\nwill it do? Thanks, will do"),
        ("May Lund", "Thanks, May. It may come in May or on May 3.", "Thanks, [name]. It may come in May or on May 3."),
        ("Bill Price", "Bill, the bill has the price, Mr Price.", "[name], the bill has the price, Mr [name]."),
        ("Bo Lund", "Bo, both boxes are for bo. Box it.", "[name], both boxes are for [name]. Box it."),
        ("山田 太郎", "山田様、山の上の山田太郎です", "[name]様、山の上の[name]です"),
        ("Иван Петров", "Здравствуйте, ИВАН!", "Здравствуйте, [name]!"),
        ("Customer", "Dear Customer, a customer is king", "Dear Customer, a customer is king"),
        ("Ann A. Name", "A parcel is a parcel, Ann", "A parcel is a parcel, [name]"),
    ],
)
def test_a_known_name_goes_and_everyday_words_stay(name, text, left):
    assert clean(text, text, name, is_mail=False) == (left, left)


@pytest.mark.parametrize(
    ("complaint", "reply"),
    [
        ("It broke, says ysolde", "Dear Ysolde Brandt,\n\nIt goes to BRANDT."),
        ("It broke", "Sehr geehrte Frau Dr. Brandt,\nwir ersetzen es."),
        ("It broke", "Hello, Ysolde!\nWe replace it."),
        ("It broke", "Hi Ysolde We replace it."),
        ("It broke", "hi ysolde, we replace it."),
        ("It broke", "Thanks Ysolde, we replace it."),
        ("It broke", "We replace it, Ms Brandt."),
        ("It broke", "Ysolde,\nwe replace it."),
        ("It broke", "Hello Mrs. Brandt - we replace it."),
        ("It broke.\n\nKind regards,\nYsolde Brandt\nHead of Tents", "We replace it, Ysolde."),
        ("It broke. Thanks, Ysolde", "We replace it, ysolde."),
        ("it broke\nthanks\nysolde", "We replace it."),
        ("It broke. - Ysolde B.", "We replace it, Ysolde."),
        ("It broke.\n\nYsolde Brandt", "Sorry, Ms Brandt."),
        ("It broke.\nYsolde", "Sorry, Ysolde."),
        ("My name is Ysolde Brandt and it broke", "Sorry, Ysolde."),
        ("It broke. Write to ysolde.brandt@example.org", "Sorry, Ms Brandt."),
        ("It broke.\n-- \nYsolde Brandt\nTents Ltd", "Sorry, Ysolde."),
        ("From: Ysolde Brandt <yb@example.org>\nTo: help@example.com\nSubject: Tent\n\nIt broke", "We replace it."),
    ],
)
def test_a_name_goes_that_only_a_greeting_or_a_sign_off_gives(complaint, reply):
    left = " ".join(clean(complaint, reply)).lower()
    assert "ysolde" not in left and "brandt" not in left and "it broke" in left


@pytest.mark.parametrize(
    "text",
    [
        "Dear Sir or Madam, thanks for nothing.",
        "Hello there,\nThe kettle leaks. Thanks, I will wait.",
        "Hi, Unfortunately, the kettle leaks.",
        "Hello,\nKettle broken.\nThanks!\nWe want a new kettle.",
        "Hi We are sorry about the kettle.",
        "The lid broke. Best Buy sells the same lid. Best buy ever.",
        "Order 88412907 of 01.02.2026 10:30, and 0123456789 of 01-02-2026 14, cost 1 200.50 EUR.",
        "Order 112-1234567-1234567 took 3 weeks on the road.",
        "Model X2 5GB, and 2 USB Flash Drives, are 20 days late.",
        "Faults:\n- Lid\n- Handle",
    ],
)
def test_a_text_that_names_nobody_stays_as_it_is(text):
    assert clean(text, text, email="kettle.fan@example.org") == (text, text)


@pytest.mark.parametrize(
    ("written", "left"),
    [
        *((each, "[email]") for each in ("Dana.K+x@Example.org", "dk(at)example.org", "info@example.org")),
        *((each, "[phone]") for each in ("+49 (0)30 1234 5678", "(555) 010-4567", "555-010-4567", "020 7946 0958")),
        *((each, "[phone]") for each in ("0171/2345678", "01.23.45.67.89", "+447700900123")),
        ("my phone number is 5550104567", "my phone number is [phone]"),
        ("DE89 3704 0044 0532 0130 00", "[account]"),
        ("4111 1111 1111 1111", "•••• •••• •••• 1111"),
        *(
            (each, "[address]")
            for each in (
                "221B Baker Street, London NW1 6XE",
                "Flat 2, 14 Elm Rd.\nLeeds\nLS1 4AB",
                "742 N. Evergreen Terrace, Apt 4, Springfield, IL 62704",
                "14 elm street",
                "Hauptstraße 5a, 10115 Berlin",
                "Berliner Str. 12\n80331 München",
                "12 rue de la Paix, 75002 Paris",
                "Calle Mayor 5, 28013 Madrid",
                "Kerkstraat 12, 1017 GC Amsterdam",
                "PO Box 123",
            )
        ),
    ],
)
def test_addresses_and_numbers_to_reach_someone_go(written, left):
    assert clean(*[f"Use {written} for it"] * 2) == (f"Use {left} for it",) * 2


@pytest.mark.parametrize("email", ["ysoldebrandt@example.org", "ybrandt84@example.org", "BrandtYsolde@example.org"])
def test_a_name_goes_that_the_address_runs_together(email):
    left = clean("It broke, says Brandt", "It is for Ysolde.", email=email, subject="Chat With Ysolde Brandt")
    assert left == ("Chat With [name]\n\nIt broke, says [name]", "It is for [name].")


@pytest.mark.parametrize(
    ("fields", "left"),
    [
        ("First name: Ysolde\nLast Name: Brandt", "First name: [name]\nLast Name: [name]"),
        ("Name:\nYsolde Brandt", "Name:\n[name]"),
        ("Name:\nProduct: Tent\nVorname: Ysolde", "Name:\nProduct: Tent\nVorname: [name]"),
        ("Your name: Ysolde\nAddress: Rose Cottage, Little Snoring", "Your name: [name]\nAddress: [address]"),
    ],
)
def test_the_fields_of_a_contact_form_go(fields, left):
    texts = clean(f"{fields}\nMessage: The form broke", "It is for Ysolde.", name="Web form")
    assert texts == (f"{left}\nMessage: The form broke", "It is for [name].")


def test_of_the_addresses_in_a_reply_only_that_of_a_desk_stays():
    _, reply = clean(reply="Ask returns@shop.example, not k7@example.net or info@adler.example", name="Q. Adler")
    assert reply == "Ask returns@shop.example, not [email] or [email]"


@pytest.mark.parametrize(
    "below",
    [
        "On Thu, 3 Sep 2026 at 16:40, Mia Lind <mia@example.org> wrote:\n> A zebra\n> More zebra",
        "-----Original Message-----\nFrom: Mia <mia@example.org>\nSent: 3 Sep 2026\nSubject: Rug\n\nA zebra",
        "-- \nAna Zebra\nSupport",
    ],
)
def test_quoted_mail_and_signatures_are_left_out(below):
    assert clean(f"It broke.\n\n{below}", f"We replace it.\n\n{below}") == ("It broke.", "We replace it.")


def test_an_answer_between_quoted_lines_stays_and_a_mere_quotation_is_no_reply():
    assert clean(reply="> Can I return it?\nYes.\n\nBest regards\nAna Ruiz\nSupport")[1] == "Yes.\n\nBest regards"
    assert clean(reply="> It broke") is None


def test_the_subject_leads_the_complaint_unless_it_only_repeats_its_start():
    assert clean(subject="Kettle of Quirin", name="Quirin")[0] == "Kettle of [name]\n\nIt broke"
    assert clean(subject="It bro…")[0] == "It broke"


def test_long_texts_are_cut_and_say_so_and_a_name_from_the_very_end_still_counts():
    complaint, reply = clean("It broke. " * 9000 + "\nRegards\nYsolde", "Sorry, Ysolde. " * 2000)
    assert len(complaint) <= MAX_COMPLAINT and len(reply) <= MAX_REPLY
    assert complaint.endswith("…") and reply.endswith("…") and "Ysol" not in reply


@pytest.mark.parametrize("piece", ["a", "1 ", "Aa ", "Aa-", "a@", "\n", " ", "Hi ", "Thanks\n", ". ", "1 Aa, ", "0-"])
def test_no_text_takes_long(piece):
    text, began = "x " + piece * (99_000 // len(piece)) + " 1", time.process_time()
    assert clean(text, text, "Aa Bb") and time.process_time() - began < 1
