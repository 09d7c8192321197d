"""What goes over the wire. These models check the calls, and the OpenAPI document is made from them."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer, model_validator

from sayso.storage.requests import RequestRow
from sayso.storage.runs import RunRow
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.base.values import NotJson, TooLarge, check_limits, to_json
from sayso.workflows.complaints.intake.complaint import MAX_CHARACTERS
from sayso.workflows.external.requests import answer_of

MAX_WAIT = 300


def _storable(value: Any) -> Any:
    try:
        check_limits(value, "This")
        return to_json(value)
    except (NotJson, TooLarge) as error:
        raise ValueError(str(error)) from error


_Storable = AfterValidator(_storable)
_Decision = Literal["approve", "edit", "reject", "respond", "skip"]
# So that a plain `model_dump` is JSON data. Pydantic's JSON mode refuses the lone surrogates that an answer may hold.
_Moment = Annotated[datetime, PlainSerializer(lambda moment: moment.isoformat().replace("+00:00", "Z"))]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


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
    decisions: list[_Decision] | None = Field(
        None, min_length=1, max_length=5, description="By default approve and reject."
    )

    @model_validator(mode="after")
    def _be_one_or_the_other(self) -> Self:
        if self.tool is not None:
            if self.payload is not None:
                raise InvalidField("payload", "A tool call shows its args, and no payload. Put it in the message.")
        elif stray := [name for name in ("args", "decisions") if getattr(self, name) is not None]:
            raise InvalidField(stray[0], "This goes only with a tool call. Name the tool, or leave it out.")
        elif not (self.message or "").strip():
            raise InvalidField("message", "This is required. Say what the person is to decide.")
        return self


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


class Headers(BaseModel):
    key: str | None = Field(
        None, alias="Idempotency-Key", min_length=1, max_length=255, description="Makes it safe to repeat the call."
    )


class Request(BaseModel):
    id: str
    status: Literal["pending", "approved", "rejected", "answered", "expired", "cancelled"]
    answer: Any
    decided_by: str | None = Field(description="The last voter's Slack id.")
    voters: list[str]
    decided_at: _Moment | None

    @classmethod
    def of(cls, id: str, latest: RequestRow) -> Self:
        """It keeps the id that the caller was given, whatever edits have come since."""
        return cls(
            id=id,
            status=latest.status.value,  # type: ignore[arg-type]
            answer=answer_of(latest),
            decided_by=latest.voters[-1] if latest.voters else None,
            voters=latest.voters,
            decided_at=_moment(latest.decided_at),
        )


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


def _moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)
