api: ops.bincount
accuracy: 1 ulp + sum
overloads:
  count:
    signature: "(input: tensor, weights: tensor = None, minlength: int = 0)"
    kernel: bincount
    dtypes: bool + signed + uint8 + floats - bfloat16
changes:
  - release: "2.2.0"
    summary: A negative class raises, where it was skipped.
    source: v2.2.0 mindspore/python/mindspore/ops/function/math_func.py
    update:
      count: {with: {negatives: refused}}
  - release: "2.3.0"
    summary: A negative class is skipped again, and the classes may be of any unsigned or complex dtype.
    source: v2.3.0 mindspore/python/mindspore/ops/function/math_func.py
    update:
      count: {with: {negatives: skipped}, dtypes: all - bfloat16}
examples:
  - "ops.bincount(Tensor([1, -1, 3]))"
