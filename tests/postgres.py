"""A throwaway PostgreSQL server on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

# Debian keeps the server's programs off PATH.
_INITDB = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
BIN = _INITDB and Path(_INITDB).resolve().parent
PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ.get('PATH', '')}:/usr/sbin")
# Both refuse to run as root.
_USER = "nobody" if os.getuid() == 0 else None


class Server:
    def __init__(self, folder, port, fsync):
        self._folder, self._port, self._fsync, self._numbers = folder, port, fsync, itertools.count(1)

    def run(self, program, *arguments):
        subprocess.run([BIN / program, *arguments], check=True, user=_USER, cwd=self._folder, stdout=subprocess.DEVNULL)

    def control(self, action):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder} -c fsync={self._fsync}"
        self.run("pg_ctl", action, "-D", "data", "-o", options, "-l", "log", "-m", "fast", "-w")

    def new_database(self, like="template1"):
        name = f"sayso{next(self._numbers)}"
        server = f"postgresql://sayso@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2]}")
        return f"{server}/{name}"

    @contextmanager
    def pooled(self, url):
        """The same database's URL, through a PgBouncer in session mode."""
        port, folder = _free_port(), Path(self._folder)
        (folder / "users").write_text('"sayso" ""')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "pool_mode = session\nauth_type = trust\nauth_file = users\nlog_connections = 0\nlog_disconnections = 0\n"
        )
        command = [PGBOUNCER, "pgbouncer.ini"]
        with subprocess.Popen(command, user=_USER, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
            try:
                assert any("process up" in line for line in process.stderr)
                yield url.replace(f":{self._port}/", f":{port}/")
            finally:
                process.kill()


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running_postgres(*, fsync=True):
    """Without `fsync`, a commit outlives a killed process but not a power cut."""
    with TemporaryDirectory(prefix="sayso-postgres-") as folder:
        if _USER:
            shutil.chown(folder, _USER)
        server = Server(folder, _free_port(), fsync)
        server.run("initdb", "-D", "data", "-U", "sayso", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        server.control("start")
        try:
            yield server
        finally:
            server.control("stop")
