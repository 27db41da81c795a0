"""`Metric`, and the metrics that are a mean over all that they were given."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import numpy as np

from sporecheck._provided.checks import check_bool, check_positive_float, check_string, check_value_type
from sporecheck._tensor import Tensor

Array = Any


def rearrange_inputs(func: Callable[..., Any]) -> Callable[..., Any]:
    """Decorate `update`, so that it gets the inputs that the object's `indexes` picks."""

    @wraps(func)
    def update(self: Any, *inputs: Any) -> Any:
        return func(self, *([inputs[index] for index in self.indexes] if self.indexes else inputs))

    return update


class Metric(ABC):
    """Gathers batches with `update`, gives its value with `eval`, and starts again with `clear`."""

    indexes: list[int] | None = None

    def set_indexes(self, indexes: list[int]) -> Metric:
        """Choose which inputs `update` gets, and their order."""
        if not isinstance(indexes, list) or not all(isinstance(index, int) for index in indexes):
            raise ValueError(f"indexes is a list of ints, not {indexes!r}")
        self.indexes = indexes
        return self

    def _convert_data(self, data: Any) -> Array:
        if not isinstance(data, (Tensor, list, np.ndarray)):
            raise TypeError(f"a metric takes tensors, lists and arrays, not {type(data)}")
        return data.asnumpy() if isinstance(data, Tensor) else np.asarray(data)

    def __call__(self, *inputs: Any) -> Any:
        self.clear()
        self.update(*inputs)
        return self.eval()

    @abstractmethod
    def clear(self) -> None:
        """Forget every batch."""

    @abstractmethod
    def update(self, *inputs: Any) -> None:
        """Add a batch."""

    @abstractmethod
    def eval(self) -> Any:
        """The value for the batches so far."""


class Gathering(Metric):
    """Keeps what `_measure` makes of each batch."""

    _inputs = 2
    # How many of the first inputs become arrays.
    _arrays = 2

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._kept: list[Any] = []

    @abstractmethod
    def _measure(self, *inputs: Any) -> Any: ...

    @rearrange_inputs
    def update(self, *inputs: Any) -> None:
        if len(inputs) != self._inputs:
            raise ValueError(f"{type(self).__name__} takes {self._inputs} inputs, not {len(inputs)}")
        self._kept.append(self._measure(*map(self._convert_data, inputs[: self._arrays]), *inputs[self._arrays :]))

    def _batches(self) -> list[Any]:
        if not self._kept:
            raise RuntimeError(f"{type(self).__name__} has had no update")
        return self._kept

    def _totals(self) -> Array:
        return np.sum(self._batches(), axis=0, dtype=np.float64)


class Mean(Gathering):
    """`_measure` gives a sum and a count."""

    def eval(self) -> Any:
        total, count = self._totals()
        return total / count


class MAE(Mean):
    """The absolute error, summed over each sample."""

    def _measure(self, *inputs: Array) -> Any:
        predicted, y = inputs
        return np.abs(y.reshape(predicted.shape) - predicted).sum(), len(y)


class MSE(Mean):
    """The squared error, summed over each sample."""

    def _measure(self, *inputs: Array) -> Any:
        predicted, y = inputs
        return np.square(y.reshape(predicted.shape) - predicted).sum(), len(y)


class Loss(Mean):
    """The mean of each batch's loss."""

    _inputs = 1

    def _measure(self, *inputs: Array) -> Any:
        if inputs[0].ndim > 1:
            raise ValueError(f"a loss is a number or a vector, not of shape {inputs[0].shape}")
        return inputs[0].mean(), 1


class Dice(Mean):
    """Dice's coefficient of each batch, summed and divided by the number of samples."""

    def __init__(self, smooth: float = 1e-5) -> None:
        super().__init__()
        self.smooth = check_positive_float(smooth, "smooth")

    def _measure(self, *inputs: Array) -> Any:
        predicted, y = inputs
        if predicted.shape != y.shape:
            raise ValueError(f"the shapes {predicted.shape} and {y.shape} differ")
        union = float(np.vdot(predicted, predicted) + np.vdot(y, y))
        return 2 * float(np.vdot(predicted, y)) / (union + self.smooth), len(y)


class Perplexity(Mean):
    """The reciprocal of the geometric mean of the probabilities that the labels were given."""

    def __init__(self, ignore_label: int | None = None) -> None:
        super().__init__()
        self.ignore_label = check_value_type("ignore_label", ignore_label, [int, type(None)])

    def _measure(self, *inputs: Array) -> Any:
        probabilities, labels = inputs[0], inputs[1].ravel()
        if labels.size * probabilities.shape[-1] != probabilities.size:
            raise RuntimeError(f"{labels.size} labels do not fit probabilities of shape {probabilities.shape}")
        chosen = probabilities[np.arange(labels.size), labels.astype(int)][labels != self.ignore_label]
        return -np.log(chosen.clip(1e-10)).sum(), len(chosen)

    def eval(self) -> float:
        return math.exp(super().eval())


class CosineSimilarity(Gathering):
    """The similarity of each row of the last batch to each other."""

    _inputs = 1

    def __init__(self, similarity: str = "cosine", reduction: str = "none", zero_diagonal: bool = True) -> None:
        super().__init__()
        self.similarity = check_string(similarity, ["dot", "cosine"], "similarity")
        self.reduction = check_string(reduction, ["none", "sum", "mean"], "reduction")
        self.zero_diagonal = check_bool(zero_diagonal, "zero_diagonal")

    def _measure(self, *inputs: Array) -> Any:
        rows = (
            inputs[0] / np.linalg.norm(inputs[0], axis=1, keepdims=True) if self.similarity == "cosine" else inputs[0]
        )
        return rows @ rows.T

    def eval(self) -> Any:
        pairs = self._batches()[-1].copy()
        if self.zero_diagonal:
            np.fill_diagonal(pairs, 0)
        return pairs if self.reduction == "none" else getattr(pairs, self.reduction)(axis=-1)


class BleuScore(Gathering):
    """The BLEU score of candidate texts, each against its references."""

    _arrays = 0

    def __init__(self, n_gram: int = 4, smooth: bool = False) -> None:
        super().__init__()
        if not 1 <= check_value_type("n_gram", n_gram, int) <= 4:
            raise ValueError(f"n_gram is from 1 to 4, not {n_gram}")
        self.n_gram, self.smooth = n_gram, check_bool(smooth, "smooth")

    def _measure(self, *inputs: Any) -> Any:
        """The words of the candidates and of their nearest references, then the matched and all n-grams of each n."""

        def grams(words: Sequence[Any], n: int) -> Counter[Any]:
            return Counter(zip(*(words[start:] for start in range(n))))

        if len(inputs[0]) != len(inputs[1]):
            raise ValueError(f"there are {len(inputs[0])} candidates, and references for {len(inputs[1])}")
        counts = np.zeros((1 + self.n_gram, 2))
        for candidate, references in zip(*inputs):
            lengths = np.array([len(reference) for reference in references])
            counts[0] += len(candidate), lengths[np.abs(lengths - len(candidate)).argmin()]
            for n in range(1, self.n_gram + 1):
                own = grams(candidate, n)
                known = [grams(reference, n) for reference in references]
                counts[n] += sum(min(own[it], max(other[it] for other in known)) for it in own), sum(own.values())
        return counts

    def eval(self) -> Any:
        (words, wanted), (matched, total) = self._totals()[0], self._totals()[1:].T
        if not matched.all():
            return np.array(0.0)
        precisions = (matched + self.smooth) / (total + self.smooth)
        return np.exp(min(0, 1 - wanted / words)) * np.exp(np.log(precisions).mean())
