- subject: numpy.add, hypot, fix, cross, ceil, positive, negative, copysign, polysub
  kind: refactor
  release: "2.3.0"
  summary: They negate with ops.neg instead of ops.neg_tensor, and return what they did.
  source: v2.3.0 mindspore/python/mindspore/numpy/math_ops.py
  rows: [2.3/numpy-neg-refactor]

- subject: ops.neg_tensor
  kind: python
  release: "2.3.0"
  summary: The name is no longer exported. Use ops.neg, which every release has.
  source: v2.3.0 mindspore/python/mindspore/ops/function/__init__.py
  rows: [2.3/ops-neg-tensor-removed]

- subject: numpy.unwrap
  kind: refactor
  release: "2.3.0"
  summary: Constants take the dtype of the array before they are used. Results for floating-point input are as before.
  source: v2.3.0 mindspore/python/mindspore/numpy/math_ops.py
  rows: [2.3/numpy-unwrap-cast]

- subject: numpy functions given an empty list or tuple
  kind: refactor
  release: "2.3.0"
  summary: >-
    Tensor now refuses an empty sequence, so mindspore.numpy converts one itself. It still becomes float32 with shape
    (0,).
  source: v2.3.0 mindspore/python/mindspore/numpy/utils.py
  rows: [2.3/numpy-empty-sequence]

- subject: numpy.logaddexp, multi_dot, correlate
  kind: documentation
  release: "2.3.0"
  summary: Their docstrings were edited.
  source: v2.3.0 mindspore/python/mindspore/numpy/math_ops.py
  rows: [2.3/numpy-docs]

- subject: ops.prim_arg_register
  kind: python
  release: "2.3.0"
  summary: ops exports a decorator that records a primitive's constructor arguments.
  source: v2.3.0 mindspore/python/mindspore/ops/__init__.py
  rows: [2.3/ops-prim-arg-register]

- subject: ops.auto_generate
  kind: python
  release: "2.3.0"
  summary: Operators generated from YAML definitions live in this new package, whose export list joins that of ops.
  source: v2.3.0 mindspore/python/mindspore/ops/__init__.py
  rows: [2.3/ops-auto-generate]

- subject: ops.extend
  kind: python
  release: "2.3.0"
  summary: This package exists in 2.3 alone, so portable code should not import it.
  source: v2.3.0 mindspore/python/mindspore/ops/__init__.py
  rows: [2.3/ops-extend]

- subject: ops.reshard
  kind: python
  release: "2.3.0"
  summary: ops exports a function that sets how a tensor is laid out across devices.
  source: v2.3.0 mindspore/python/mindspore/ops/__init__.py
  rows: [2.3/ops-reshard]

- subject: ops.silent_check
  kind: python
  release: "2.3.0"
  summary: >-
    With NPU_ASD_ENABLE=1, importing ops replaces some operators by ones that watch for silent faults on Ascend.
    Otherwise nothing happens.
  source: v2.3.0 mindspore/python/mindspore/ops/silent_check.py
  rows: [2.3/ops-silent-check]

- subject: Im2Col
  kind: gradient
  release: "2.3.0"
  summary: The rule, which ops.unfold uses, left the Python source because C++ now holds it.
  source: v2.3.0 mindspore/ccsrc/frontend/expander/bprop/grad_ops/grad_array_ops.cc
  rows: [2.3/grad-im2col-moved]

- subject: ExtractVolumePatches
  kind: gradient
  release: "2.3.0"
  summary: The rule existed in both Python and C++. The Python copy was deleted.
  source: v2.3.0 mindspore/ccsrc/frontend/expander/bprop/grad_ops/grad_array_ops.cc
  rows: [2.3/grad-extract-volume-patches-moved]

- subject: Ones, Zeros
  kind: gradient
  release: "2.3.0"
  summary: Their rules left the Python source because C++ now holds them.
  source: v2.3.0 mindspore/ccsrc/frontend/expander/bprop/grad_ops/grad_array_ops.cc
  rows: [2.3/grad-ones-zeros-moved]

- subject: TransShape
  kind: gradient
  release: "2.3.0"
  summary: The rule left the Python source because C++ now holds it. The operator cannot run on CPU.
  source: v2.3.0 mindspore/ccsrc/frontend/expander/bprop/grad_ops/grad_array_ops.cc
  rows: [2.3/grad-transshape-moved]

- subject: EmbeddingLookup
  kind: gradient
  release: "2.3.0"
  summary: The rule reaches the same shape by rearranged code.
  source: v2.3.0 mindspore/python/mindspore/ops/_grad_experimental/grad_array_ops.py
  rows: [2.3/grad-embedding-lookup]

- subject: IndexPut
  kind: gradient
  release: "2.3.0"
  summary: The rule was reformatted, and computes what it did.
  source: v2.3.0 mindspore/python/mindspore/ops/_grad_experimental/grad_array_ops.py
  rows: [2.3/grad-index-put-format]
