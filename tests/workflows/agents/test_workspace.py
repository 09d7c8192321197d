from sayso.workflows import Gate, workspace_tools

LIST = ("list_files", {})


def write(path, content="text", **more):
    return "write_file", {"path": path, "content": content, **more}


def read(path):
    return "read_file", {"path": path}


async def test_shared_files_are_shared_and_private_ones_are_not(shop):
    one = shop.agent("one", [write("shared/a.md", "ours"), write("private/b.md")], [LIST], tools=workspace_tools)
    two = shop.agent("two", [LIST, read("shared/a.md"), read("private/b.md")], tools=workspace_tools)
    async with shop.runner(one, two) as runner:
        await runner.start("w", "Go")
    assert shop.told["one"][-1] == ["shared/a.md", "private/b.md"]
    missing = "Not done. There is no file private/b.md."
    assert shop.told["two"] == [["shared/a.md"], {"version": 1, "content": "ours"}, missing]


async def test_each_run_has_its_own_files(shop):
    async with shop.runner(shop.agent("one", [LIST], [write("shared/a.md")], tools=workspace_tools)) as runner:
        for _ in range(2):
            await runner.start("w", "Go")
            assert shop.told["one"] == [[], "Wrote shared/a.md, version 1."]


async def test_no_path_leads_out_and_each_file_has_one_spelling(shop):
    paths = ["../a", "/shared/a", "shared/../private/a", "shared//a", "shared/./a", "shared/A", "shared/a\n", "shared"]
    paths += ["shared\\a", "private:two/a", "shared/" + "a" * 200]
    async with shop.runner(shop.agent("one", [*map(write, paths)], [LIST], tools=workspace_tools)) as runner:
        await runner.start("w", "Go")
    *refusals, files = shop.told["one"]
    assert (["path: start with shared/" in refusal for refusal in refusals], files) == ([True] * len(paths), [])


async def test_of_parallel_writers_one_wins_and_the_other_is_told(shop):
    turns = [[write("shared/a", name, replaces=version) for name in "xy"] for version in (0, 1)]
    async with shop.runner(shop.agent("one", *turns, [read("shared/a")], tools=workspace_tools)) as runner:
        await runner.start("w", "Go")
    *writes, file = shop.told["one"]
    assert sorted(told.partition(".")[0] for told in writes[:2]) == ["Not done", "Wrote shared/a, version 1"]
    assert sorted(told.partition(".")[0] for told in writes[2:]) == ["Not done", "Wrote shared/a, version 2"]
    assert file == {"version": 2, "content": "x" if writes[2].startswith("Wrote") else "y"}


async def test_writes_can_be_gated_by_path_and_files_survive_a_restart(shop):
    gates = {"write_file": Gate(when=lambda args: args["path"].startswith("shared/final/"))}
    turn = [write("shared/notes.md"), write("shared/final/report.md")]
    agent = shop.agent("one", turn, [LIST], tools=workspace_tools, interrupt_on=gates)
    async with shop.runner(agent) as runner:
        [request] = (await runner.start("w", "Go")).pending
    assert request.payload["args"]["path"] == "shared/final/report.md"
    async with shop.runner(agent) as runner:
        await runner.resume(request.id, {"type": "approve"}, by="ana")
    assert shop.told["one"][-1] == ["shared/final/report.md", "shared/notes.md"]
