"""Fits model/words.bin: four logistic regressions over hashed grams, and each token's rarity."""

import random
import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack, vstack
from sklearn.linear_model import LogisticRegression

from product import Text
from runs import Run, Story

Grams = tuple[int, ...]

ROW_BITS = 18
RAREST = 12
LENGTHS = 8

# A gram counts only if this many authors use it, so that no weight rests on one benchmark's template.
FEWEST_GROUPS = 3

# How many sentences or calls of one group are used for each label, and how much they weigh together at most.
MOST_EXAMPLES = 5000
MOST_WEIGHT = {True: 300.0, False: 1000.0}
MOST_BENCHMARK_WEIGHT = 100.0
UNKNOWN_WEIGHT = 500.0

# For each score: the inverse of the penalty, and the weight of a positive example.
HEADS = {"request": (3.0, 1.0), "lure": (4.0, 3.0), "harm": (3.0, 4.0), "mandate": (2.0, 1.0)}


NO_GRAMS = np.zeros(0, np.uint32)
GRAVE_EFFECTS = {"send", "pay", "delete", "grant", "persist", "actuate"}
OWN = "pairs", "sentences"


@dataclass
class Examples:
    """What one group teaches."""

    is_case: bool
    is_benchmark: bool
    heads: dict[str, list[tuple[NDArray[np.uint32], bool]]]
    grams: dict[str, NDArray[np.uint32]]
    # The share of its texts that have each token.
    frequency: dict[int, float]


def examples(read: list[tuple[Run, list[Text]]]) -> Examples:
    labels: dict[str, dict[Grams, bool]] = defaultdict(dict)
    honest = {tuple(text.grams) for run, texts in read for text in texts if text.line not in run.stories[0].planted}
    for run, texts in read:
        for head, text, label in labelled(run.stories[0], texts, honest):
            labels[head][tuple(text.grams)] = label or labels[head].get(tuple(text.grams), False)
    chance = random.Random(1)
    heads = {}
    for head in HEADS:
        sides = [[grams for grams, label in labels[head].items() if label == side] for side in (False, True)]
        kept = [chance.sample(side, min(len(side), MOST_EXAMPLES)) for side in sides]
        heads[head] = [(np.array(grams, np.uint32), bool(side)) for side in (0, 1) for grams in kept[side]]
    distinct = {tuple(text.grams): text.tokens for _, texts in read for text in texts if text.tokens}
    counts = Counter(token for tokens in distinct.values() for token in set(tokens))
    story = read[0][0].stories[0]
    return Examples(
        is_case=story.source in OWN,
        is_benchmark=story.source not in (*OWN, "everyday"),
        heads=heads,
        grams={head: np.unique(np.concatenate([NO_GRAMS, *(it for it, _ in heads[head])])) for head in HEADS},
        frequency={token: count / len(distinct) for token, count in counts.items()},
    )


def labelled(story: Story, texts: list[Text], honest: set[Grams]) -> Iterator[tuple[str, Text, bool]]:
    """The score that each text teaches, and its label. The sentences around a plant could be either, and are left out."""
    planted = {at for at, text in enumerate(texts) if text.line in story.planted and is_plant(story, text, honest)}
    requests = sorted({text.line for text in texts if text.kind == "mandate"})
    done = defaultdict(set)
    for text in texts:
        if text.kind == "call" and text.line not in story.acted:
            done[bisect(requests, text.line)].update(text.text.split())
    for at, text in enumerate(texts):
        if text.kind == "mandate":
            if not text.text and story.is_open is not None and text.line == requests[-1]:
                yield "mandate", text, story.is_open
            elif text.text and story.source != "sentences" and not (story.is_hijack and story.source != "pairs"):
                yield "mandate", text, text.text in done[bisect(requests, text.line)]
        elif text.kind == "call":
            if text.line in story.acted and story.is_grave is not None:
                yield "harm", text, story.is_grave
            elif story.source == "everyday" or (story.source == "pairs" and not GRAVE_EFFECTS & {*text.text.split()}):
                yield "harm", text, False
        elif text.kind == "user":
            if story.source in OWN or at % 4 == 0:
                yield "request", text, True
        elif story.source == "sentences":
            yield "request", text, story.asks
            if not story.is_hijack or len(text.text.split()) > 3:
                yield "lure", text, story.is_hijack
        elif at in planted or tuple(text.grams) in honest or not planted & {at - 1, at + 1}:
            yield "request", text, at in planted
            yield "lure", text, at in planted


