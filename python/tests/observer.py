"""What a daemon has stored and counted."""

import json
import subprocess
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

from longwatch import Guard
from longwatch._daemon import find_binary


def until(holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)


class Observer:
    """Sees only what has happened since it was made."""

    def __init__(self, guard: Guard, state: Path) -> None:
        self.guard, self._state = guard, state
        self._before, self._known = self._metrics(), {finding["id"] for finding in self._findings()}

    def count(self, metric: str) -> float:
        totals = (self._metrics(), self._before)
        now, before = (sum(value for name, value in it.items() if name.startswith(metric)) for it in totals)
        return now - before

    def alarms(self) -> list[dict[str, Any]]:
        return [it for it in self._findings() if it["id"] not in self._known and it["severity"] != "info"]

    def outcomes(self) -> list[tuple[str, str]]:
        return sorted((alarm["tool"], alarm["outcome"]) for alarm in self.alarms())

    def _findings(self) -> list[dict[str, Any]]:
        self._settle()
        listed = subprocess.check_output([find_binary(), "findings", "--state", self._state, "--output=jsonl"])
        return [json.loads(line) for line in listed.splitlines()]

    def _metrics(self) -> dict[str, float]:
        self._settle()
        samples = (line.rsplit(" ", 1) for line in self._ask("/metrics").splitlines() if line[0] != "#")
        return {name: float(value) for name, value in samples if 'severity="info"' not in name}

    def _settle(self) -> None:
        """Returns once all steps and spans so far are stored. Even a bad request goes after the steps before it."""
        self.guard.session().link.request("/v1/check", {}).exception()
        until(lambda: "\nlongwatch_otlp_held_bytes 0\n" in self._ask("/metrics"))
        self._ask("/v1/events", b"")

    def _ask(self, route: str, body: bytes | None = None) -> str:
        request = urllib.request.Request(self.guard.url + route, body, {"Authorization": f"Bearer {self.guard.token}"})
        with urllib.request.urlopen(request) as response:
            return str(response.read().decode())
