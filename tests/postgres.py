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


class Server:
    def __init__(self, folder, port):
        self._folder, self._port, self._numbers = folder, port, itertools.count(1)

    def run(self, program, *arguments):
        # It refuses to run as root.
        user = "nobody" if os.getuid() == 0 else None
        subprocess.run([BIN / program, *arguments], check=True, user=user, cwd=self._folder, stdout=subprocess.DEVNULL)

    def control(self, action):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder}"
        self.run("pg_ctl", action, "-D", "data", "-o", options, "-l", "log", "-m", "fast", "-w")

    def new_database(self):
        name = f"sayso{next(self._numbers)}"
        server = f"postgresql://sayso@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


@contextmanager
def running_postgres():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with TemporaryDirectory(prefix="sayso-postgres-") as folder:
        if os.getuid() == 0:
            shutil.chown(folder, "nobody")
        server = Server(folder, port)
        server.run("initdb", "-D", "data", "-U", "sayso", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        server.control("start")
        try:
            yield server
        finally:
            server.control("stop")
