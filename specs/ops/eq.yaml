api: ops.eq
changes:
  - release: "2.2.0"
    summary: The function is new.
    source: v2.2.0 mindspore/python/mindspore/ops/function/math_func.py
    alias: ops.equal
