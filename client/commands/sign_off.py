"""From asking to a used approval, for `sayso ask` and `sayso hook`. It ends in time, whatever the server does."""

import asyncio
import secrets
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sayso.client.commands.approvals import in_words, use_approval
from sayso.client.connection import Connection
from sayso.client.decision import Decision
from sayso.client.errors import Refused, SaysoError
from sayso.client.transport import with_standard_library

# For a server that has not answered yet. Once there is a card, the wait outlasts any restart.
FIRST_PATIENCE = 10
# After the deadline: to hear that the request has expired, and then to tidy up.
LAST_WORD_SECONDS, TIDY_SECONDS = 0.75, 1

_UNUSABLE: dict[str | None, str] = {
    "used": "That approval has been used already.",
    "held": "An admin has paused all effects, and did not resume them in time.",
}


class Declined(SaysoError):
    """A person or a rule said no, or nobody said anything."""

    def __init__(self, decision: Decision[Any]) -> None:
        super().__init__(in_words(decision))
        self.decision = decision


class Stopped(SaysoError):
    def __init__(self, by: signal.Signals) -> None:
        super().__init__(f"Stopped by {by.name}.")
        self.by = by


class SignOff:
    def __init__(
        self,
        body: dict[str, Any],
        deadline: float,
        *,
        key: str | None = None,
        report_within: float | None = None,
        tell: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._body, self._deadline, self._key = body, deadline, key
        self._report_within, self._tell = report_within, tell
        self.connection = Connection(None, None, float("inf"), with_standard_library)
        self._impatient = Connection(None, None, FIRST_PATIENCE, with_standard_library)
        # These two outlive a stop, since the server may have acted on them.
        self._submitting: asyncio.Task[Decision[Any]] | None = None
        self._using: asyncio.Task[Decision[Any]] | None = None
        self._has_waited = False

    async def get(self, signals: asyncio.Queue[signal.Signals]) -> Decision[Any]:
        """The approval, which this process alone has used. Anything else raises."""
        work, stop = asyncio.create_task(self._obtain()), asyncio.create_task(signals.get())
        seconds = self._deadline + LAST_WORD_SECONDS - time.monotonic()
        try:
            await asyncio.wait([work, stop], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            if stop.done():
                raise Stopped(stop.result())
            if not work.done():
                raise SaysoError(f"Sayso at {self.connection.url} gave no answer in time. Check the server.")
            return work.result()
        except Exception as error:
            work.cancel()
            if isinstance(error, Declined) and error.decision.status != "pending":
                raise
            with suppress(SaysoError, TimeoutError):
                await asyncio.wait_for(self._tidy(), TIDY_SECONDS)
            raise
        finally:
            stop.cancel()

    async def _obtain(self) -> Decision[Any]:
        key = secrets.token_hex(16) if self._key is None else self._key
        while True:
            body = self._body | {"expires_in": max(0.001, self._deadline - time.monotonic())}
            self._submitting, self._using = asyncio.create_task(self._submit(body, key)), None
            found = await asyncio.shield(self._submitting)
            is_spent = self._key is not None and found.status in ("expired", "cancelled")
            if not is_spent and (approval := await self._use(await self._approved(found))) is not None:
                return approval
            # Nothing ran on that request, or ever can. Every job with the key comes to the same next one.
            key = f"after {found.id}"

    async def _submit(self, body: dict[str, Any], key: str) -> Decision[Any]:
        try:
            return await self._impatient.submit(body, key, self._deadline)
        except Refused as refusal:
            if refusal.status == 409 and self._key is not None:
                raise SaysoError("That --key belongs to another question or command. Choose another key.") from None
            if refusal.status == 422 and "Slack id" in str(refusal):
                raise SaysoError(f"{refusal}. Use --requester.") from None
            raise

    async def _approved(self, decision: Decision[Any]) -> Decision[Any]:
        if decision.status == "pending":
            self._begin_waiting(f"Waiting for a decision in Slack on {decision.id}.")
            decision = await self.connection.wait(decision.id, self._deadline + LAST_WORD_SECONDS / 2)
        if not decision:
            raise Declined(decision)
        return decision

    async def _use(self, approval: Decision[Any]) -> Decision[Any] | None:
        """None if it had lapsed before this job came, so that the key may ask again."""
        self._using = asyncio.create_task(
            use_approval(
                self.connection,
                approval.id,
                self._deadline,
                report_within=self._report_within,
                on_hold=lambda: self._begin_waiting("It is approved, but an admin has paused all effects. Waiting."),
            )
        )
        try:
            await asyncio.shield(self._using)
        except Refused as refusal:
            if refusal.code == "lapsed" and self._key is not None and not self._has_waited:
                return None
            raise SaysoError(f"{in_words(approval)} {_UNUSABLE.get(refusal.code, refusal)}") from None
        return approval

    def _begin_waiting(self, words: str) -> None:
        self._has_waited = True
        self._tell(words)

    async def _tidy(self) -> None:
        if self._using:
            used = await self._using
            await self.connection.report(used.id, ok=False, message="The caller was stopped before it began.")
        # With a key, the job can come back for the answer.
        elif self._submitting and self._key is None and (asked := await self._submitting).status == "pending":
            await self.connection.cancel(asked.id)
