api: Tensor.to
about: The elements converted to another dtype.
gradient: true
overloads: {by-dtype: {signature: "(dtype: dtype)", like: ops.cast}}
changes:
- release: 2.7.1
  summary: It also takes a device or another tensor, and `copy=True` forces a copy.
  binder: parser
  add:
    by-device:
      like: by-dtype
      signature: "(device: str = None, dtype: dtype = None, non_blocking: bool = False, copy: bool = False)"
      refuses:
      - {when: {args: {device: {equals: "'Ascend' | 'npu' | 'GPU'"}}}, fault: no_kernel, why: there is no such device}
    by-tensor:
      like: by-dtype
      signature: "(other: tensor, non_blocking: bool = False, copy: bool = False)"
      with: {dtype: other}
  update:
    by-dtype:
      signature: "(dtype: dtype = None, non_blocking: bool = False, copy: bool = False)"
      ignore: [non_blocking]
  order: [by-device]
examples:
- Tensor([1.5, 2.5]).to(ms.int8)
- Tensor([1.5, 2.5]).to('CPU', ms.float16)
- Tensor([1.5, 2.5]).to(Tensor([1]))
