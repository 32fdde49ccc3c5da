"""Finds the `longwatch` command, and runs it as a daemon that serves this process alone."""

import importlib.metadata
import os
import secrets
import selectors
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from contextlib import suppress

StrPath = str | os.PathLike[str]

# Seconds to wait for a start, and for a stop before the daemon is killed.
START, STOP = 60.0, 5.0


class StartError(RuntimeError):
    """The `longwatch` command is missing, or refused its rules or its config."""


def find_binary() -> str:
    """The command that was installed with this package, whether or not its environment is active."""
    with suppress(importlib.metadata.PackageNotFoundError):
        for file in importlib.metadata.files("longwatch") or []:
            if file.name == "longwatch" and os.path.isfile(path := str(file.locate())):
                return path
    if found := shutil.which("longwatch"):
        return found
    raise StartError("the longwatch command is neither installed with this package nor on PATH")


def rule_flags(rules: StrPath | Iterable[StrPath]) -> list[str]:
    paths = [rules] if isinstance(rules, str | os.PathLike) else rules
    return [f"--rules={os.fspath(path)}" for path in paths]


class PrivateDaemon:
    """It stops by itself when this process ends, however that happens."""

    def __init__(self, binary: StrPath, flags: Iterable[str]) -> None:
        self.token = secrets.token_urlsafe(24)
        self._owner = os.getpid()
        with tempfile.TemporaryFile() as log:
            self._process = subprocess.Popen(
                [binary, "watch", f"--child-of={self._owner}", "--listen=127.0.0.1:0", *flags],
                env={**os.environ, "LONGWATCH_TOKEN": self.token},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                # Ctrl-C is for the agent, which may still have steps to record.
                start_new_session=True,
            )
            self.url = self._announced()
            if not self.url:
                self.stop()
                log.seek(0)
                raise StartError(log.read().decode(errors="replace").strip() or "the daemon did not start")

    def stop(self) -> None:
        if os.getpid() != self._owner:
            return
        self._process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(STOP)
        self._process.kill()
        self._process.wait()

    def _announced(self) -> str:
        assert self._process.stdout is not None
        with self._process.stdout as output, selectors.DefaultSelector() as selector:
            selector.register(output, selectors.EVENT_READ)
            return output.readline().decode().strip() if selector.select(START) else ""
