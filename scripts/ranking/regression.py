"""Fits a short table of weights, each for one to three clues, so that the lost value scores highest.

The model is a conditional logit: a candidate's chance is in proportion to the exponential of its score. The table
grows greedily, by the rows that promise most, and is pruned of those that count least.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csc_matrix

# The conditions that must all hold: column `c` says that a clue is there, and `~c` that it is not.
Row = tuple[int, ...]
Floats = NDArray[np.float64]

LONGEST_ROW = 3
# Keeps the weight of a rare row small.
PENALTY = 3.0
# A row of one clue with this weight is never dropped.
TELLING = 0.5
ROUNDS = 14
ROWS_PER_ROUND = 40


@dataclass
class Data:
    # A row for each candidate, and a column for each clue.
    clues: NDArray[np.bool_]
    is_right: NDArray[np.bool_]
    # The trial to which each candidate belongs, in order.
    trial: NDArray[np.int64]
    # How much each trial counts.
    share: Floats

    def holds(self, row: Row) -> NDArray[np.bool_]:
        columns = [self.clues[:, it] if it >= 0 else ~self.clues[:, ~it] for it in row]
        return np.asarray(np.logical_and.reduce(columns))

    def matrix(self, rows: list[Row]) -> csc_matrix:
        found = [np.flatnonzero(self.holds(row)).astype(np.int32) for row in rows]
        starts = np.cumsum([0, *map(len, found)])
        shape = (len(self.trial), len(rows))
        return csc_matrix((np.ones(starts[-1]), np.concatenate(found), starts), shape=shape)

    def chances(self, scores: Floats) -> Floats:
        odds = np.exp(scores)
        return np.asarray(odds / np.bincount(self.trial, odds)[self.trial])


def fit(data: Data, size: int) -> dict[Row, float]:
    table: dict[Row, float] = {(clue,): 0.0 for clue in range(data.clues.shape[1])}
    for step in range(ROUNDS):
        table, chances = weigh(data, table)
        table = pruned(data, table, chances, size)
        table |= dict.fromkeys(promising(data, list(table), chances), 0.0)
        print(f"round {step + 1} of {ROUNDS}: loss {-np.log(chances[data.is_right]).mean():.4f}", flush=True)
    table, chances = weigh(data, table)
    return weigh(data, pruned(data, table, chances, size))[0]


def weigh(data: Data, table: dict[Row, float]) -> tuple[dict[Row, float], Floats]:
    matrix = data.matrix(list(table))
    share = data.share[data.trial]
    # Rows that seldom hold would otherwise take many steps.
    scale = 1 / np.sqrt(matrix.T @ (share * data.is_right) + 20)

    def loss(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * scale
        chances = data.chances(np.clip(matrix @ weights, -200, 200))
        value = -data.share @ np.log(chances[data.is_right]) + PENALTY / 2 * weights @ weights
        return value, scale * (matrix.T @ (share * (chances - data.is_right)) + PENALTY * weights)

    start = np.array(list(table.values())) / scale
    weights = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 50}).x * scale
    return dict(zip(table, weights.tolist(), strict=True)), data.chances(matrix @ weights)


def curvature(data: Data, rows: list[Row], chances: Floats) -> Floats:
    """The second derivatives of the loss by the weights of the rows."""
    likely = np.flatnonzero(chances > 1e-3)
    part = Data(data.clues[likely], data.is_right[likely], data.trial[likely], data.share)
    holds = part.matrix(rows).astype(np.float32).toarray()
    weighted = holds * chances[likely, None].astype(np.float32)
    starts = np.flatnonzero(np.diff(part.trial, prepend=-1))
    means = np.add.reduceat(weighted, starts) * np.sqrt(data.share[part.trial[starts], None])
    second = (weighted.T * data.share[part.trial].astype(np.float32)) @ holds - means.T @ means
    return np.asarray(second + PENALTY * np.eye(len(rows)))


def pruned(data: Data, table: dict[Row, float], chances: Floats, size: int) -> dict[Row, float]:
    """Drops, one by one, the row that the others can best stand in for."""
    rows = list(table)
    weights = np.array(list(table.values()))
    inverse = np.linalg.inv(curvature(data, rows, chances))
    while True:
        costs = weights**2 / np.diag(inverse)
        # What a clue says by itself serves in situations that the programs seldom show.
        costs[[len(row) == 1 and abs(weight) >= TELLING for row, weight in zip(rows, weights, strict=True)]] = np.inf
        least = int(np.argmin(costs))
        if len(rows) <= size and costs[least] > 1:
            return dict(zip(rows, weights.tolist(), strict=True))
        column = inverse[:, least] / inverse[least, least]
        weights = np.delete(weights - weights[least] * column, least)
        inverse = np.delete(np.delete(inverse - np.outer(column, inverse[least]), least, 0), least, 1)
        del rows[least]


def promising(data: Data, rows: list[Row], chances: Floats) -> list[Row]:
    """The rows with one more condition that would lower the loss most."""
    count = data.clues.shape[1]
    matters = np.flatnonzero((chances > 1e-3) | data.is_right)
    part = Data(data.clues[matters], data.is_right[matters], data.trial[matters], data.share)
    share = data.share[part.trial]
    slope = share * (part.is_right - chances[matters])
    bend = share * chances[matters] * (1 - chances[matters])
    derivatives = np.stack([slope, bend]).astype(np.float32)
    clues = part.clues.astype(np.float32)
    stems = {row for row in rows if len(row) < LONGEST_ROW} | {(clue,) for clue in range(count)}
    stems |= {tuple(it for it in row if it != left) for row in rows if len(row) > 1 for left in row}
    gains: list[tuple[float, Row]] = []
    for stem in sorted(stems):
        within = np.flatnonzero(part.holds(stem))
        present = derivatives[:, within] @ clues[within]
        sums = np.hstack([present, derivatives[:, within].sum(axis=1, keepdims=True) - present])
        gain = sums[0] ** 2 / (sums[1] + PENALTY)
        best = int(np.argmax(gain))
        gains.append((float(gain[best]), tuple(sorted({*stem, best if best < count else ~(best - count)}))))
    best_first = dict.fromkeys(row for _, row in sorted(gains, reverse=True) if row not in rows)
    return list(best_first)[:ROWS_PER_ROUND]
