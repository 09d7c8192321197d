"""What goes over the wire. These models check the calls, and the OpenAPI document is made from them."""

import json
from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer, model_validator

from sayso.storage.requests import RequestKind, RequestRow
from sayso.storage.runs import RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.base.values import NotJson, TooLarge, check_limits, to_json
from sayso.workflows.complaints.intake.complaint import MAX_CHARACTERS
from sayso.workflows.external.listing import Asked
from sayso.workflows.external.outcomes import answer_of, voters_of
from sayso.workflows.external.results import MOST_CHARACTERS
from sayso.workflows.external.uses import Code

MAX_WAIT = 300
MAX_SECONDS = 366 * 86400
MAX_PAGE = 100


def _storable(value: Any) -> Any:
    try:
        check_limits(value, "This")
        return to_json(value)
    except (NotJson, TooLarge) as error:
        raise ValueError(str(error)) from error


_Storable = AfterValidator(_storable)
_Decision = Literal["approve", "edit", "reject", "respond", "skip"]
_Status = Literal["pending", "approved", "rejected", "answered", "expired", "cancelled"]
_Seconds = Annotated[float, Field(gt=0, le=MAX_SECONDS)]
# So that a plain `model_dump` is JSON data. Pydantic's JSON mode refuses the lone surrogates that an answer may hold.
_Moment = Annotated[datetime, PlainSerializer(lambda moment: moment.isoformat().replace("+00:00", "Z"))]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)
    # Whether a call may come with no body at all.
    is_optional: ClassVar[bool] = False


class NewRequest(Body):
    """A question or, with `tool`, a tool call."""

    message: Annotated[str | None, _Storable] = Field(None, description="Required, unless there is a tool.")
    payload: Annotated[Any, _Storable] = Field(None, description="Shown on the card. Not for a tool call.")
    response_schema: Annotated[dict[str, Any] | None, _Storable] = Field(
        None, description="The JSON Schema of the answer or, for a tool call, of the arguments."
    )
    policy: str | None = Field(None, max_length=200, description="By default the token's only one, or else `default`.")
    requester: str | None = Field(
        None, pattern="^[UW][A-Z0-9]{1,30}$", description="The Slack id of the person for whom the token asks."
    )
    webhook: str | None = Field(None, max_length=2000, description="A URL that is told the outcome.")
    tool: str | None = Field(None, min_length=1, max_length=200)
    args: Annotated[dict[str, Any] | None, _Storable] = None
    server: str | None = Field(None, min_length=1, max_length=200, description="The MCP server that has the tool.")
    decisions: list[_Decision] | None = Field(
        None, min_length=1, max_length=5, description="By default approve and reject."
    )
    expires_in: _Seconds | None = Field(
        None, description="After so many seconds the caller stops waiting, and it expires."
    )
    rejoin: bool | None = Field(
        None, description="Whether the same tool call, made again, finds this request. It needs `expires_in`."
    )

    @model_validator(mode="after")
    def _be_one_or_the_other(self) -> Self:
        if self.tool is not None:
            if self.payload is not None:
                raise InvalidField("payload", "A tool call shows its args, and no payload. Put it in the message.")
        elif stray := [name for name in ("args", "decisions", "server", "rejoin") if getattr(self, name) is not None]:
            raise InvalidField(stray[0], "This goes only with a tool call. Name the tool, or leave it out.")
        elif not (self.message or "").strip():
            raise InvalidField("message", "This is required. Say what the person is to decide.")
        if self.rejoin and self.expires_in is None:
            raise InvalidField("rejoin", "Give expires_in too, to say for how long the call may find its request.")
        return self

    @property
    def call(self) -> str | None:
        """With `rejoin`, what must be the same for a call to find an earlier one's request."""
        if not self.rejoin:
            return None
        same = [self.server, self.tool, self.args or {}, self.policy, self.requester, self.webhook]
        return json.dumps(same, sort_keys=True)


class Use(Body):
    is_optional = True

    report_within: _Seconds | None = Field(
        None, description="Promises a result within so many seconds. If none comes, the admins are told."
    )


