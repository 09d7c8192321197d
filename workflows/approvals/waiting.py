"""Which of the waiting requests a person is shown as theirs to decide."""

from sayso.storage.inbox import Bucket
from sayso.workflows.approvals.scope import Scope


def buckets_open_to(scope: Scope, person: str, buckets: list[Bucket]) -> list[tuple[Bucket, bool]]:
    """The buckets that the person may decide, each with whether that holds for their own requests too."""

    def may_decide(bucket: Bucket, submitter: str | None) -> bool:
        request = scope.tx.requests[bucket.example_id].copied(submitter=submitter)
        return scope.roster.refusal(request, person, scope.now) is None

    return [(bucket, may_decide(bucket, person)) for bucket in buckets if may_decide(bucket, None)]
