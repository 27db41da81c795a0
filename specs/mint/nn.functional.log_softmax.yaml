api: mint.nn.functional.log_softmax
accuracy: 4 ulp + sum
examples:
  - "mint.nn.functional.log_softmax(Tensor([1.0, 2.0]), 0)"
changes:
  - release: "2.4.0"
    summary: New. The CPU has no kernel for it.
    source: v2.4.0 mindspore/python/mindspore/mint/nn/functional.py
    add:
      along-dim:
        signature: "(input: tensor, dim: int = None, *, dtype: dtype = None)"
        binder: operator
        kernel: log_softmax
        with: {default_axis: by_rank, rank_0: one_lane}
        dtypes: floats
        no_kernel: floats
        errors: {dtype: RuntimeError}
