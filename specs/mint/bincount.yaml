api: mint.bincount
about: How often each whole number occurs, or the sum of its weights.
since: 2.5
like: ops.bincount
signature: "(input: tensor, weights: tensor = None, minlength: int = 0)"
binder: operator
with: {totals: natural, negatives: refused}
dtypes: none
no_kernel: signed + uint8
example: mint.bincount(Tensor([7, 3, 2], ms.int32))
