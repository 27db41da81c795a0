api: ops.nanquantile
about: The quantiles of the elements that are not NaN.
gradient: true
like: ops.quantile
with: {ignore_nan: True}
example: ops.nanquantile(Tensor([[1, nan], [4, 2]], ms.float32), 0.5)
