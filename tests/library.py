"""What the tests of the workflow library share."""

import asyncio
import sqlite3
from contextlib import closing

from sayso.storage.urls import database_at
from sayso.workflows import RequestInput, Runner, Workflow


def flow(*chain, name="flow", **settings):
    return Workflow(name=name, edges=[("START", *chain)], **settings)


def runner_in(folder, *workflows, roster=None, **settings):
    """A Runner on the folder's database. `roster` gives it what only the server has: admins, groups, a channel."""
    runner = Runner(workflows, database=f"sqlite:///{folder}/runs.db", **settings)
    vars(runner._engine.roster).update(roster or {})
    return runner


def ask():
    return RequestInput(message="Go ahead?")


def echo(node_input):
    return node_input


async def answer(runner, run, value, by="ana"):
    [request] = run.pending
    return await runner.resume(request.id, value, by=by)


async def click(runner, request_id, by, action, value=None):
    """Decide as a Slack button does."""
    approvals = runner._engine.approvals
    return await approvals.decide(await approvals.find(request_id), by, action, value)


async def skip(runner, seconds):
    runner._engine.clock.skip(seconds)
    await runner._engine.sweep()


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.005)


def sql(folder, statement, *parameters):
    with closing(sqlite3.connect(folder / "runs.db", isolation_level=None)) as connection:
        return connection.execute(statement, parameters).fetchall()


def execute(url, statement):
    """Like `sql`, for either kind of database."""
    with closing(database_at(url).connect()) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def logged(folder, *actions):
    """The (actor, outcome) of each audit entry with one of these actions."""
    entries = sql(folder, "SELECT action, actor, outcome FROM audit ORDER BY seq")
    return [(actor, outcome) for action, actor, outcome in entries if action in actions]
