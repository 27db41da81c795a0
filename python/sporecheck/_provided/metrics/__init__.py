"""The metrics of `mindspore.train`. As upstream's do, they read tensors into NumPy and compute there."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sporecheck._module import MindSpore

_NAMED = {
    "F1": "F1",
    "acc": "Accuracy",
    "auc": "auc",
    "topk": "TopKCategoricalAccuracy",
    "top_1_accuracy": "Top1CategoricalAccuracy",
    "top_5_accuracy": "Top5CategoricalAccuracy",
}
_NAMED.update((name, name.upper()) for name in ("mae", "mse", "roc"))
_SPELLED_OUT = (
    "accuracy bleu_score confusion_matrix confusion_matrix_metric cosine_similarity dice hausdorff_distance loss "
    "mean_surface_distance occlusion_sensitivity perplexity precision recall root_mean_square_distance"
)
_NAMED.update((name, name.title().replace("_", "")) for name in _SPELLED_OUT.split())


def names() -> list[str]:
    """The names that `get_metric_fn` takes."""
    return sorted(_NAMED)


def get_metric_fn(ms: MindSpore, name: str, *args: Any, **kwargs: Any) -> Any:
    """Make the metric of that name."""
    return getattr(ms.train, _NAMED[name])(*args, **kwargs)
