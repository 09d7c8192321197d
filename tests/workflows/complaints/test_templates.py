import pytest

from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.review.warnings import unfounded_in, warnings_about
from sayso.workflows.complaints.templates import Template, best_template, fill, load_templates


@pytest.mark.parametrize(
    ("complaint", "name"),
    [
        ("The parcel is a week late", "Late or missing delivery"),
        ("My package never arrived", "Late or missing delivery"),
        ("The lamp arrived BROKEN", "Damaged, broken or faulty item"),
        ("You charged me twice", "Charge, payment or refund"),
        ("Your staff were rude", "Rude or unhelpful staff"),
        ("The soup was cold", "General"),
        ("", "General"),
    ],
)
def test_the_closest_template_is_picked(complaint, name):
    assert best_template(load_templates(None), complaint).name == name


def test_the_built_in_templates_are_ready_to_send():
    drafts = [fill(template, name=None, case=7) for template in load_templates(None)]
    assert [warnings_about(draft, unfounded_in(draft, [])) for draft in drafts] == [[]] * 6


def test_a_name_never_becomes_a_template():
    template = Template("Any", "Dear {Name}, case {case}. {other}")
    assert fill(template, name="{case}\n\\1", case=7) == "Dear {case} \\1, case 7. {other}"
    assert fill(template, name=None, case=7) == "Dear customer, case 7. {other}"


@pytest.mark.parametrize(
    "text",
    [
        "## One\nHi\n\n### there\n## Two\nBye",
        "##\u00a0One\nHi\n\n### there\n\t##\u00a0Two\u00a0\nBye",
        "\ufeff## One\r\nHi\r\n\r\n### there\r\n## Two\r\nBye\r\n",
        "# Title\nNotes\n\n ##One ##\n\nHi  \n\n### there\n<!-- ## Old\nGone -->\n##  Two \n\nBye\n\n",
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(tmp_path, text):
    (tmp_path / "t.md").write_bytes(text.encode())
    assert load_templates(tmp_path / "t.md") == [Template("One", "Hi\n\n### there"), Template("Two", "Bye")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"# One\nHi", "holds no template"),
        (b"## One\n## Two\nHi", "'One' in .* is empty"),
        (b"## One\nHi\n## one\nHo", "called 'one'"),
        (b"## Caf\xe9\nHi", "not UTF-8"),
    ],
)
def test_an_unusable_file_names_the_cause(tmp_path, content, cause):
    (tmp_path / "t.md").write_bytes(content)
    with pytest.raises(SaysoError, match=cause):
        load_templates(tmp_path / "t.md")


@pytest.mark.parametrize("names", [["x" * 76], [f"Number {number}" for number in range(101)]])
def test_templates_that_one_menu_cannot_offer_are_refused(tmp_path, names):
    (path := tmp_path / "templates.md").write_text("".join(f"## {name}\nSorry.\n" for name in names))
    with pytest.raises(SaysoError, match="100 templates, with names of 75"):
        load_templates(path)
