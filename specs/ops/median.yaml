api: ops.median
about: The middle element along an axis or overall, in some forms with its position.
accuracy: equal
gradient: true
overload: by-axis
signature: "(input: tensor, axis: int = -1, keepdims: bool = False)"
op: median_with_indices
dtypes: int16 + int32 + int64 + float32 + float64
refuses:
- {when: {args: {axes: {is: np.int}}}, fault: binding, why: the axis must be a Python int}
example: ops.median(Tensor([1.0, 5.0, 3.0, 4.0]))
