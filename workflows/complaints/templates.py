"""Reply templates, which stand in for drafts when no model is set."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.files import read_text

DEFAULT_TEMPLATES = Path(__file__).with_name("templates.md")

_HEADING = re.compile(r"^[^\S\n]*##(?!#)[^\S\n]*(\S.*)$", re.MULTILINE)
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_FIELD = re.compile(r"\{(name|case)\}", re.IGNORECASE)
_COMMON = (
    "about also been could does from have here just much once only that them then there they this very were what "
    "when which will with would your"
)


@dataclass(frozen=True)
class Template:
    name: str
    text: str


def load_templates(path: Path | None) -> list[Template]:
    """Read a Markdown file with a `## Name` heading over each template, or the built-in one."""
    path = path or DEFAULT_TEMPLATES
    _introduction, *parts = _HEADING.split(_COMMENT.sub("", read_text(path)))
    templates: dict[str, Template] = {}
    for heading, text in zip(parts[::2], parts[1::2], strict=True):
        name = " ".join(heading.split()).rstrip("# ")
        if not text.strip():
            raise SaysoError(f"The template {name!r} in {path} is empty. Write its text below the heading.")
        # What one menu in Slack can offer.
        if len(name.encode("utf-16-le")) > 2 * 75 or len(templates) == 100:
            raise SaysoError(f"{path} may hold 100 templates, with names of 75 characters. {name!r} goes past that.")
        if name.casefold() in templates:
            raise SaysoError(f"Two templates in {path} are called {name!r}. Rename one.")
        templates[name.casefold()] = Template(name, "\n".join(line.rstrip() for line in text.strip().split("\n")))
    if not templates:
        raise SaysoError(f'{path} holds no template. Start each with a heading such as "## Late delivery".')
    return list(templates.values())


def best_template(templates: Sequence[Template], complaint: str) -> Template:
    """Pick by the words that set one template apart from the others. Without a clear match, the first wins."""
    said = _words(complaint)
    owners = Counter(word for template in templates for word in _words(f"{template.name} {template.text}"))

    def score(template: Template) -> int:
        telling = {word for word in said & _words(template.text) if owners[word] == 1}
        return 3 * len(said & _words(template.name)) + len(telling)

    # One shared word in the text is chance.
    return max((t for t in templates[1:] if score(t) > 1), key=score, default=templates[0])


def fill(template: Template, *, name: str | None, case: int) -> str:
    """Replace `{name}` and `{case}` in one pass, so that braces in a name stay as they are."""
    values = {"name": " ".join((name or "").split()) or "customer", "case": str(case)}
    return _FIELD.sub(lambda field: values[field[1].casefold()], template.text)


def _words(text: str) -> set[str]:
    # Five letters are enough for "charged" to meet "charges".
    return {word[:5] for word in set(re.findall(r"[^\W\d_]{4,}", text.casefold())).difference(_COMMON.split())}
