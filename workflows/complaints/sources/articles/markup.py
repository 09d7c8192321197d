"""Articles in HTML and Markdown, as headings and text. Their cost has no bound here."""

import re

from inscriptis import Inscriptis
from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.model.config import ParserConfig
from lxml.etree import ErrorLevels, ParserError
from lxml.html import HtmlElement, HTMLParser, document_fromstring
from markdown_it import MarkdownIt

from sayso.workflows.complaints.sources.articles.splitting import Block, Heading

_CONFIG = ParserConfig(css=CSS_PROFILES["strict"])
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# What is struck out no longer holds.
_LEFT_OUT = ("head", "script", "style", "template", "noscript", "svg", "nav", "select", "del", "s", "strike")
# Inscriptis would run their words together.
_BLOCKS = ("table", "caption", "tr", "td", "th", "dt", "dd", "hr", "center", "details", "summary", "button")
# Unicode keeps these for a program's own marks. They stand for a heading's two ends.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_MARKED = re.compile(f"{_OPEN}([1-6])([^{_OPEN}{_CLOSE}]*){_CLOSE}")
# The parser would refuse to change a text with such characters, and drop what follows such tags.
_IN_THE_WAY = re.compile(f"[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff{_OPEN}{_CLOSE}]|</(?:body|html)\\s*>", re.IGNORECASE)
# Only these lead anywhere from a mail.
_TARGET = re.compile(r"(?:mailto:|tel:|(?=https?://))(\S+)", re.IGNORECASE)
# In Markdown, a tag such as <order number> that is never closed is meant to be read.
_BARE_TAG = re.compile(r"<(?!(?:br|hr|p|li|t[dhr]) ?>)(?=([a-z]\w*+)[\w -]*>)", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n((?:#.*\n|\n)*[\w-]+ *[:=](?s:.*?))\n(?:\1|\.\.\.)[ \t]*(?:\n|$)")
_TITLE = re.compile(r"^title *[:=] *[\"']?(\w.*?)[\"']? *$", re.MULTILINE)


def read_markdown(text: str) -> tuple[list[Block], str]:
    """With the title that its front matter gives, if any."""
    text, title = re.sub("\r\n?", "\n", text), None
    if matter := _FRONT_MATTER.match(text):
        text, title = text[matter.end() :], _TITLE.search(matter[2])
    html = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).render(text)
    closed = set(re.findall(r"</(\w+)", html.lower()))
    html = _BARE_TAG.sub(lambda tag: "<" if tag[1].lower() in closed else "&lt;", html)
    return read_html(f"<body>{html}")[0], title[1] if title else ""


def read_html(html: str) -> tuple[list[Block], str]:
    """With the page's title, if any."""
    parser = HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
    try:
        root = document_fromstring(_IN_THE_WAY.sub(" ", html).encode(), parser)
    except ParserError:
        return [], ""
    # The parser stops without raising at elements that are nested too deeply.
    if any(error.level == ErrorLevels.FATAL for error in parser.error_log):
        raise RecursionError
    title = root.findtext("head/title") or ""
    for element in list(root.iter(*_LEFT_OUT)):
        element.drop_tree()
    # Around it are the site's menus and small print, which every saved page repeats.
    if len(mains := root.findall(".//main")) == 1:
        root, mains[0].tail = mains[0], None
    _mark(root)
    first, *rest = _MARKED.split(_text_of(root))
    blocks: list[Block] = [first]
    for level, heading, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        blocks += [Heading(int(level), heading), text]
    return blocks, title


def _mark(root: HtmlElement) -> None:
    for link in list(root.iter("a")):
        words = link.text_content().strip()
        if (target := _TARGET.fullmatch(link.get("href", "").strip())) and target[1].rstrip("/") != words.rstrip("/"):
            _append(link, f" ({target[1]})" if words else "")
        elif words in ("#", "¶"):
            link.drop_tree()
    # One that holds tables or headings only lays out the page.
    for table in [each for each in root.iter("table") if next(each.iterdescendants("table", *_HEADINGS), None) is None]:
        _write_rows(table)
    for element in root.iter(*_BLOCKS):
        element.tag = "div"
    for heading in list(root.iter(*_HEADINGS)):
        if next(heading.iterancestors(*_HEADINGS), None) is None:
            heading.text = f"{_OPEN}{heading.tag[1]}{heading.text or ''}"
            _append(heading, _CLOSE)


def _write_rows(table: HtmlElement) -> None:
    """A row is a line in which each cell names its column, so that it can be read wherever the table is cut."""
    rows = list(table.iter("tr"))
    names: dict[int, str] = {}
    # By column, a cell that reaches down, and the last row that it covers.
    spanning: dict[int, tuple[str, int]] = {}
    for number, row in enumerate(rows):
        cells = {column: text for column, (text, last) in spanning.items() if last >= number}
        column, own = 0, list(row.iterchildren("td", "th"))
        for cell in own:
            while column in cells:
                column += 1
            cell.tag, is_name = "div", cell.tag == "th"
            text = " ".join(_text_of(cell).split())
            for covered in range(column, column + _span(cell, "colspan")):
                cells[covered], spanning[covered] = text, (text, number + _span(cell, "rowspan") - 1)
            cell.tag = "th" if is_name else "td"
        is_head = number == 0 and len(rows) > 1 and all(c.tag == "th" or not c.text_content().strip() for c in own)
        row.clear()
        row.tag = "span"
        if is_head:
            names = cells
        else:
            said = (f"{names[at]}: {text}" if names.get(at) else text for at, text in sorted(cells.items()) if text)
            row.text = " | ".join(said)
            row.append(row.makeelement("br"))
    table.tag = "p"


def _span(cell: HtmlElement, name: str) -> int:
    return int(span) if re.fullmatch("[1-9][0-9]?", span := cell.get(name, "")) else 1


def _append(element: HtmlElement, text: str) -> None:
    element.append(end := element.makeelement("span"))
    end.text = text


def _text_of(element: HtmlElement) -> str:
    text: str = Inscriptis(element, _CONFIG).get_text()
    # A style can ask for any width of padding.
    return re.sub(" {20,}", " ", text)
