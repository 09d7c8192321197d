"""An import's time grows no faster than its file, its memory hardly at all, and a server beside it keeps answering.

Runs the real `sayso import` on 10,000 and 100,000 made-up rows of about 800 characters, as CSV and as XLSX, each into
a new database. Times include the command's start. The large CSV is then imported once more beside a real server and
the sandbox, while five complaints a second arrive from Slack. Last, it times a sweep with all those cases waiting.

Exits 1 if a target is missed.
"""

import asyncio
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

SMALL, LARGE = 10_000, 100_000
MOST_SECONDS, MOST_RATIO, MOST_MEGABYTES = 10, 12, 200
MOST_ACK, MOST_SWEEP = 2, 0.005
SAYSO = str(Path(sys.executable).with_name("sayso"))
WORDS = "my order 4821 arrived late and the kettle inside was cracked, so I called twice but nobody refunded $49.90."
SETTINGS = """
[http]
port = 0
[slack]
channel = "C0REVIEW"
admins = ["U0ADMIN"]
api_url = "{api_url}"
pace = false
[policies.default]
approvers = ["U0ANA"]
"""
PARTS = "http://schemas.openxmlformats.org"


def rows(count: int) -> Iterator[list[str]]:
    chance, words = random.Random(1), WORDS.split()
    yield ["Ticket ID", "Email", "Full name", "Subject", "Description"]
    for n in range(count):
        text = " ".join(chance.choices(words, k=chance.randint(40, 240)))
        yield [str(n), f"customer{n}@example.com", f"Customer {n}", f"Order {n}", text]


def write_csv(path: Path, count: int) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows(count))


def write_xlsx(path: Path, count: int) -> None:
    """As Excel does, with all text in one shared table, which a reader must keep. openpyxl would write it inline."""
    main, kind = (
        f'xmlns="{PARTS}/spreadsheetml/2006/main"',
        "application/vnd.openxmlformats-officedocument.spreadsheetml",
    )
    related = f"{PARTS}/officeDocument/2006/relationships"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr(
            "[Content_Types].xml",
            f'<Types xmlns="{PARTS}/package/2006/content-types">'
            f'<Override PartName="/xl/workbook.xml" ContentType="{kind}.sheet.main+xml"/>'
            f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}.sharedStrings+xml"/></Types>',
        )
        book.writestr(
            "xl/workbook.xml",
            f'<workbook {main} xmlns:r="{related}"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>',
        )
        book.writestr(
            "xl/_rels/workbook.xml.rels",
            f'<Relationships xmlns="{PARTS}/package/2006/relationships">'
            f'<Relationship Id="a" Type="{related}/worksheet" Target="a.xml"/></Relationships>',
        )
        with book.open("xl/sharedStrings.xml", "w") as part:
            part.write(f"<sst {main}>".encode())
            part.writelines(f"<si><t>{cell}</t></si>".encode() for row in rows(count) for cell in row[1:])
            part.write(b"</sst>")
        with book.open("xl/a.xml", "w") as part:
            part.write(f'<worksheet {main}><dimension ref="A1:E{count + 1}"/><sheetData>'.encode())
            for n in range(count + 1):
                id = f"<c><v>{n}</v></c>" if n else '<c t="str"><v>Ticket ID</v></c>'
                cells = "".join(f'<c t="s"><v>{4 * n + column}</v></c>' for column in range(4))
                part.write(f"<row>{id}{cells}</row>".encode())
            part.write(b"</sheetData></worksheet>")


def run_import(file: Path, folder: Path, count: int) -> tuple[float, float, float]:
    """Seconds by the clock and of processor time, and the most memory in MB."""
    began = time.perf_counter()
    with subprocess.Popen([SAYSO, "import", file, "--yes"], cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        _, _, usage = os.wait4(process.pid, 0)
        assert process.stdout and process.stdout.read().startswith(f"Opened {count:,} cases")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes


def alone(file: Path, count: int) -> tuple[float, float, float]:
    with tempfile.TemporaryDirectory() as name:
        (Path(name) / "sayso.toml").write_text(SETTINGS.format(api_url="http://127.0.0.1:1/"))
        return run_import(file, Path(name), count)


async def beside_a_server(file: Path, folder: Path) -> tuple[list[float], float]:
    """The seconds of each acknowledgement, and of an idle sweep."""
    # Loaded late, since a child's memory counts from its parent's.
    from sayso import sandbox
    from sayso.bot.server.logs import configure_logs
    from sayso.bot.server.serving import serving
    from sayso.bot.settings.file import load_settings

    configure_logs()
    async with sandbox.Sandbox() as box:
        (folder / "sayso.toml").write_text(SETTINGS.format(api_url=box.api_url))
        (folder / ".env").write_text(
            f"SLACK_BOT_TOKEN={sandbox.BOT_TOKEN}\nSLACK_SIGNING_SECRET={sandbox.SIGNING_SECRET}"
        )
        async with serving(load_settings(folder / "sayso.toml")) as server, asyncio.timeout(600):
            box.slack.bot_url = server.url
            importing = asyncio.create_task(asyncio.to_thread(run_import, file, folder, LARGE))
            acks: list[float] = []
            while not (await asyncio.wait([importing], timeout=0.2))[0]:
                ack = await box.slack.command(sandbox.SAM, "/complaint", f"Parcel {len(acks)} is late")
                acks.append(ack.seconds if ack.ok else float("inf"))
            await importing
            sweeps = []
            for _ in range(101):
                began = time.perf_counter()
                await server.intake.sweep(server.engine.transactions)
                sweeps.append(time.perf_counter() - began)
            return acks, median(sweeps)


def main() -> None:
    # Only this script's own settings and sandbox may be reached.
    for name in [
        name for name in os.environ if name.upper().startswith(("SAYSO_", "SLACK_")) or "PROXY" in name.upper()
    ]:
        del os.environ[name]
    met = True
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for suffix, write in ((".csv", write_csv), (".xlsx", write_xlsx)):
            most: float = MOST_SECONDS
            for count in (SMALL, LARGE):
                write(file := folder / f"{count}{suffix}", count)
                seconds, busy, megabytes = alone(file, count)
                print(f"{count:>7,} {suffix:5}: {seconds:5.1f} s of {most:.0f}, {busy:.1f} s busy, {megabytes:.0f} MB")
                met &= seconds <= most and megabytes < MOST_MEGABYTES
                most = MOST_RATIO * seconds
        acks, sweep = asyncio.run(beside_a_server(folder / f"{LARGE}.csv", folder))
    print(f"{len(acks)} acks meanwhile: median {median(acks) * 1000:.0f} ms, slowest {max(acks) * 1000:.0f} ms")
    print(f"An idle sweep with {LARGE:,} imported: {sweep * 1000:.2f} ms")
    sys.exit(0 if met and max(acks) < MOST_ACK and sweep < MOST_SWEEP else 1)


if __name__ == "__main__":
    main()
