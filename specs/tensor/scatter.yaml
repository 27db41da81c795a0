api: Tensor.scatter
overloads:
  by-axis: {like: ops.scatter, signature: "(axis: int, index: tensor, src: tensor)"}
changes:
  - release: "2.4.0"
    summary: The source may be a Python float.
    source: v2.4.0 mindspore/python/mindspore/ops/function/array_func.py
    update:
      by-axis: {signature: "(axis: int | tensor, index: tensor, src: tensor | number)"}
  - release: "2.5.0"
    summary: The axis may also be passed as dim, and reduce='add' adds to the elements.
    source: v2.5.0 mindspore/ops/api_def/scatter.yaml
    rows: [2.5/tensor-scatter]
    binder: parser
    add:
      by-dim:
        like: by-axis
        signature: "(dim: int | tensor, index: tensor, src: tensor | number, reduce: str = 'none')"
    update:
      by-axis:
        signature: "(axis: int, index: tensor, src: tensor | number)"
        binder: parser
    deprecate: [by-axis]
  - release: "2.5.0"
    when: graph
    summary: The source may be a Python int.
    update:
      by-axis:
        refuses:
          - {when: {empty: true}, fault: empty, raises: RuntimeError, why: a tensor is empty}
          - {when: {args: {reduce: {equals: "'multiply'"}}}, fault: no_kernel, why: the CPU only replaces or adds}
examples:
  - "Tensor([1, 2, 3], ms.float32).scatter(0, Tensor([2]), 9.0)"
  - "Tensor([1, 2, 3], ms.float32).scatter(dim=0, index=Tensor([2]), src=Tensor([9.0]))"
