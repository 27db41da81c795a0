api: Tensor.type
about: The name of the dtype or, given a dtype, the elements converted to it.
since: 2.2
summary: New method that names the dtype, or casts to the one given.
source: common/tensor.py
gradient: true
signature: "(dtype: dtype | str | type | np.dtype = None)"
op: dtype_name_or_astype
view: true
examples:
- Tensor([1.5, 2.5]).type()
- Tensor([1.5, 2.5]).type(ms.int32)
