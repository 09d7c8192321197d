"""Owing a webhook, and what an attempt to deliver it does to it."""

from sayso.storage.external import WebhookRow
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.scope import Scope

# The seconds between attempts, which add up to about three days.
BACKOFF = (5, 30, 300, 1800, *(hours * 3600 for hours in (2, 5, 10, 14, 20, 24)))


def owe_webhook(scope: Scope, request: RequestRow, token: str, url: str) -> None:
    scope.tx.webhooks.add(WebhookRow(request_id=request.id, token=token, url=url))
    if request.status != RequestStatus.PENDING:
        scope.tx.webhooks.queue(request.id, scope.now)


def record_attempt(scope: Scope, webhook: WebhookRow, result: int | str, *, is_delivered: bool, is_gone: bool) -> None:
    webhooks, attempts = scope.tx.webhooks, webhook.attempts + 1
    if is_delivered or is_gone or attempts > len(BACKOFF):
        webhooks.delete(webhook)
        action = "deliver_webhook" if is_delivered else "abandon_webhook"
        scope.log(action, scope.tx.requests[webhook.request_id], detail={"attempts": attempts, "result": result})
    else:
        webhooks.update(webhook, attempts=attempts, due_at=scope.now + BACKOFF[attempts - 1])
