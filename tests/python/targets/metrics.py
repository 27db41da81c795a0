"""Prints each metric of two random batches, to six digits."""

import numpy as np
from mindspore import Tensor, train

random = np.random.RandomState(0)


def scores(*shape):
    return Tensor(random.rand(*shape).astype(np.float32))


def labels(count, *shape):
    return Tensor(random.randint(0, count, shape))


def words(count):
    return [list(random.choice(list("abc"), random.randint(5, 12))) for _ in range(count)]


def rounded(value):
    return [rounded(item) for item in value] if np.iterable(value) else f"{float(value):.6g}"


def show(metrics, batch):
    for metric in metrics:
        metric.update(*batch())
        metric.update(*batch())
        print(type(metric).__name__, rounded(metric.eval()))


COUNTING = [train.Accuracy, train.Precision, train.Recall]
RANKING = [train.F1(), train.Fbeta(0.5), train.Top1CategoricalAccuracy(), train.Top5CategoricalAccuracy()]
MATRICES = [train.ConfusionMatrix(6, normalize) for normalize in ("no_norm", "target", "prediction", "all")]
show([*(kind() for kind in COUNTING), *RANKING, *MATRICES], lambda: (scores(30, 6), labels(6, 30)))
show([kind() for kind in COUNTING], lambda: (scores(9, 3), np.eye(3)[random.randint(0, 3, 9)]))
show([kind("multilabel") for kind in COUNTING], lambda: (labels(2, 4, 2, 3), labels(2, 4, 2, 3)))
show([train.Perplexity(), train.Perplexity(1)], lambda: (scores(9, 3), labels(3, 9)))
show([train.MAE(), train.MSE(), train.Dice()], lambda: (scores(4, 3), scores(4, 3)))
show([train.Loss().set_indexes([1])], lambda: (None, scores(4)))
show([train.CosineSimilarity(), train.CosineSimilarity("dot", "mean", False)], lambda: (scores(3, 4),))
show([train.BleuScore(), train.BleuScore(2, True)], lambda: (words(5), [words(2) for _ in range(5)]))
show([train.ROC(), train.ConfusionMatrix(2)], lambda: (scores(30).asnumpy().round(1), labels(2, 30)))
show([train.ROC(3)], lambda: (scores(3, 3), [2, 0, 1]))
for name in ("hit rate", "tnr", "ppv", "npv", "fnr", "fpr", "fdr", "for", "csi", "acc", "f1"):
    show([train.ConfusionMatrixMetric(len(name) == 3, name)], lambda: (labels(2, 4, 3, 5), labels(2, 4, 3, 5)))
for norm in ("euclidean", "chessboard", "taxicab"):
    kinds = (train.MeanSurfaceDistance, train.RootMeanSquareDistance)
    distances = [kind(symmetric, norm) for kind in kinds for symmetric in (False, True)]
    distances += [train.HausdorffDistance(norm), train.HausdorffDistance(norm, 80.0, True, False)]
    show(distances, lambda: (np.kron(labels(3, 4, 4).asnumpy(), np.ones((3, 3))), labels(9, 12, 12), 1))
print(rounded(train.auc(np.array([3.0, 1, 0]), np.array([1.0, 4, 2]))), train.names())
