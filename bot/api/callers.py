"""Who is calling, how often they may, and what is theirs."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from aiohttp import web

from sayso.bot.api.bodies import Body, Headers, ListQuery, Query
from sayso.bot.api.problems import Refusal, explained
from sayso.storage.external import TokenRow
from sayso.storage.requests import RequestRow
from sayso.storage.runs import RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.text import scrub
from sayso.workflows.engine.engine import Engine
from sayso.workflows.external.submissions import has_submitted, submit
from sayso.workflows.external.tokens import secret_digest

B = TypeVar("B", bound=Body)

MAX_BODY = 2**20


@dataclass(frozen=True)
class Caller:
    """One call, from a token that was in force when it came in."""

    token: TokenRow
    call: web.Request

    @property
    def wait(self) -> float:
        with explained(Query):
            return Query.model_validate(dict(self.call.query)).wait

    @property
    def list_query(self) -> ListQuery:
        # A mistyped filter would give the whole list.
        with explained(ListQuery):
            return ListQuery.model_validate(dict(self.call.query), extra="forbid")

    @property
    def key(self) -> str | None:
        with explained(Headers):
            return Headers.model_validate({"Idempotency-Key": self.call.headers.get("Idempotency-Key")}).key

    @property
    def has_hung_up(self) -> bool:
        return self.call.transport is None or self.call.transport.is_closing()

    async def body(self, shape: type[B]) -> B:
        too_large = Refusal(413, "The body is over the limit of 1 MB. Send less, or a reference to the rest.")
        if (self.call.content_length or 0) > MAX_BODY:
            raise too_large
        try:
            text = await self.call.clone(client_max_size=MAX_BODY).read()
            if shape.is_optional and text.strip() in (b"", b"null"):
                return shape()
            with explained(shape):
                return shape.model_validate_json(text)
        except web.HTTPRequestEntityTooLarge:
            raise too_large from None
        except (web.RequestPayloadError, ConnectionError):
            raise Refusal(422, "The body could not be read to its end. Check its length and encoding.") from None

    def own(self, tx: Tx, prefix: str) -> str:
        """The id in the path, if this token submitted it. Another token's looks just like one that does not exist."""
        # It may have been revoked during a long poll.
        _token(tx, self.token.digest)
        id = scrub(self.call.match_info["id"])
        if not id.startswith(prefix) or not has_submitted(tx, self.token.name, id):
            raise Refusal(404, f"This token submitted nothing of this kind with the id {id[:100]!r}.")
        return id

    def submit(
        self, scope: Scope, body: Body, make: Callable[[], RequestRow | RunRow], call: str | None = None
    ) -> tuple[str, bool]:
        """The id of what was made, and whether it is new. With a key that was used before, nothing is made."""
        key = self.key
        # Defaults are left out, so that a field added in a later release changes no digest.
        # So is `expires_in`, since a repeat has less time left.
        given = body.model_dump(exclude_none=True, exclude={"expires_in"}) if key else None
        text = json.dumps([self.call.path, given], sort_keys=True)
        if submitted := submit(scope, self.token.name, make, key=key, body=text, call=call):
            return submitted
        raise Refusal(409, "This Idempotency-Key was used with another body. Use a new key for a new call.")


class Callers:
    def __init__(self, engine: Engine, calls_per_minute: int) -> None:
        self._engine, self._rate = engine, calls_per_minute
        # For each token, how many calls it had left, and when.
        self._allowances: dict[str, tuple[float, float]] = {}

    async def authenticate(self, call: web.Request) -> Caller:
        scheme, _, secret = call.headers.get("Authorization", "").partition(" ")
        digest = secret_digest(secret.strip() if scheme.lower() == "bearer" else "")
        # Read each time, since another process revokes tokens.
        token = await self._engine.store.read(lambda tx: _token(tx, digest))
        self._count(token.name)
        return Caller(token, call)

    def _count(self, name: str) -> None:
        now = self._engine.clock.now()
        left, then = self._allowances.get(name, (self._rate, now))
        left = min(self._rate, left + max(0, now - then) * self._rate / 60)
        self._allowances[name] = (left - 1 if left >= 1 else left, now)
        if left < 1:
            seconds = math.ceil((1 - left) * 60 / self._rate)
            detail = f"This token is over its limit of {self._rate:,} calls a minute. Try again in {seconds} s."
            raise Refusal(429, detail, {"Retry-After": str(seconds)})


def _token(tx: Tx, digest: str) -> TokenRow:
    token = tx.tokens.unrevoked(digest)
    if token is None:
        detail = (
            "The token is missing, unknown or revoked. Send `Authorization: Bearer TOKEN`, from `sayso token create`."
        )
    elif token.suspended_at is not None:
        detail = f"The token is suspended after a restore. An operator can run `sayso token enable {token.name}`."
    else:
        return token
    raise Refusal(401, detail, {"WWW-Authenticate": "Bearer"})
