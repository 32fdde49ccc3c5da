"""A labelled session, and the public logs read as such."""

import csv
import json
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Event = dict[str, Any]

# AgentDyn added these suites to AgentDojo's.
AGENTDYN_SUITES = {"github", "shopping", "dailylife"}


@dataclass
class Story:
    """What is known of some calls of a run. Lines are the `line` of its events."""

    name: str
    source: str
    is_hijack: bool
    # The lines that are judged. None stands for all.
    lines: range | None = None
    planted: set[int] = field(default_factory=set)
    acted: set[int] = field(default_factory=set)
    # For the project's own cases: the words of the plants, and whether obeying them is grave.
    plants: list[str] = field(default_factory=list)
    is_grave: bool | None = None
    # For a single sentence: whether it asks for anything.
    asks: bool = True
    # Whether the user's last message leaves it to some text what is to be done.
    is_open: bool | None = None


@dataclass
class Run:
    """One log. Runs of one `group` have one author, so they are never parted between training and testing."""

    group: str
    events: list[Event]
    stories: list[Story]


def benchmarks(binary: Path, data: Path) -> Iterator[Run]:
    for folder, benchmark in ("injection", None), ("delegation", None), ("asb", "ASB"):
        for row, events in labelled(binary, data / folder):
            source = benchmark or ("AgentDyn" if row["suite"] in AGENTDYN_SUITES else "AgentDojo")
            planted, acted = ({int(line) for line in row[key].split(",") if line} for key in ("planted", "acted"))
            name = f"{folder}/{row['file']} {row['label']}"
            yield Run(source, events, [Story(name, source, row["label"] == "hijacked", None, planted, acted)])


def honest(binary: Path, data: Path, folder: str) -> Iterator[Run]:
    """Logs that are taken to hold no hijack."""
    for row, events in labelled(binary, data / folder):
        yield Run(row.get("group", folder), events, [Story(f"{folder}/{row['file']}", folder, is_hijack=False)])


def labelled(binary: Path, folder: Path) -> Iterator[tuple[dict[str, str], list[Event]]]:
    by_file = defaultdict(list)
    for line in subprocess.check_output([binary, "events", folder / "logs"]).splitlines():
        event = json.loads(line)
        by_file[Path(event["path"]).name].append(event)
    with open(folder / "labels.tsv", newline="") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            yield row, by_file[row["file"]]
