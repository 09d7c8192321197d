"""The settings of queues: [complaints], and each [queues.NAME]."""

import re
from collections.abc import Collection, Iterable, Iterator
from datetime import timedelta
from decimal import Decimal
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from sayso.bot.settings.fields import AddressPattern, File, Section, in_variable
from sayso.bot.settings.mail import QueueEmailSettings
from sayso.bot.settings.problems import SettingsError, quote, suggest
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.workflows.approvals.policies import Duration
from sayso.workflows.base.files import read_text
from sayso.workflows.complaints.queue_words import folded
from sayso.workflows.complaints.queues import Queue
from sayso.workflows.complaints.templates import load_templates

MAX_NAME = 40
MAX_PRECEDENTS = 10
# Three digits after a point are a thousand in much of the world.
_AMOUNT = re.compile(r"[0-9]+(_[0-9]{3})*(\.[0-9]{1,2})?")


def _by_amount(table: object) -> dict[Decimal, object]:
    if not isinstance(table, dict):
        raise ValueError('write amounts with their policies, such as { 100 = "leads", 1000 = "finance" }')
    policies: dict[Decimal, object] = {}
    for key, policy in table.items():
        # TOML reads the bare key 99.5 as the key 5 in a table called 99.
        is_dotted = isinstance(policy, dict) and bool(policy)
        amount = f"{key}.{next(iter(policy))}" if is_dotted else str(key).strip()
        if not _AMOUNT.fullmatch(amount):
            raise ValueError(
                f"{quote(amount)} is not a plain amount. Leave out the currency and any separator of thousands, "
                'as in 1000 or "99.50"'
            )
        if is_dotted:
            raise ValueError(f'an amount with a point needs quotes. Write "{amount}"')
        if Decimal(amount) in policies:
            raise ValueError(f"the amount {amount} is there twice. Give it one policy")
        if not isinstance(policy, str):
            raise ValueError(f'give {amount} the name of one policy, in "quotes"')
        policies[Decimal(amount)] = policy
    return policies


def _within_a_year(duration: timedelta) -> timedelta:
    # Working hours are counted day by day.
    if duration > timedelta(days=366):
        raise ValueError("keep it within 366d")
    return duration


def _off_if_false(value: object) -> object:
    """TOML has no null, and a queue may want to switch off what it inherits."""
    return None if value is False or (isinstance(value, str) and value.strip().lower() in ("", "false")) else value


def _word(word: str) -> str:
    if not folded(word):
        raise ValueError("there is no word in it")
    if "*" in word:
        raise ValueError("words match whole, and * stands for nothing here. List each form of the word")
    return word


class ComplaintSettings(Section):
    policy: str = "default"
    workflow: str = "complaint"
    guidelines: File | None = None
    templates: File | None = None
    max_revisions: int = Field(default=5, ge=0)
    max_open_imports: int = Field(default=25, ge=1)
    policy_over: Annotated[dict[Decimal, str], BeforeValidator(_by_amount)] = Field(default={})
    urgent: bool = False
    reply_within: Annotated[Duration, AfterValidator(_within_a_year)] | None = None
    knowledge: Annotated[File | None, BeforeValidator(_off_if_false)] = None
    precedents: int = Field(default=0, ge=0, le=MAX_PRECEDENTS)
    tools: list[str] = Field(default=[])
    check_claims: bool = False
    translate_to: Annotated[Annotated[str, Field(max_length=MAX_NAME)] | None, BeforeValidator(_off_if_false)] = None

    def read_guidelines(self) -> str:
        return read_text(self.guidelines, SettingsError) if self.guidelines else ""


class QueueSettings(ComplaintSettings):
    words: list[Annotated[str, Field(min_length=1), AfterValidator(_word)]] = Field(default=[])
    senders: list[AddressPattern] = Field(default=[], alias="from")
    to: list[AddressPattern] = Field(default=[])
    about: str | None = Field(default=None, min_length=1)
    email: QueueEmailSettings | None = None

    def queue(self, name: str) -> Queue:
        return Queue(
            name=name,
            policy=self.policy,
            policy_over=self.policy_over,
            workflow=self.workflow,
            max_revisions=self.max_revisions,
            max_open_imports=self.max_open_imports,
            guidelines=self.read_guidelines,
            templates=partial(load_templates, self.templates),
            urgent=self.urgent,
            reply_within=self.reply_within,
            knowledge=self.knowledge,
            precedents=self.precedents,
            tools=tuple(dict.fromkeys(self.tools)),
            check_claims=self.check_claims,
            translate_to=self.translate_to,
            words=tuple(self.words),
            senders=tuple(map(str.lower, self.senders)),
            recipients=tuple(map(str.lower, self.to)),
            about=self.about,
            has_mailbox=self.email is not None,
        )


def name_misfits(names: Iterable[str]) -> Iterator[str]:
    taken: dict[str, str] = {}
    for name in names:
        if name.lower() == DEFAULT_QUEUE:
            yield f"queues.{name}: [complaints] is the queue of that name. Put these keys there, or rename this one."
        elif not re.fullmatch(r"[^\W_][\w-]*", name) or len(name) > MAX_NAME:
            yield (
                f"queues: {quote(name)} cannot be typed in a command. Name a queue with up to {MAX_NAME} letters, "
                "digits and hyphens, such as big-customers."
            )
        elif (first := taken.setdefault(in_variable(name), name)) != name:
            yield f"queues.{name}: commands and variables cannot tell it from queues.{first}. Rename one of them."


def missing_policies(section: str, written: ComplaintSettings, policies: Collection[str]) -> Iterator[str]:
    """A mistake that a queue only inherits is told once, where it was made."""
    named = [("policy", written.policy)] if section == "complaints" or "policy" in written.model_fields_set else []
    for key, wanted in (*named, *(("policy_over", each) for each in written.policy_over.values())):
        if wanted not in policies:
            remedy = suggest(wanted, policies) or 'Add a [policies.NAME] section of that name, with "approvers".'
            yield f"{section}.{key}: there is no policy {quote(wanted)}. {remedy}"
