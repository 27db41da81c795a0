api: mindspore.tensor
changes:
  - release: "2.2.0"
    summary: New function that does what the Tensor constructor does.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    add:
      main:
        signature: >-
          (input_data: any = None, dtype: dtype = None, shape: ints | tuple[int | np.int] = None,
          init: any = None, internal: any = False, const_arg: bool = False)
        like: Tensor.__init__

  - release: "2.6.0"
    summary: The parameter `internal` is gone, so `const_arg` moves up by one.
    source: v2.6.0 mindspore/python/mindspore/common/tensor.py
    update:
      main:
        signature: >-
          (input_data: any = None, dtype: dtype = None, shape: ints | tuple[int | np.int] = None,
          init: any = None, const_arg: bool = False)

  - release: "2.9.0"
    summary: A new last parameter `device` takes None or 'CPU'.
    update:
      main:
        signature: >-
          (input_data: any = None, dtype: dtype = None, shape: ints | tuple[int | np.int] = None,
          init: any = None, const_arg: bool = False, device: any = None)
examples:
  - "ms.tensor([1, 2.5])"
  - "ms.tensor([1], device='CPU')"
