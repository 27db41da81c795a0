api: mindspore.tensor
since: 2.1
summary: New function that does what the Tensor constructor does.
source: common/tensor.py
gradient: true
signature: >-
  (input_data: any = None, dtype: dtype = None, shape: ints | tuple[int | np.int] = None, init: any = None, internal:
  any = False, const_arg: bool = False)
like: Tensor.__init__
changes:
- release: 2.6
  summary: The parameter `internal` is gone, so `const_arg` moves up by one.
  source: common/tensor.py
  signature: >-
    (input_data: any = None, dtype: dtype = None, shape: ints | tuple[int | np.int] = None, init: any = None, const_arg:
    bool = False)
- release: 2.9
  summary: A new last parameter `device` takes None or 'CPU'.
  signature: >-
    (input_data: any = None, dtype: dtype = None, shape: ints | tuple[int | np.int] = None, init: any = None, const_arg:
    bool = False, device: any = None)
examples:
- ms.tensor([1, 2.5])
- ms.tensor([1], device='CPU')
