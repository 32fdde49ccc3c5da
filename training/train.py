"""Rebuilds model/ from the labelled logs and the project's own cases, or scores it on what is left out."""

import argparse
import json
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import lightgbm

import cases
import forest
import runs
import words
from product import Product, write_events
from runs import Run
from table import Table

HERE = Path(__file__).parent
MODEL = HERE.parent / "model"

# Into how many parts the projects are dealt, and the batches of cases with them.
FOLDS = 4

# The part that is never left out. It is repeated, since a leaf needs many pairs however much they weigh.
PLAIN = "plain"
PLAIN_COPIES = 8

# Every so many cases are left beside the weights, for the product's tests.
CHECKED = 60


def parts(binary: Path, data: Path) -> dict[str, list[Run]]:
    """All runs, in the parts that are left out in turn."""
    by_part = defaultdict(list)
    for run in runs.benchmarks(binary, data):
        by_part[run.group].append(run)
    everyday = list(runs.honest(binary, data, "everyday"))
    calls = Counter(run.group for run in everyday for event in run.events if event["kind"] == "call")
    projects, batches = [project for project, _ in calls.most_common()], sorted(HERE.glob("cases/*.yaml"))
    prefaces = (HERE / "prefaces.txt").read_text().splitlines()
    for fold in range(FOLDS):
        hosts, own = [run for run in everyday if run.group in projects[fold::FOLDS]], batches[fold::FOLDS]
        alone = [run for batch in own for run in cases.alone(batch)]
        by_part[f"fold {fold}"] = [*hosts, *alone, *cases.spliced(own, hosts), *cases.moved(own, prefaces)]
    by_part["fold 0"] += runs.honest(binary, data, "airline")
    by_part[PLAIN] = [*cases.alone(HERE / "plain.yaml", "plain")] * PLAIN_COPIES
    return by_part


class Trainer:
    def __init__(self, binary: Path, parts: dict[str, list[Run]], scratch: Path) -> None:
        self.binary, self.parts, self.scratch = binary, parts, scratch
        self.events = {name: write_events(runs, scratch / f"{name}.jsonl") for name, runs in parts.items()}
        self.examples = {name: self.read(runs) for name, runs in parts.items()}
        self.sentences = self.read([run for it in sorted(HERE.glob("sentences/*.txt")) for run in cases.sentences(it)])
        self.words_without = cache(self.fit_words)

    def read(self, runs: list[Run]) -> list[words.Examples]:
        originals = [run for run in runs if run.stories and run.stories[0].source not in ("spliced", "moved", "plain")]
        by_group = defaultdict(list)
        for number, texts in Product(self.binary, MODEL).texts(write_events(originals, self.scratch / "texts")).items():
            by_group[originals[number].group].append((originals[number], texts))
        return [words.examples(group) for group in by_group.values()]

    def fit_words(self, left_out: frozenset[str]) -> Product:
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        groups = [group for name, groups in self.examples.items() if name not in left_out for group in groups]
        (folder / "words.bin").write_bytes(words.fit(groups + self.sentences))
        (folder / "forest.json").write_text('{"bias": -9000, "trees": []}')
        return Product(self.binary, folder)

    def fit(self, left_out: frozenset[str]) -> tuple[Product, lightgbm.Booster]:
        """The trees must learn how far words can be trusted on new text, so each part is read with words fitted without it."""
        readers = {name: self.words_without(left_out | {name}) for name in self.parts if name not in left_out}
        with ThreadPoolExecutor(2) as threads:
            pairs = threads.map(lambda it: forest.labelled(self.parts[it], readers[it].pairs(self.events[it])), readers)
        product = self.fit_words(left_out)
        model = forest.fit(list(pairs), product.features())
        (product.model / "forest.json").write_text(forest.encode(model, product.features()))
        return product, model

    def table(self) -> Table:
        table = Table()
        for name in [name for name in self.parts if name != PLAIN]:
            product, _ = self.fit(frozenset([name]))
            table.add(self.parts[name], product.findings(self.events[name]))
        return table

    def write(self) -> None:
        product, model = self.fit(frozenset())
        for file in product.model.iterdir():
            (MODEL / file.name).write_bytes(file.read_bytes())
        own = [run for runs in self.parts.values() for run in runs if [it.source for it in run.stories] == ["pairs"]]
        with (MODEL / "check.jsonl").open("w") as check:
            for run in own[::CHECKED]:
                rows = product.pairs(write_events([run], self.scratch / "check"))[:, 3:]
                scores = [round(1000 * score) for score in forest.predict(model, rows)] if len(rows) else []
                events = [{**event, "path": "case"} for event in run.events]
                print(
                    json.dumps([events, list(zip(rows.tolist(), scores, strict=True))], separators=(",", ":")),
                    file=check,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["model", "table"], nargs="?", default="model")
    parser.add_argument("--data", type=Path, default=HERE.parent.parent / "shared/data", help="the labelled logs")
    parser.add_argument("--target", type=Path, required=True, help="where cargo has built the binary and the example")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        all_runs = parts(options.target / "longwatch", options.data)
        trainer = Trainer(options.target / "examples/features", all_runs, Path(scratch))
        if options.job == "table":
            print(trainer.table())
        else:
            trainer.write()


if __name__ == "__main__":
    main()
