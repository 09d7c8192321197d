"""The doctor's look at the queues: their files, and who can read whose cards."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from sayso.bot.settings.queues import QueueSettings
from sayso.bot.settings.schema import Settings
from sayso.bot.setup.finding import Finding
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.templates import load_templates


def subject_for(subject: str, queue: str) -> str:
    return subject if queue == DEFAULT_QUEUE else f"{subject} of {queue}"


def examine_queues(settings: Settings) -> Iterator[Finding]:
    """What a queue inherits is examined once, as the default queue's."""
    for name, queue in settings.every_queue().items():
        for subject, key, examine in (
            ("Guidelines", "guidelines", _guidelines),
            ("Templates", "templates", _templates),
        ):
            if name == DEFAULT_QUEUE or key in settings.queues[name].model_fields_set:
                try:
                    yield Finding(subject_for(subject, name), True, examine(queue))
                except SaysoError as error:
                    remedy = f"Mend the file, or change {settings.key_of(name, key)}."
                    yield Finding(subject_for(subject, name), False, str(error), remedy)
        if queue.about and not settings.model:
            detail = "Its `about` has no effect, since only a model reads that."
            yield Finding(f"Queue {name}", True, detail, "Add [model], or list `words` for it.")


def shared_channels(settings: Settings, voters: Mapping[str, set[str]], names: Mapping[str, str]) -> Iterator[Finding]:
    """Advice for each channel in which one queue's approver could read the cards of a queue that is not theirs.

    `voters` has the people behind each id that Slack knows, and `names` those of the channels.
    """
    approvers: dict[str, set[str]] = defaultdict(set)
    # By channel and queue, the policies that post there.
    posting: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, queue in settings.every_queue().items():
        for policy in dict.fromkeys((queue.policy, *queue.policy_over.values())):
            posting[settings.policies[policy].channel or settings.slack.channel][name].append(policy)
            approvers[policy] = {each for id_ in settings.policies[policy].approvers for each in voters.get(id_, [id_])}
    for channel, queues in posting.items():
        # Admins see every case anyway.
        people = {frozenset(settings.slack.admins).union(*map(approvers.__getitem__, each)) for each in queues.values()}
        if len(people) > 1:
            listed = ", ".join(f"{name} ({', '.join(policies)})" for name, policies in queues.items())
            detail = (
                f"These queues have different approvers, who can read each other's cards in "
                f"{names.get(channel, channel)}: {listed}."
            )
            yield Finding(f"Queues in {channel}", True, detail, "Give those policies a private `channel` each.")


def _guidelines(queue: QueueSettings) -> str:
    return (
        f"{len(queue.read_guidelines().split())} words in {queue.guidelines}." if queue.guidelines else "None are set."
    )


def _templates(queue: QueueSettings) -> str:
    return f"{len(load_templates(queue.templates))} in {queue.templates or 'the built-in set'}."
