"""How a file becomes passages."""

import os

import pytest
from articles import pdf, write

from sayso.workflows.complaints.sources.articles import folder, reading
from sayso.workflows.complaints.sources.articles.folder import Article, articles_in
from sayso.workflows.complaints.sources.articles.reading import Unreadable, read_article
from sayso.workflows.complaints.sources.articles.splitting import MAX_CHARACTERS

MARKDOWN = """\
---
title: "Returns"
author: Mia
---
<!-- Ask legal. -->
Within **30** days, ~~for 5 EUR~~ free. Use [the portal][1], not [this](#top).

## Café orders
```
# No heading
```

Abroad
------
| Zone | Days |
| --- | --- |
| EU | 3 |

### No food
[1]: https://shop.example/returns?a=1&b=2
"""
FROM_MARKDOWN = [
    ("Returns", "Within 30 days, free. Use the portal (https://shop.example/returns?a=1&b=2), not this."),
    ("Returns > Café orders", "# No heading"),
    ("Returns > Abroad", "Zone: EU | Days: 3"),
    ("Returns > Abroad > No food", "No food"),
]


@pytest.fixture
def read(tmp_path):
    return lambda name, content: read_article(write(tmp_path, {name: content}) / name)


@pytest.mark.parametrize(
    "saved",
    [
        MARKDOWN,
        MARKDOWN.replace("\n", "\r\n").encode("utf-8-sig"),
        MARKDOWN.replace("\n", "\r"),
        MARKDOWN.encode("utf-16"),
        MARKDOWN.replace("é", "e\u0301").replace("portal", "por\xadtal"),
    ],
    ids=["clean", "windows", "old mac", "utf-16", "odd letters"],
)
def test_markdown_is_split_at_its_headings_however_it_was_saved(read, saved):
    assert read("a.MD", saved) == FROM_MARKDOWN


def test_a_placeholder_in_markdown_stays_and_hides_nothing_after_it(read):
    text = "Write <order number> and <Title>,<br>and <select one>.\n\n<details open><b>Then</b> `<wait>`</details>"
    assert read("a.md", f"{text}\n\n## Costs\nNone") == [
        ("a", "Write <order number> and <Title>,\nand <select one>.\n\nThen `<wait>`"),
        ("a > Costs", "None"),
    ]


def test_a_rule_at_the_top_is_no_front_matter(read):
    [(_, text)] = read("a.md", "---\nWe refund within a week.\n\n---\nAlways.")
    assert "We refund within a week." in text


def test_a_saved_page_gives_its_article_alone(read):
    page = """<html><head><meta charset="windows-1252"><title>Shop</title><style>p {color: red}</style></head>
    <body><header>Sale!</header><main><nav>Home</nav><script>track()</script>
    <h1>Delivery <a href="#delivery">#</a></h1><p>It costs 5 €. <a href="mailto:a@shop.example">Write</a>.
    <p style="display: none">Once it cost 4 €.</p>
    <h2>Steps</h2><ol><li>Pack<li>Post</ol>
    <h2>Times</h2><table><tr><td><th>Land<th>Days<tr><td rowspan=2>EU<td><p>France<td>3<tr><td><td>4</table>
    </main><footer>Imprint</footer>"""
    assert read("a.htm", page.encode("cp1252")) == [
        ("Delivery", "It costs 5 €. Write (a@shop.example)."),
        ("Delivery > Steps", " 1. Pack\n 2. Post"),
        ("Delivery > Times", "EU | Land: France | Days: 3\nEU | Days: 4"),
    ]


def test_a_page_that_is_laid_out_as_a_table_keeps_its_headings(read):
    page = "<title>Help</title><table><tr><td><h2>Size</h2>Runs small.<td><h2>Care</h2>Wash cold.</table>"
    assert read("a.html", page) == [("Help > Size", "Runs small."), ("Help > Care", "Wash cold.")]


def test_text_is_headed_by_its_name_and_taken_as_it_is(read):
    assert read("gift-cards.txt", "# 1 <b>rule</b>\r\n\r\n\r\nThey last.\r\n") == [
        ("gift cards", "# 1 <b>rule</b>\n\nThey last.")
    ]


