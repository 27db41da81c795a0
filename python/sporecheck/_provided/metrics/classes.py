"""The metrics of classification."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from sporecheck._provided.checks import check_bool, check_positive_int, check_string, check_value_type
from sporecheck._provided.metrics.base import Array, Gathering, Mean
from sporecheck._unmodelled import refuse

_TINY = sys.float_info.min


def _is_binary(array: Array) -> bool:
    return bool(np.isin(array, (0, 1)).all())


def _labels(scores: Array, y: Array) -> Array:
    """`y`, from its one-hot form if it has that."""
    is_one_hot = scores.ndim == y.ndim > 1 and _is_binary(y) and (y.sum(axis=1) == 1).all()
    return y.argmax(axis=1) if is_one_hot else y


class _Classifying(Gathering):
    """Sees each batch as two matrices of 0 and 1, with a row for each sample and a column for each class."""

    def __init__(self, eval_type: str = "classification") -> None:
        if eval_type not in ("classification", "multilabel"):
            raise TypeError(f"eval_type is 'classification' or 'multilabel', not {eval_type!r}")
        self._is_multilabel = eval_type == "multilabel"
        super().__init__()

    def clear(self) -> None:
        super().clear()
        self._classes = 0

    def _matrices(self, scores: Array, y: Array) -> tuple[Array, Array]:
        y = y if self._is_multilabel else _labels(scores, y)
        if y.shape != (scores.shape if self._is_multilabel else scores.shape[:1] + scores.shape[2:]):
            raise ValueError(f"labels of shape {y.shape} do not fit scores of shape {scores.shape}")
        if self._classes not in (0, scores.shape[1]):
            raise ValueError(f"this batch has {scores.shape[1]} classes, and the last had {self._classes}")
        self._classes = classes = scores.shape[1]
        if not self._is_multilabel:
            return scores.argmax(axis=1).reshape(-1, 1) == np.arange(classes), y.reshape(-1, 1) == np.arange(classes)
        if not (_is_binary(scores) and _is_binary(y)):
            raise ValueError("with several labels, predictions and labels are 0 or 1")
        return np.moveaxis(scores, 1, -1).reshape(-1, classes), np.moveaxis(y, 1, -1).reshape(-1, classes)


class Accuracy(_Classifying, Mean):
    """The share of samples whose class, or set of classes, is right."""

    def _measure(self, *inputs: Array) -> Any:
        predicted, actual = self._matrices(*inputs)
        return (predicted == actual).all(axis=1).sum(), len(actual)


class _Counting(_Classifying):
    """Counts the true, the predicted and the actual positives: of each class, or with several labels of each sample."""

    def _measure(self, *inputs: Array) -> Any:
        predicted, actual = self._matrices(*inputs)
        if not (self._is_multilabel or actual.any(axis=1).all()):
            raise ValueError(f"a label is not one of the {self._classes} classes")
        return np.sum([predicted * actual, predicted, actual], axis=2 if self._is_multilabel else 1, dtype=float)

    def _ratio(self, formula: Callable[[Array, Array, Array], Array], average: bool) -> Any:
        ratios = formula(*(np.hstack(self._batches()) if self._is_multilabel else self._totals()))
        return ratios.mean() if check_bool(average, "average") else ratios


class Precision(_Counting):
    """The share of predicted positives that are true."""

    def eval(self, average: bool = False) -> Any:
        return self._ratio(lambda true, predicted, actual: true / (predicted + _TINY), average)


class Recall(_Counting):
    """The share of actual positives that are predicted."""

    def eval(self, average: bool = False) -> Any:
        return self._ratio(lambda true, predicted, actual: true / (actual + _TINY), average)


class Fbeta(_Counting):
    """The harmonic mean of precision and recall, with recall `beta` times as important."""

    def __init__(self, beta: float) -> None:
        if not beta > 0:
            raise ValueError(f"beta must be positive, and is {beta}")
        super().__init__()
        self.beta = beta

    def eval(self, average: bool = False) -> Any:
        weight = self.beta**2
        return self._ratio(lambda true, made, actual: (1 + weight) * true / (weight * actual + made + _TINY), average)


class F1(Fbeta):
    """The harmonic mean of precision and recall."""

    def __init__(self) -> None:
        super().__init__(1.0)


class TopKCategoricalAccuracy(Mean):
    """The share of samples whose class is among the `k` with the highest scores."""

    def __init__(self, k: int) -> None:
        super().__init__()
        self.k = check_positive_int(k, "k")

    def _measure(self, *inputs: Array) -> Any:
        scores, labels = inputs[0], _labels(*inputs).reshape(-1, 1)
        if scores.shape[1] < self.k:
            raise ValueError(f"there are {scores.shape[1]} classes, so no top {self.k}")
        return (np.argsort(-scores, axis=1)[:, : self.k] == labels).sum(), len(labels)


class Top1CategoricalAccuracy(TopKCategoricalAccuracy):
    """The share of samples whose class has the highest score."""

    def __init__(self) -> None:
        super().__init__(1)


class Top5CategoricalAccuracy(TopKCategoricalAccuracy):
    """The share of samples whose class is among the five with the highest scores."""

    def __init__(self) -> None:
        super().__init__(5)


class ConfusionMatrix(Gathering):
    """How often each class, by row, is predicted as each class, by column."""

    def __init__(self, num_classes: int, normalize: str = "no_norm", threshold: float = 0.5) -> None:
        super().__init__()
        self.num_classes = check_value_type("num_classes", num_classes, int)
        self.normalize = check_string(normalize, ["target", "prediction", "all", "no_norm"], "normalize")
        self.threshold = check_value_type("threshold", threshold, float)

    def _measure(self, *inputs: Array) -> Any:
        (predicted, y), count = inputs, self.num_classes
        if predicted.ndim == y.ndim + 1:
            predicted = predicted.argmax(axis=1)
        elif predicted.ndim != y.ndim:
            raise ValueError(f"labels of shape {y.shape} do not fit predictions of shape {predicted.shape}")
        elif predicted.dtype.kind == "f":
            predicted = predicted >= self.threshold
        return np.bincount((y.ravel() * count + predicted.ravel()).astype(int), minlength=count**2).reshape(
            count, count
        )

    def eval(self) -> Any:
        matrix = self._totals()
        if self.normalize == "no_norm":
            return matrix
        return matrix / matrix.sum({"target": 1, "prediction": 0, "all": None}[self.normalize], keepdims=True).clip(1)


# Each rate's names, and its numerator and the rest of its denominator among the true and false positives and negatives.
_RATES = {
    "tpr sensitivity recall hit_rate true_positive_rate": ("tp", "fn"),
    "tnr specificity selectivity true_negative_rate": ("tn", "fp"),
    "ppv precision positive_predictive_value": ("tp", "fp"),
    "npv negative_predictive_value": ("tn", "fn"),
    "fnr miss_rate false_negative_rate": ("fn", "tp"),
    "fpr fall_out false_positive_rate": ("fp", "tn"),
    "fdr false_discovery_rate": ("fp", "tp"),
    "for false_omission_rate": ("fn", "tn"),
    "ts csi threat_score critical_success_index": ("tp", "fn fp"),
    "acc accuracy": ("tp tn", "fn fp"),
    "f1 f1_score": ("tp tp", "fn fp"),
}


class ConfusionMatrixMetric(Gathering):
    """A rate such as sensitivity, over all the binary predictions that it was given."""

    def __init__(
        self,
        skip_channel: bool = True,
        metric_name: str = "sensitivity",
        calculation_method: bool = False,
        decrease: str = "mean",
    ) -> None:
        super().__init__()
        self.skip_channel, self.metric_name = check_bool(skip_channel, "skip_channel"), metric_name
        if calculation_method:
            refuse("ConfusionMatrixMetric with calculation_method")

    def _measure(self, *inputs: Array) -> Any:
        if inputs[0].ndim < 2 or inputs[0].shape != inputs[1].shape or not _is_binary(inputs[1]):
            raise ValueError("predictions and labels have one shape, with a channel axis, and labels are 0 or 1")
        # It is `skip_channel=False` that leaves the first channel out.
        predicted, y = (it if self.skip_channel or it.shape[1] == 1 else it[:, 1:] for it in inputs)
        both = predicted.astype(float) + y
        return (both == 2).sum(), (both == 0).sum(), y.sum(), y.size - y.sum()

    def eval(self) -> Any:
        tp, tn, positives, negatives = self._totals()
        counts = {"tp": tp, "tn": tn, "fn": positives - tp, "fp": negatives - tn}
        name = self.metric_name.replace(" ", "_").lower()
        parts = next((parts for names, parts in _RATES.items() if name in names.split()), None)
        share, rest = (sum(map(counts.__getitem__, it.split())) for it in parts or refuse(f"the rate {name!r}"))
        return np.array([share / (share + rest) if share + rest else np.nan])


def _curve(scores: Array, is_positive: Array) -> tuple[Array, Array, Array]:
    if is_positive.all() or not is_positive.any():
        raise ValueError("a curve needs both positive and negative samples")
    distinct = np.unique(scores)[::-1]
    thresholds = np.concatenate([distinct[:1] + 1, distinct])

    def share_passing(part: Array) -> Array:
        return (len(part) - np.searchsorted(np.sort(part), thresholds)) / len(part)

    return share_passing(scores[~is_positive]), share_passing(scores[is_positive]), thresholds


class ROC(Gathering):
    """The rates of false and of true positives in the last batch, at each threshold."""

    def __init__(self, class_num: int | None = None, pos_label: int | None = None) -> None:
        super().__init__()
        self.class_num = check_value_type("class_num", class_num, [int, type(None)])
        self.pos_label = check_value_type("pos_label", pos_label, [int, type(None)])

    def _measure(self, *inputs: Array) -> Any:
        scores, y = inputs
        is_binary = scores.ndim == y.ndim and self.class_num in (None, 1)
        if not (is_binary or (scores.ndim, self.pos_label, (self.class_num,)) == (y.ndim + 1, None, scores.shape[1:2])):
            raise ValueError(f"scores of shape {scores.shape} do not fit the labels, class_num and pos_label")
        # Upstream reads other matrices with their lengths exchanged.
        if not is_binary and scores.shape != (self.class_num, self.class_num):
            refuse("ROC with more or fewer samples than classes")
        return scores.ravel() if is_binary else scores, y.ravel()

    def eval(self) -> Any:
        scores, y = self._batches()[-1]
        if scores.ndim == 1:
            return _curve(scores, y == (1 if self.pos_label is None else self.pos_label))
        return tuple(map(list, zip(*(_curve(column, y == label) for label, column in enumerate(scores.T)))))


def auc(x: Array, y: Array, reorder: bool = False) -> Any:
    """The area under a curve, by trapezoids."""
    if not (isinstance(x, np.ndarray) and isinstance(y, np.ndarray)):
        raise TypeError("a curve is given as two arrays")
    if not 2 <= len(x) == x.size == len(y) == y.size:
        raise ValueError("a curve is two vectors of one length, with two points or more")
    order = np.lexsort((y.ravel(), x.ravel())) if reorder else np.arange(len(x))
    widths, heights = np.diff(x.ravel()[order]), y.ravel()[order]
    if (widths < 0).any() and (widths > 0).any():
        raise ValueError("x neither rises nor falls throughout")
    return (np.abs(widths) * (heights[1:] + heights[:-1]) / 2).sum()
