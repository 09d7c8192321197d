"""What /healthz reports."""

from dataclasses import asdict, dataclass
from functools import partial

from aiohttp import web

from sayso.bot.mail.door import MailDoor
from sayso.bot.server.stalls import REMEDY, Stalls
from sayso.bot.slack.connection.remedies import describe_failure, remedy_for
from sayso.bot.slack.connection.socket import STRANGERS_REMEDY
from sayso.bot.slack.door import SlackDoor
from sayso.storage.errors import StorageError
from sayso.storage.store import Store
from sayso.workflows.agents.allowance import Allowance
from sayso.workflows.agents.models import Models
from sayso.workflows.approvals.roster import ADMINS


@dataclass(frozen=True)
class Trouble:
    what: str
    remedy: str
    # Whether the server cannot do its job at all. A restart would not mend one broken channel.
    fatal: bool


async def answer_healthz(
    store: Store, slack: SlackDoor, mail: MailDoor, models: Models, stalls: Stalls
) -> web.Response:
    troubles = [
        *await _in_database(store, models.allowance, stalls.clock.now()),
        *await _with_slack(slack),
        *_in_nodes(models, stalls),
    ]
    troubles += [Trouble(*trouble, fatal=False) for trouble in mail.troubles]
    status = "unhealthy" if any(trouble.fatal for trouble in troubles) else "degraded" if troubles else "ok"
    body = {"status": status, "problems": [asdict(trouble) for trouble in troubles]}
    return web.json_response(body, status=503 if status == "unhealthy" else 200)


async def _in_database(store: Store, allowance: Allowance | None, now: float) -> list[Trouble]:
    try:
        await store.write(lambda tx: tx.holds.try_writing())
        failures, hold, unknown = await store.read(
            lambda tx: (tx.posts.failures(), tx.holds.current(), tx.gauges.effects_unknown(ADMINS))
        )
        is_spent = await store.read(partial(allowance.is_spent, now=now)) if allowance else False
    except StorageError:
        return [Trouble("The database cannot be written.", "Free disk space, or end whatever has locked it.", True)]
    troubles = [Trouble(*describe_failure(*failure), fatal=False) for failure in failures]
    if hold and hold.is_restore:
        what = "The database was restored from a copy, so no decision is taken and nothing is sent."
        troubles.append(Trouble(what, "An admin must check what happened since, and type /sayso resume.", False))
    elif hold:
        troubles.append(Trouble("Sending and gated tools are paused.", "An admin can type /sayso resume.", False))
    if unknown:
        what = f"Nobody knows the outcome of {unknown} {'effect' if unknown == 1 else 'effects'}."
        troubles.append(Trouble(what, "An admin must answer the question that Sayso sent in Slack.", False))
    if allowance and is_spent:
        troubles.append(Trouble(allowance.failure.what, allowance.failure.remedy, False))
    return troubles


def _in_nodes(models: Models, stalls: Stalls) -> list[Trouble]:
    troubles = [Trouble(f"{what} Model: {name}.", remedy, False) for name, (what, remedy) in models.troubles.items()]
    for workflow, node in stalls.recent():
        what = f"The node {node} of {workflow} blocked the server, which could not answer Slack meanwhile."
        troubles.append(Trouble(what, REMEDY, False))
    return troubles


async def _with_slack(slack: SlackDoor) -> list[Trouble]:
    troubles = []
    if code := slack.api.token_error:
        troubles.append(Trouble(f"Slack refuses the bot token: {code}.", remedy_for(code, None), True))
    elif not slack.api.identity:
        troubles.append(Trouble("Slack has not answered yet.", "Check the network. Sayso keeps trying.", True))
    if slack.socket and not await slack.socket.is_connected():
        reason = f": {slack.socket.error}" if slack.socket.error else ""
        remedy = "Sayso is connecting again. If this lasts, check the network and SLACK_APP_TOKEN."
        troubles.append(Trouble(f"The socket to Slack is not connected{reason}.", remedy, True))
    if slack.socket and (count := slack.socket.strangers):
        what = f"The Slack app has {count} more connection{'s' * (count > 1)} than this installation."
        troubles.append(Trouble(f"{what} Clicks may go astray.", STRANGERS_REMEDY, False))
    for group, code in slack.groups.errors.items():
        troubles.append(Trouble(f"The group {group} cannot be read: {code}.", remedy_for(code, None), False))
    return troubles
