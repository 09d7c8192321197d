"""The doctor's look at the knowledge folders. It reads every file as the server would, and stores nothing."""

from collections.abc import Iterator
from pathlib import Path

from sayso.bot.settings.schema import Settings
from sayso.bot.setup.finding import Finding
from sayso.bot.setup.queues import subject_for
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.sources.articles.folder import Article, articles_in
from sayso.workflows.complaints.sources.articles.reading import Unreadable, read_article


def examine_knowledge(settings: Settings) -> list[Finding]:
    """A folder that several queues name is examined once."""
    queues = settings.every_queue()
    owners = {folder: name for name in (*reversed(queues), DEFAULT_QUEUE) if (folder := queues[name].knowledge)}
    return [finding for folder, name in owners.items() for finding in _examine_folder(settings, name, folder)]


def without_model(settings: Settings) -> str:
    """Advice on the settings that only a model uses. `sayso init` sets `knowledge`, which counts once it has a file."""
    idle = dict.fromkeys(
        settings.key_of(name, key)
        for name, queue in settings.every_queue().items()
        for key in ("knowledge", "tools", "check_claims", "translate_to")
        if (value := getattr(queue, key)) and (key != "knowledge" or _is_filled(value))
    )
    return f"Add [model], or these have no effect: {', '.join(idle)}." if idle else ""


def _is_filled(folder: Path) -> bool:
    try:
        return bool(articles_in(folder).keys() - {"README.md"})
    except SaysoError:
        return False


def _examine_folder(settings: Settings, queue: str, folder: Path) -> Iterator[Finding]:
    subject = subject_for("Knowledge", queue)
    try:
        articles = articles_in(folder)
    except SaysoError as error:
        yield Finding(
            subject, False, str(error), f"Create the folder, or change {settings.key_of(queue, 'knowledge')}."
        )
        return
    read = {file: _count(article) if isinstance(article, Article) else article for file, article in articles.items()}
    if counts := [count for count in read.values() if count and isinstance(count, int)]:
        passages, files = sum(counts), len(counts)
        detail = f"{passages:,} passage{'s' * (passages > 1)} from {files:,} file{'s' * (files > 1)} in {folder}."
        yield Finding(subject, True, detail)
    else:
        yield Finding(subject, True, f"{folder} has no help articles yet.")
    for file, problem in read.items():
        if isinstance(problem, Unreadable):
            yield Finding(subject, False, f"{folder / file} {problem.cause}", problem.remedy)


def _count(article: Article) -> int | Unreadable:
    read = read_article(article.path)
    return read if isinstance(read, Unreadable) else len(read)