class Result(Body):
    ok: bool | None = Field(description="Null if you cannot tell whether it took effect. The admins are then told.")
    message: str | None = Field(None, description=f"For the card. It is cut at {MOST_CHARACTERS:,} characters.")


class NewComplaint(Body):
    text: str = Field(min_length=1, max_length=MAX_CHARACTERS)
    email: str | None = None
    name: str | None = None
    subject: str | None = None
    queue: str | None = Field(
        None, max_length=200, description="The case goes to this queue, unless it fits one that is listed before it."
    )


class NewRun(Body):
    workflow: str = Field(max_length=200)
    input: Annotated[Any, _Storable] = None


class Query(BaseModel):
    wait: float = Field(0, ge=0, le=MAX_WAIT, description="How many seconds to wait for the outcome.")


class ListQuery(BaseModel):
    status: _Status | None = Field(None, description="Only the requests that have this status.")
    limit: int = Field(50, ge=1, le=MAX_PAGE, description="How many a page has.")
    before: str | None = Field(None, pattern="^req_[0-9a-f]{1,40}$", description="The `next` of the page before.")


class Headers(BaseModel):
    key: str | None = Field(
        None, alias="Idempotency-Key", min_length=1, max_length=255, description="Makes it safe to repeat the call."
    )


class Request(BaseModel):
    id: str
    status: _Status
    answer: Any
    decided_by: str | None = Field(description="The last voter's Slack id, or `rule:NAME`.")
    voters: list[str]
    decided_at: _Moment | None
    reason: str | None = Field(
        None,
        exclude_if=lambda reason: reason is None,
        description="Only there if a person gave one that `answer` does not hold.",
    )

    @classmethod
    def of(cls, tx: Tx, id: str, latest: RequestRow, **more: Any) -> Self:
        """It keeps the id that the caller was given, whatever edits have come since."""
        return cls(
            id=id,
            status=latest.status.value,  # type: ignore[arg-type]
            answer=answer_of(latest),
            decided_by=latest.voters[-1] if latest.voters else None,
            voters=voters_of(tx, latest),
            decided_at=_moment(latest.decided_at),
            reason=_reason(tx, latest),
            **more,
        )


class ListedRequest(Request):
    created_at: _Moment
    message: str | None
    tool: str | None


class RequestPage(BaseModel):
    requests: list[ListedRequest] = Field(description="Newest first.")
    next: str | None = Field(description="Give it as `before` to get the next page. Empty on the last one.")

    @classmethod
    def of(cls, tx: Tx, found: list[Asked], limit: int) -> Self:
        """`found` has one more than the limit if there is another page."""
        requests = []
        for first, latest in found[:limit]:
            tool = first.payload["tool"] if first.kind == RequestKind.TOOL and first.payload else None
            asked = {"created_at": _moment(first.created_at), "message": first.message, "tool": tool}
            requests.append(ListedRequest.of(tx, first.id, latest, **asked))
        return cls(requests=requests, next=requests[-1].id if len(found) > limit else None)


class Run(BaseModel):
    id: str
    workflow: str
    case: int | None
    status: str = Field(description="running, waiting, done, failed, cancelled or stuck.")
    output: Any
    error: str | None
    ended_at: _Moment | None = Field(description="Empty while it may go on, as a failed run does if it is retried.")

    @classmethod
    def of(cls, run: RunRow) -> Self:
        same = {name: getattr(run, name) for name in ("id", "workflow", "output", "error")}
        return cls(**same, status=run.status.value, case=run.case_number, ended_at=_moment(run.ended_at))


class FieldError(BaseModel):
    field: str
    message: str


class Problem(BaseModel):
    title: str
    status: int
    detail: str
    errors: list[FieldError] = []
    code: Code | None = None


def _reason(tx: Tx, request: RequestRow) -> str | None:
    votes = tx.votes.on(request.id) if request.voters else []
    note = next((vote.note for vote in reversed(votes) if vote.note and vote.voter in request.voters), None)
    return None if isinstance(request.answer, dict) and note in request.answer.values() else note


def _moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)
