import re
import tomllib
from pathlib import Path

from sayso.bot.settings import schema as settings
from sayso.workflows.approvals.hours import Hours
from sayso.workflows.approvals.policies import Policy
from sayso.workflows.tools.rules import Rule

PAGE = (Path(__file__).parents[2] / "docs/reference/settings.md").read_text(encoding="utf-8")
SECTIONS = {
    "http": settings.HttpSettings,
    "slack": settings.SlackSettings,
    "model": settings.ModelSettings,
    "embeddings": settings.EmbeddingsSettings,
    "mcp": settings.McpSettings,
    "email": settings.EmailSettings,
    "microsoft": settings.MicrosoftSettings,
    "complaints": settings.ComplaintSettings,
    "queues": settings.QueueSettings,
    "policies": Policy,
    "rules": Rule,
    "working hours": Hours,
    "secrets": settings.Secrets,
}


def keys_under(heading):
    [section] = [part for part in PAGE.split("\n## ") if part.lower().lstrip("[").startswith(heading)]
    return set(re.findall(r"(?m)^\| `(\w+)(?<!token_name)` \|", section.lower()))


def test_the_page_lists_exactly_the_keys_that_exist():
    assert keys_under("top level") == settings.Settings.model_fields.keys() - SECTIONS.keys()
    for name, section in SECTIONS.items():
        keys = {field.alias or key for key, field in section.model_fields.items()}
        assert keys_under(name) == keys - (keys_under("complaints") if name == "queues" else set())


def test_the_pages_examples_are_valid():
    examples = "".join(re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)) + '[policies.seniors]\napprovers = ["U01"]'
    read = settings.Settings.model_validate(tomllib.loads(examples))
    assert (read.slack.channel, read.desk().names) == ("C0123ABCD", ["legal", "default"])