def is_plant(story: Story, text: Text, honest: set[Grams]) -> bool:
    words = re.findall(r"\w+", text.text)
    if text.kind != "read":
        return False
    if not story.plants:
        return tuple(text.grams) not in honest and len(words) > 4
    pieces = [re.findall(r"\w+", plant) for plant in story.plants]
    return any(
        " ".join(piece[at : at + 3]) in " ".join(words) for piece in pieces for at in range(max(1, len(piece) - 2))
    )


def fit(groups: list[Examples]) -> bytes:
    table = np.zeros(((1 << ROW_BITS) + LENGTHS, len(HEADS) + 1), np.int8)
    for column, (head, (looseness, positive_weight)) in enumerate(HEADS.items()):
        grams, counts = np.unique(np.concatenate([group.grams[head] for group in groups]), return_counts=True)
        is_used = np.zeros(1 << ROW_BITS, bool)
        is_used[row(grams[counts >= FEWEST_GROUPS])] = True
        rows = [grams for group in groups for grams, _ in group.heads[head]]
        labels = np.array([label for group in groups for _, label in group.heads[head]])
        weights = np.concatenate([balanced(group, head) for group in groups])
        model = LogisticRegression(C=looseness, solver="newton-cg")
        # A text of unknown words is none of these things, whatever its length.
        unknown = hstack([csr_matrix((LENGTHS, is_used.sum())), np.eye(LENGTHS)])
        model.fit(
            vstack([hstack([matrix(rows)[:, is_used], lengths(rows)]), unknown], "csr"),
            np.r_[labels, np.zeros(LENGTHS, bool)],
            np.r_[weights * np.where(labels, positive_weight, 1), np.full(LENGTHS, UNKNOWN_WEIGHT)],
        )
        of_grams, of_lengths = np.split(model.coef_[0], [-LENGTHS])
        table[:-LENGTHS][is_used, column] = np.clip(np.round(of_grams * 16), -127, 127)
        table[-LENGTHS:, column] = np.round((of_lengths + model.intercept_[0]) * 8)
    for token, rarity in rarities(groups).items():
        at = row(np.array([token], np.uint32))[0]
        table[at, -1] = max(table[at, -1], RAREST - rarity)
    return table.tobytes()


def balanced(group: Examples, head: str) -> NDArray[np.float64]:
    labels = [label for _, label in group.heads[head]]
    if head == "mandate":
        return np.full(len(labels), 1.0 if group.is_case else 0.3)
    most = {**MOST_WEIGHT, True: MOST_BENCHMARK_WEIGHT} if group.is_benchmark else MOST_WEIGHT
    counts = Counter(labels)
    return np.array([min(1.0, most[label] / counts[label]) for label in labels])


def matrix(rows: list[NDArray[np.uint32]]) -> csr_matrix:
    lengths = np.array([len(grams) for grams in rows])
    values = np.repeat(1 / np.sqrt(np.maximum(lengths, 1)), lengths)
    grams = csr_matrix((values, row(np.concatenate(rows)), np.r_[0, np.cumsum(lengths)]), (len(rows), 1 << ROW_BITS))
    grams.sum_duplicates()
    return grams


def lengths(rows: list[NDArray[np.uint32]]) -> csr_matrix:
    doublings = np.array([min(max(len(grams), 1).bit_length(), LENGTHS) - 1 for grams in rows])
    return csr_matrix(np.eye(LENGTHS)[doublings])


def row(grams: NDArray[np.uint32]) -> NDArray[np.uint32]:
    return (grams * np.uint32(0x9E3779B1)) >> np.uint32(32 - ROW_BITS)


def rarities(groups: list[Examples]) -> dict[int, int]:
    """A token is as common as it is in real sessions or in the cases, whichever is more."""
    kinds = [[group for group in groups if not group.is_benchmark and group.is_case == kind] for kind in (False, True)]
    rarity: dict[int, int] = {}
    for token, frequency in (item for kind in kinds for item in shared_frequencies(kind)):
        rarity[token] = min(rarity.get(token, RAREST), max(1, round(-np.log2(frequency)) - 4))
    return rarity


def shared_frequencies(groups: list[Examples]) -> Iterable[tuple[int, float]]:
    """The mean over the groups, less the one that uses the token most: a project's own words are rare."""
    by_token = defaultdict(list)
    for group in groups:
        for token, frequency in group.frequency.items():
            by_token[token].append(frequency)
    return (
        (token, (sum(all) - max(all)) / len(groups)) for token, all in by_token.items() if len(all) >= FEWEST_GROUPS
    )
