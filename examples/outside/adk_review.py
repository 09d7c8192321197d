"""An ADK workflow that asks before it publishes. Set SAYSO_TOKEN, then: python adk_review.py"""

import asyncio

from google.adk import Runner, Workflow
from google.adk.events import RequestInput
from google.adk.sessions import InMemorySessionService

from sayso.client import adk


def review(node_input: str):
    yield RequestInput(message="Publish this?", payload={"post": node_input})


def finish(node_input: str) -> str:
    return "Published." if node_input == "approve" else "Dropped."


async def main() -> None:
    workflow = Workflow(name="announce", edges=[("START", review, finish)])
    runner = Runner(node=workflow, app_name="news", session_service=InMemorySessionService(), auto_create_session=True)
    events = await adk.run(runner, "We open on Sundays.", user_id="editor", session_id="post-1")
    print(events[-1].output)


if __name__ == "__main__":
    asyncio.run(main())
