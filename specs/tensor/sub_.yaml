api: Tensor.sub_
about: The in-place form of `sub`.
changes:
- release: 2.5
  summary: The method is new. On the CPU it returns a new tensor and leaves this one unchanged.
  source: api_def/sub_.yaml
  rows: [2.5/tensor-sub_]
  add:
    unscaled: {mirrors: ops.sub}
    scaled:
      like: mint.sub/scaled
      signature: "(other: tensor | number, alpha: number)"
      binder: operator
      callback: "(other, *, alpha=1)"
      refuses:
      - when: {dtype: bool + uint32 + uint64 + bfloat16, args: {alpha: {equals: 1}}}
        fault: dtype
        why: an alpha of 1 runs the plain operator
      - when: {dtype: ints, args: {alpha: {is: float | np.float, differs: 1}}}
        fault: value
        why: a float alpha needs float operands
      - when: {dtype: all - bool, args: {alpha: {is: bool | np.bool, differs: 1}}}
        fault: value
        why: a bool alpha needs bool operands
    by-y: {like: ops.sub, signature: "(y: tensor | number)", binder: operator}
    sequence: {like: by-y, signature: "(y: list | tuple)", promote: first, scalars: exact}
  deprecate: [by-y, sequence]
- release: 2.7
  when: graph
  summary: In graph mode the operand is cast to the tensor's dtype, and `alpha` may be positional.
  update: {scaled: {promote: first, callback: none}}
- release: 2.5
  when: ascend
  summary: On Ascend the result is written into the tensor.
  source: api_def/sub_.yaml
  rows: [2.5/tensor-sub_]
  update:
    unscaled: {in_place: true, callback: none, refuses: []}
    scaled: {in_place: true, callback: none, refuses: []}
example: x = Tensor([1.5, -4.0]); (x.sub_(2), x)
