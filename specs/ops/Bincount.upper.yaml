api: ops.Bincount
about: The total weight of each class below `size`.
accuracy: 1 ulp + sum
form: class
gradient: true
signature: "(array: tensor, size: tensor, weights: tensor, /)"
op: count_into_bins
requires: {classes: int32, size: int32}
dtypes: int32 + int64 + float32 + float64
backward: raises
example: ops.Bincount()(Tensor(np.array([1, 1, 3], np.int32)), Tensor(np.int32(3)), Tensor([1, 2, 4], ms.float32))
