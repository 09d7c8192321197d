"""A replica that was taken for dead, and wakes in the middle of a tool call's turn."""

import asyncio

from library import flow, runner_in, sql, until
from pydantic_ai.messages import ModelResponse, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from sayso.workflows import Agent, Gate


async def test_it_records_no_start_of_a_call_that_is_no_longer_its_own(tmp_path):
    def refund(amount: int):
        raise AssertionError

    def take_over(args):
        sql(tmp_path, """UPDATE steps SET job_id = 7, due_at = NULL, memo = '{"theirs":1}' WHERE node LIKE '%refund'""")
        return False

    model = FunctionModel(lambda *_: ModelResponse([ToolCallPart("refund", {"amount": 3})]))
    clerk = Agent(name="clerk", model=model, tools=[refund], interrupt_on={"refund": Gate(when=take_over)})
    async with runner_in(tmp_path, flow(clerk)) as runner:
        starting = asyncio.create_task(runner.start("flow", "Go"))
        await until(lambda: sql(tmp_path, "SELECT 1 FROM steps WHERE job_id = 7"))
        await until(lambda: not runner._engine.dispatch._worker.turns)
        starting.cancel()
    assert sql(tmp_path, "SELECT memo FROM steps WHERE job_id = 7") == [('{"theirs":1}',)]
    assert sql(tmp_path, "SELECT 1 FROM events WHERE kind = 'tool_start'") == []
