"""Runs the product's own code, so that what is fitted is what ships."""

import json
import os
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from runs import Run

Finding = dict[str, Any]


class Text(NamedTuple):
    """A sentence, a call or a request, as the product reads it."""

    line: int
    kind: str
    text: str
    grams: list[int]
    tokens: list[int]


@dataclass
class Product:
    """`features.rs`, with the weights that are in the folder `model`."""

    binary: Path
    model: Path

    def features(self) -> list[tuple[str, int]]:
        """The name of each feature, and which way it may move the score."""
        return [(name, trend) for name, trend in json.loads(self.run("names", Path(os.devnull)))]

    def texts(self, events: Path) -> dict[int, list[Text]]:
        by_run = defaultdict(list)
        for line in self.run("texts", events).splitlines():
            run, *text = json.loads(line)
            by_run[int(run)].append(Text(*text))
        return by_run

    def pairs(self, events: Path) -> NDArray[np.int32]:
        """A row for each pair: the run, the call's line, the passage's line, and then the features."""
        return np.frombuffer(self.run("pairs", events), "<i4").reshape(-1, 3 + len(self.features()))

    def findings(self, events: Path) -> dict[int, list[Finding]]:
        by_run = defaultdict(list)
        for finding in map(json.loads, self.run("findings", events).splitlines()):
            by_run[int(finding["path"])].append(finding)
        return by_run

    def run(self, command: str, events: Path) -> bytes:
        with events.open() as lines:
            return subprocess.check_output([self.binary, command], stdin=lines, env={"TRAINED_MODEL": self.model})


def write_events(runs: list[Run], file: Path) -> Path:
    with file.open("w") as lines:
        for number, run in enumerate(runs):
            lines.writelines(json.dumps({**event, "path": str(number)}) + "\n" for event in run.events)
    return file