@pytest.mark.parametrize("password", [None, ""], ids=["plain", "only protected against changes"])
def test_a_pdf_is_split_at_its_larger_type_and_not_at_its_pages(read, password):
    first = [(20, "Warranty"), (14, "Chains"), (10, "A bicycle chain that slips is replaced free of charge within")]
    second = [(10, "two years."), (14, "Tyres"), (10, "They wear out.")]
    assert read("terms.PDF", pdf(first, second, password=password)) == [
        ("Warranty > Chains", "A bicycle chain that slips is replaced free of charge within two years."),
        ("Warranty > Tyres", "They wear out."),
    ]


@pytest.mark.parametrize("between", ["\n\n", "\n", " "])
def test_a_long_section_is_cut_between_sentences_and_each_part_has_its_headings(read, between):
    sentences = [f"Rule number {number} holds for all orders." for number in range(200)]
    pieces = read("a.md", f"# Terms\n## Orders\n{between.join(sentences)}")

    assert {heading for heading, _ in pieces} == {"Terms > Orders"}
    assert all(MAX_CHARACTERS - 50 < len(text) <= MAX_CHARACTERS for _, text in pieces[:-1])
    assert all(text.startswith("Rule") and text.endswith("orders.") for _, text in pieces)
    assert between.join(text for _, text in pieces) == between.join(sentences)


def test_text_without_spaces_is_cut_too_and_nothing_is_lost(read):
    text = "".join(map(str, range(1000)))
    pieces = read("a.txt", text)
    assert [len(piece.text) for piece in pieces] == [1200, 1200, 490]
    assert "".join(piece.text for piece in pieces) == text


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", pdf([(10, "Half")])[:300], "is damaged"),
        ("a.pdf", "Only text", "is damaged"),
        ("a.pdf", pdf([(10, "Secret")], password="x"), "is encrypted"),
        ("a.pdf", pdf([]), "has no text"),
        ("a.html", "<script>draw()</script>", "has no text"),
        ("a.html", "<div>" * 5000 + "Deep", "is damaged"),
        ("a.txt", "Café".encode("cp1252"), "is not UTF-8"),
        ("a.md", "Text".encode("utf-16-le"), "is not UTF-8"),
        ("a.md", "".join(f"# {number}\nText\n" for number in range(2001)), "has more than 2,000 passages"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_read_says_why(read, name, content, cause):
    assert read(name, content).cause.startswith(cause)


def test_a_file_that_takes_too_long_is_given_up(read, monkeypatch):
    monkeypatch.setattr(reading, "CPU_SECONDS", 0.01)
    assert "too much time" in read("a.md", "*Word* " * 500_000).cause


def test_a_folder_is_listed_without_its_litter(tmp_path, monkeypatch):
    litter = [".git/a.md", ".DS_Store", "~$terms.docx", ".~lock.a.odt#", "a.md~", "#a.md#", "Thumbs.db", "b/a.PNG"]
    help = write(tmp_path / "help", dict.fromkeys(["a.md", "b/c/D.Txt", "terms.docx", "big.pdf", *litter], "Text"))
    os.truncate(help / "big.pdf", 21 * 2**20)
    os.mkfifo(help / "pipe.txt")
    (help / "b/again").symlink_to(help)
    (help / "gone.md").symlink_to("nowhere")
    (help / "linked").symlink_to(write(tmp_path / "shared", {"e.md": "Text"}))

    found = articles_in(help)

    assert [name for name, each in found.items() if isinstance(each, Article)] == ["a.md", "b/c/D.Txt", "linked/e.md"]
    assert {name: each.cause for name, each in found.items() if isinstance(each, Unreadable)} == {
        "big.pdf": "is larger than 20 MB.",
        "gone.md": "cannot be read: No such file or directory.",
        "pipe.txt": "is not Markdown, text, HTML or PDF.",
        "terms.docx": "is not Markdown, text, HTML or PDF.",
    }
    monkeypatch.setattr(folder, "MAX_FILES", 1)
    assert [(name, type(each)) for name, each in articles_in(help).items()] == [
        ("a.md", Article),
        ("b/c/D.Txt", Unreadable),
    ]
