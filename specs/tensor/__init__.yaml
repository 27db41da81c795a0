api: Tensor.__init__
about: Makes a tensor from numbers, nested sequences, an array or another tensor.
form: function
signature: >-
  (input_data: any = None, dtype: dtype = None, shape: ints | tuple[int | np.int] = None, init: any = None, internal:
  any = False, const_arg: bool = False)
op: construct
with: {data: input_data, empty: vectors, tensor_data: as_arrays}
ignore: [internal, const_arg]
view: false
refuses:
- no-data
- listed-tensors
- {when: {args: {data: {is: np.array, dtype: bfloat16}}}, fault: dtype, why: the dtype of ml_dtypes is not known}
changes:
- release: 2.3
  summary: Empty data is refused at every rank; an empty vector was accepted.
  source: common/tensor.py
  with: {empty: none}
- release: 2.3
  summary: A tensor is converted by ops.cast, so an imaginary number gives False as a bool.
  source: common/tensor.py
  with: {tensor_data: by_cast}
- release: 2.4
  summary: A new last parameter `device` takes None or 'CPU'.
  source: common/tensor.py
  rows: [2.4/tensor-ctor-device]
  signature: >-
    (input_data: any = None, dtype: dtype = None, shape: ints | tuple[int | np.int] = None, init: any = None, internal:
    any = False, const_arg: bool = False, device: any = None)
- release: 2.4
  summary: An array of `ml_dtypes.bfloat16` is accepted, as the dtype is now known by its kind V and its character E.
  source: common/tensor.py
  rows: [2.4/tensor-ctor-numpy-bfloat16]
  refuses: [no-data, listed-tensors]
- release: 2.4.1
  summary: Ragged data raises TypeError in place of ValueError.
  source: common/tensor.py
  errors: {shape: TypeError}
- release: 2.5
  summary: Empty data of any rank is accepted.
  source: common/tensor.py
  rows: [2.4/tensor-ctor-empty, 2.4/tensor-ctor-ragged]
  with: {empty: any}
- {release: 2.5, summary: A list of tensors is accepted as data., source: common/tensor.py, refuses: [no-data]}
- release: 2.6
  summary: The parameter `internal` is gone, so those after it move up by one.
  source: common/tensor.py
  signature: >-
    (input_data: any = None, dtype: dtype = None, shape: ints | tuple[int | np.int] = None, init: any = None, const_arg:
    bool = False, device: any = None)
  ignore: [const_arg]
- {release: 2.6, summary: A shape and a dtype without data give zeros., source: common/tensor.py, refuses: []}
- {release: 2.7.1, summary: A tensor made from a tensor of the same dtype shares its storage., view: true}
examples:
- Tensor([])
- Tensor(np.array([1.5], ml_dtypes.bfloat16))
- Tensor(Tensor([1j]), ms.bool_)
- x = Tensor([1.5, 2.5]); y = Tensor(x); y[0] = 9; x
