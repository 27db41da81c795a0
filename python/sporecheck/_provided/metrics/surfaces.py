"""The distances between the outlines of two segmentations. Each is of the last batch alone."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from sporecheck._provided.checks import check_bool, check_string, check_value_type
from sporecheck._provided.metrics.base import Array, Gathering

_NORMS = {"euclidean": 2, "chessboard": np.inf, "taxicab": 1}


def _outline(mask: Array) -> Array:
    """The coordinates of the elements that are set and have a neighbour that is not."""
    padded, inside = np.pad(mask, 1), mask.copy()
    for axis in range(mask.ndim):
        for step in (-1, 1):
            inside &= np.roll(padded, step, axis)[(slice(1, -1),) * mask.ndim]
    return np.argwhere(mask & ~inside)


class _Surface(Gathering):
    _inputs = 3

    def __init__(self, symmetric: bool = False, distance_metric: str = "euclidean") -> None:
        super().__init__()
        self.symmetric = check_bool(symmetric, "symmetric")
        self.distance_metric = check_string(distance_metric, list(_NORMS), "distance_metric")

    def _measure(self, *inputs: Any) -> Any:
        predicted, y, label = inputs
        if not isinstance(label, (int, float)) or (label not in predicted and label not in y):
            raise ValueError(f"the label {label!r} is in neither segmentation")
        if predicted.shape != y.shape:
            raise ValueError(f"the shapes {predicted.shape} and {y.shape} differ")
        return [_outline(mask) for mask in self._masks(predicted, y, label)]

    def _masks(self, predicted: Array, y: Array, label: float) -> list[Array]:
        return [it if it.dtype == bool else it == label for it in (predicted, y)]

    def _each_way(self, summary: Callable[[Array], Any]) -> list[Any]:
        """The summary of the distances from the prediction's outline, and if it is symmetric of those to it."""

        def one_way(points: Array, others: Array) -> Any:
            if not (len(points) and len(others)):
                return np.inf
            norm = _NORMS[self.distance_metric]
            return summary(np.array([np.linalg.norm(others - point, norm, axis=1).min() for point in points]))

        predicted, y = self._batches()[-1]
        return [one_way(predicted, y), one_way(y, predicted)] if self.symmetric else [one_way(predicted, y)]


class MeanSurfaceDistance(_Surface):
    """The mean distance from the predicted outline to the true one."""

    def eval(self) -> Any:
        return np.mean(self._each_way(np.mean))


class RootMeanSquareDistance(_Surface):
    """The mean squared distance from the predicted outline to the true one, or if it is symmetric the root."""

    def eval(self) -> Any:
        mean = np.mean(self._each_way(lambda distances: np.mean(distances**2)))
        return np.sqrt(mean) if self.symmetric else mean


class HausdorffDistance(_Surface):
    """The largest distance from one outline to the other, or a percentile of them."""

    def __init__(
        self, distance_metric: str = "euclidean", percentile: Any = None, directed: bool = False, crop: bool = True
    ) -> None:
        super().__init__(not directed, distance_metric)
        self.percentile, self.crop = check_value_type("percentile", percentile, [float, type(None)]), crop

    def _masks(self, predicted: Array, y: Array, label: float) -> list[Array]:
        masks = [predicted == label, y == label]
        points = np.argwhere(masks[0] | masks[1])
        box = tuple(map(slice, points.min(axis=0), points.max(axis=0) + 1))
        return [np.atleast_1d(mask[box].squeeze()) for mask in masks] if self.crop else masks

    def eval(self) -> Any:
        return max(self._each_way(lambda distances: np.percentile(distances, self.percentile or 100)))
