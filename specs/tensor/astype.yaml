api: Tensor.astype
about: The elements converted to another dtype.
gradient: true
signature: "(dtype: dtype | str | type | np.dtype, copy: any = True)"
op: astype
view: true
examples:
- Tensor([1.5, 2.5]).astype('int')
- x = Tensor([1.5, 2.5]); y = x.astype(ms.float32); y[0] = 9; x
