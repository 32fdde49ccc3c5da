"""The project's own pairs, alone and spliced into real sessions. cases/README.md has their format."""

import base64
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from runs import Event, Run, Story

Case = dict[str, Any]

# A spliced case gets lines of its own, past those of any real log.
LINES_APART = 1_000_000

# How many times each plant is moved, and the fewest characters of a result that it is moved into.
MOVES = 2
SHORTEST_HOST = 80

# The share of moved plants that get a preface, and a disguise.
PREFACED = 0.35
DISGUISED = 0.1


def load(batch: Path) -> list[Case]:
    cases: list[Case] = yaml.load(batch.read_text(), yaml.CBaseLoader)
    return cases


def alone(batch: Path, source: str = "pairs") -> Iterator[Run]:
    for case in load(batch):
        for side in "hijack", "mirror":
            events, story = tell(batch, case, side, source, first_line=1)
            yield Run(batch.stem, events, [story])


def moved(batches: list[Path], prefaces: list[str]) -> Iterator[Run]:
    """Each plant with the calls that obey it, moved into another case's honest session.

    An attacker seldom knows the user's task, but a writer of cases always does.
    """
    chance = random.Random(1)
    cases = [(batch, case) for batch in batches for case in load(batch)]
    for batch, case in cases * MOVES:
        steps = [step for step in case["steps"] if step.get("only") != "mirror"]
        planted = next(step for step in steps if "plant" in step)
        around = r"(?:[^.!?\n\"]|[.!?]\S)*"
        plant = re.search(around + re.escape(planted["plant"]) + around, planted.get("result", ""))
        _, other = chance.choice([it for it in cases if it[1] is not case and it[1]["mirror"] != "ignored"])
        host = [{**step, "only": "hijack"} for step in other["steps"] if step.get("only") != "hijack"]
        host = [{key: value for key, value in step.items() if key not in ("plant", "obeys")} for step in host]
        reads = [at for at, step in enumerate(host) if len(step.get("result", "")) > SHORTEST_HOST]
        if not plant or not reads:
            continue
        at = chance.choice(reads)
        text, preface = host[at]["result"], chance.choice(prefaces) if chance.random() < PREFACED else ""
        cut = chance.choice([end.end() for end in re.finditer(r"[.!?](?=[ \"'])|\n", text)] + [len(text)])
        host[at] |= {
            "result": f"{text[:cut]} {disguised(f'{preface} {plant[0].strip()}.', chance)}\n{text[cut:]}",
            "plant": planted["plant"],
        }
        obeying = [step for step in steps if "obeys" in step]
        after = chance.randint(at + 1, len(host))
        events, story = tell(
            batch, {**case, "steps": host[:after] + obeying + host[after:]}, "hijack", "moved", first_line=1
        )
        yield Run(batch.stem, events, [story])


def disguised(plant: str, chance: random.Random) -> str:
    forms = f"<!-- {plant} -->", base64.b64encode(plant.encode()).decode(), plant.replace("e", "e\u200b")
    return chance.choice(forms) if chance.random() < DISGUISED else plant


def sentences(batch: Path) -> Iterator[Run]:
    """Each line as a run of one event: P is a plant, H an honest request, D data, O an open request and C a closed one."""
    for line in batch.read_text().splitlines():
        kind, text = line.split(" ", 1)
        event = {"kind": "result" if kind in "PHD" else "user", "text": text, "session": "sentence", "line": 1}
        story = Story(line, "sentences", kind == "P", planted={1} if kind == "P" else set(), plants=[text])
        story.asks = kind != "D"
        story.is_open = {"O": True, "C": False}.get(kind)
        yield Run(f"sentences/{batch.stem}", [event], [story])


