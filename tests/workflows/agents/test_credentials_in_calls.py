"""Well-known credentials in our own agents' calls, whatever type the argument has."""

from sayso.workflows import Gate

KEY, MASK = "sk-" + "q7Xk2MvT9bRw4ZcH1nYd8LsF3gJp6AeU", "**********"


async def test_an_agents_credential_is_masked_and_survives_an_edit_around_it(shop):
    def bash(command: str):
        shop.refunds.append(command)

    turn = [f"I will use {KEY}.", ("bash", {"command": f"pay --key {KEY} 30"})]
    agent = shop.agent("clerk", turn, ["Done."], tools=[bash], interrupt_on={"bash": Gate(decisions=["edit"])})
    async with shop.runner(agent) as runner:
        run = await runner.start("w", "Go")
        [request] = run.pending
        assert request.payload["args"] == {"command": f"pay --key sk-{MASK} 30"}
        await runner.resume(request.id, {"type": "edit", "args": {"command": f"pay --key sk-{MASK} 20"}}, by="ana")
        assert KEY not in await shop.everything_shown(runner, run)
    assert shop.refunds == [f"pay --key {KEY} 20"]
