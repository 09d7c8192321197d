"""The doctor's look at `[embeddings]`."""

from sayso.bot.settings.schema import Settings
from sayso.bot.setup.finding import Finding
from sayso.workflows.agents.failures import ModelFailed


async def examine_embeddings(settings: Settings) -> list[Finding]:
    """The service gets a few sentences of our own, and no customer's."""
    if settings.embeddings is None:
        return []
    service = settings.embeddings.service(settings.secrets.get("EMBEDDINGS_API_KEY"))
    try:
        gauge = await service.gauge()
    except ModelFailed as failure:
        return [Finding("Embeddings", False, failure.what, failure.remedy)]
    detail = f"{service.name} answered, with {gauge.dimensions:,} dimensions."
    is_used = any(queue.knowledge or queue.precedents for queue in settings.every_queue().values())
    advice = "" if is_used else "Nothing is searched until a queue has `knowledge` or `precedents`."
    return [Finding("Embeddings", True, detail, advice)]
