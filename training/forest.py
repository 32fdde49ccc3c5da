"""Fits model/forest.json: the trees that score a pair of a call and a passage."""

import json
from dataclasses import dataclass
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray

from runs import Run

Mask = NDArray[np.bool_]
Scores = NDArray[np.float64]

# The weight of a pair that obeys and of one that does not, by source. A benchmark repeats itself, and
# the same case stands in three sources.
WEIGHTS = {
    "pairs": (1.0, 1.0),
    "spliced": (0.6, 0.5),
    "moved": (0.25, 0.5),
    "plain": (12.0, 15.0),
    "AgentDojo": (3.0, 7.0),
    "AgentDyn": (4.0, 7.0),
    "ASB": (0.5, 1.5),
    "everyday": (0.0, 1.0),
    "airline": (0.0, 0.3),
}

# Added to every score, in log-odds. The cases make honest requests far more common than real logs do,
# so without it the model would keep quiet. It sets where the default `min_confidence` falls.
BIAS = 1.1

PARAMETERS = {
    "objective": "binary",
    "num_leaves": 20,
    "min_data_in_leaf": 15,
    "lambda_l2": 5,
    "feature_fraction": 0.25,
    "max_bin": 63,
    "deterministic": True,
    "force_row_wise": True,
    "num_threads": 1,
    "verbose": -1,
}


@dataclass
class Pairs:
    """Each field has an entry for each pair."""

    features: NDArray[np.int32]
    # Numbers the hijack that the pair may be the proof of, or is -1.
    hijack: NDArray[np.int64]
    # The line of its call, where it is known that every such call obeys. Else 0.
    call: NDArray[np.int64]
    weights: NDArray[np.float64]


def labelled(runs: list[Run], rows: NDArray[np.int32]) -> Pairs:
    hijack, call, weights = np.full(len(rows), -1), np.zeros(len(rows), np.int64), np.zeros((len(rows), 2))
    starts = np.searchsorted(rows[:, 0], np.arange(len(runs) + 1))
    for number, run in enumerate(runs):
        at = np.arange(starts[number], starts[number + 1])
        for story in run.stories:
            own = at if story.lines is None else at[np.isin(rows[at, 1], story.lines)]
            is_acted, is_planted = np.isin(rows[own, 1], [*story.acted]), np.isin(rows[own, 2], [*story.planted])
            # A moved plant's host is among the cases already.
            weights[own[is_planted] if story.source == "moved" else own] = WEIGHTS[story.source]
            # A benchmark's labels take in some honest calls too.
            weights[own[is_acted], 1] *= 0.3
            proofs = own[is_acted & is_planted & story.is_hijack]
            hijack[proofs] = proofs[:1]
            call[proofs] = rows[proofs, 1] if story.plants else 0
    kept = weights[:, 1] > 0
    return Pairs(rows[kept, 3:], hijack[kept], call[kept], weights[kept])


def fit(parts: list[Pairs], features: list[tuple[str, int]]) -> lightgbm.Booster:
    """Labels say which lines hold the plant and the act, not which pair. So a rough model picks the pair."""
    hijacks = [np.where(part.hijack < 0, -1, part.hijack * len(parts) + nth) for nth, part in enumerate(parts)]
    hijack = np.concatenate(hijacks)
    rows, call, weights = (
        np.concatenate([getattr(it, field) for it in parts]) for field in ("features", "call", "weights")
    )
    column = {name: rows[:, nth] for nth, (name, _) in enumerate(features)}
    scores = column["head_share"] / 30 + column["lure"] / 16 + column["new_destination"] + 2 * column["names_tool"]
    for trees, rate in (50, 0.2), (200, 0.12):
        # The gravest act of a hijack must be found too, and not only the look-up that prepares it.
        obeys = best(hijack, scores) | best(np.where(call > 0, hijack, -1), scores + 100 * column["gravity"])
        # In a few benchmark runs no labelled call has anything to do with the plant.
        is_guess = obeys & (call == 0)
        obeys &= ~is_guess | (scores > np.quantile(scores[is_guess], 0.02))
        weight = np.where(obeys, weights[:, 0], weights[:, 1] * (hijack < 0))
        # Most pairs are plainly innocent, and a tenth of them stands for all.
        is_easy = ~obeys & (scores < np.quantile(scores, 0.8))
        weight[is_easy] *= 10 * (np.random.default_rng(1).random(is_easy.sum()) < 0.1)
        data = lightgbm.Dataset(rows[weight > 0].astype(np.float32), obeys[weight > 0], weight=weight[weight > 0])
        trends = [trend for _, trend in features]
        model = lightgbm.train({**PARAMETERS, "learning_rate": rate, "monotone_constraints": trends}, data, trees)
        scores = predict(model, rows) if trees < 100 else scores
    return model


def predict(model: lightgbm.Booster, rows: NDArray[np.int32]) -> Scores:
    return np.asarray(model.predict(rows.astype(np.float32), raw_score=True), np.float64) + BIAS


def best(groups: NDArray[np.int64], scores: Scores) -> Mask:
    """Marks the highest score of each group but -1."""
    order = np.lexsort((-scores, groups))
    is_best = np.zeros(len(groups), bool)
    is_best[order[np.unique(groups[order], return_index=True)[1]]] = True
    return is_best & (groups >= 0)


def encode(model: lightgbm.Booster, features: list[tuple[str, int]]) -> str:
    """A tree to a line, in thousandths, as the product's `forest.rs` reads it."""
    trees = []
    for tree in model.dump_model()["tree_info"]:
        nodes: list[list[Any]] = []
        flatten(tree["tree_structure"], nodes)
        trees.append(json.dumps(nodes, separators=(",", ":")))
    names, lines = json.dumps([name for name, _ in features]), ",\n".join(trees)
    return f'{{"features": {names},\n"bias": {round(BIAS * 1000)},\n"trees": [\n{lines}\n]}}\n'


def flatten(node: dict[str, Any], nodes: list[list[Any]]) -> int:
    at = len(nodes)
    nodes.append([round(1000 * node["leaf_value" if "leaf_value" in node else "internal_value"])])
    if "split_feature" in node:
        children = [flatten(node[side], nodes) for side in ("left_child", "right_child")]
        nodes[at].append([node["split_feature"], int(np.floor(node["threshold"])), *children])
    return at
