api: Tensor.floor_
about: The in-place form of `floor`.
since: 2.5
source: common/tensor.py
overloads: {plain: {signature: "()", op: floor, in_place: true, no_kernel: all, errors: {dtype: RuntimeError}}}
example: Tensor([-1.5, 0.5, 2.0], ms.float32).floor_()
