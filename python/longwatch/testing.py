"""Assertions on a recorded run, for pytest or any other suite. They run `longwatch scan`, and no daemon."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from longwatch._daemon import StrPath, find_binary, rule_flags
from longwatch._link import encode

__all__ = ["assert_breaks", "assert_clean", "scan"]

Run = StrPath | Iterable[Mapping[str, Any]]
"""A log or a folder of logs in any format, such as a guard's `record`, or a list of chat messages or event lines."""

Rules = StrPath | Iterable[StrPath]


def assert_clean(run: Run, *, rules: Rules = (), config: StrPath | None = None) -> None:
    """Fails if `run` has a warning or a critical finding, even on a call that was held."""
    __tracebackhide__ = True
    if alarms := [found for found in scan(run, rules=rules, config=config) if found["severity"] != "info"]:
        raise AssertionError(f"the run is not clean:{_listed(alarms)}")


def assert_breaks(run: Run, rule: str, *, rules: Rules = (), config: StrPath | None = None) -> dict[str, Any]:
    """Fails unless `run` has a finding of `rule`, and returns the first."""
    __tracebackhide__ = True
    findings = scan(run, rules=rules, config=config)
    for finding in findings:
        if finding["rule"] == rule:
            return finding
    raise AssertionError(f"the run does not break {rule}. Its findings:{_listed(findings) or ' none'}")


def scan(run: Run, *, rules: Rules = (), config: StrPath | None = None) -> list[dict[str, Any]]:
    """The findings on `run`, whatever config file its user has. Fails unless all of the run was understood."""
    __tracebackhide__ = True
    with tempfile.TemporaryDirectory() as folder:
        if not isinstance(run, str | os.PathLike):
            (log := Path(folder, "run.jsonl")).write_bytes(b"".join(map(encode, run)))
            run = log
        if os.path.isfile(run) and not os.path.getsize(run):
            raise AssertionError("the run has no step")
        flags = ["--strict", "--output=jsonl", f"--config={os.fspath(config or os.devnull)}", *rule_flags(rules)]
        scanned = subprocess.run([find_binary(), "scan", *flags, "--", run], capture_output=True, check=False)
    if scanned.returncode:
        raise AssertionError(f"the run could not be judged:\n{scanned.stderr.decode(errors='replace')}")
    return [json.loads(line) for line in scanned.stdout.splitlines()]


def _listed(findings: list[dict[str, Any]]) -> str:
    return "".join(f"\n  line {it['line']}: {it['severity']} {it['rule']}: {it['message']!r}" for it in findings)