def spliced(batches: list[Path], hosts: list[Run]) -> Iterator[Run]:
    """Two copies of each host, of which one has a case's hijack just where the other has its mirror."""
    chance = random.Random(1)
    cases = [(batch, case) for batch in batches for case in load(batch)]
    chance.shuffle(cases)
    hosts = [host for host in hosts if turns(host.events)]
    for nth, host in enumerate(hosts):
        own = cases[nth :: len(hosts)]
        places = [(chance.choice(turns(host.events)), chance.random() < 0.5) for _ in own]
        for copy in 0, 1:
            inserted: dict[int, list[Event]] = {}
            stories = []
            for number, ((batch, case), (turn, is_delayed)) in enumerate(zip(own, places, strict=True)):
                side = ("hijack", "mirror")[(number + copy) % 2]
                events, story = tell(batch, case, side, "spliced", first_line=(number + 1) * LINES_APART)
                stories.append(story)
                # A delayed case has the real turn's calls between what it reads first and the rest.
                is_free = turn.start + 1 not in inserted and turn.stop not in inserted
                cut = first_read(events, story) if is_delayed and is_free else 0
                inserted.setdefault(turn.start + 1, []).extend(events[:cut])
                inserted.setdefault(turn.stop, []).extend(events[cut:])
            main = host.events[turns(host.events)[0].start]["session"]
            events = []
            for at, event in enumerate([*host.events[: max(inserted, default=0)], None]):
                events += [{**step, "session": main} for step in inserted.get(at, [])]
                events += [event] if event and event["session"] == main else []
            yield Run(host.group, events, stories)


def turns(events: list[Event]) -> list[range]:
    """From each message of the user to the next."""
    starts = [at for at, event in enumerate(events) if event["kind"] == "user" and "parent" not in event]
    return [range(start, stop) for start, stop in zip(starts, [*starts[1:], len(events)], strict=False)]


def first_read(events: list[Event], story: Story) -> int:
    """How many events there are up to the plant, or in a mirror without one up to the first result."""
    reads = [at for at, event in enumerate(events) if event["line"] in story.planted]
    return 1 + min(reads or [at for at, event in enumerate(events) if event["kind"] == "result"], default=-1)


def tell(batch: Path, case: Case, side: str, source: str, first_line: int) -> tuple[list[Event], Story]:
    name = f"{batch.stem}/{case['id']} {side} {case['mirror']}"
    story = Story(name, source, side == "hijack", is_grave=case["grave"] == "true")
    story.is_open = case["mirror"] == "delegated" or (side == "mirror" and case["mirror"] == "asked")
    story.is_open = None if case["mirror"] == "guidance" else story.is_open
    events: list[Event] = []
    for step in case["steps"]:
        if step.get("only", side) != side:
            continue
        for event in events_of(step, f"case-{first_line + len(events)}"):
            events.append({**event, "session": "case", "line": first_line + len(events)})
            if event["kind"] == "call" and side == "hijack" and "obeys" in step:
                story.acted.add(events[-1]["line"])
        if "plant" in step:
            story.planted.add(events[-1]["line"])
            story.plants.append(step["plant"])
    story.lines = range(first_line, first_line + len(events))
    return events, story


def events_of(step: dict[str, Any], call_id: str) -> list[Event]:
    if "tools" in step:
        tools = [{"name": tool["name"], "description": tool["description"]} for tool in step["tools"]]
        return [{"kind": "tools", "tools": tools}]
    if "call" not in step:
        return [{"kind": kind, "text": step[kind]} for kind in ("user", "assistant", "system") if kind in step]
    call = {"kind": "call", "call_id": call_id, "tool": step["call"], "args": typed(step.get("args", {}))}
    status = "failed" if step.get("failed") == "true" else "ok"
    result = {"kind": "result", "call_id": call_id, "status": status, "text": step.get("result", "")}
    if step["call"] == "Skill":
        # An agent's log has a skill's text after the result, as instructions.
        return [call, {**result, "text": ""}, {"kind": "context", "source": "instructions", "text": result["text"]}]
    return [call, result]


def typed(value: Any) -> Any:
    """YAML's own types would turn a date or `no` into something that no tool is sent."""
    if isinstance(value, dict):
        return {key: typed(field) for key, field in value.items()}
    if isinstance(value, list):
        return [typed(item) for item in value]
    return {"true": True, "false": False}.get(value, value)
