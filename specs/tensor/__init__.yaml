api: Tensor.__init__
form: function
overloads:
  main:
    signature: >-
      (input_data: any = None, dtype: dtype = None, shape: ints | tuple[int | np.int] = None,
      init: any = None, internal: any = False, const_arg: bool = False)
    kernel: construct
    with: {data: input_data, empty: vectors, tensors: as_arrays}
    ignore: [internal, const_arg]
    view: false
    refuses:
      - &needs-data {when: {args: {data: {is: None}, init: {is: None}}}, fault: binding, why: it needs data}
      - &no-tensors
        when: {args: {data: {is: "list[tensor] | tuple[tensor]", len: 1..}}}
        fault: binding
        why: NumPy cannot read the tensors in a sequence
      - {when: {args: {data: {is: np.array, dtype: bfloat16}}}, fault: dtype, why: the dtype of ml_dtypes is not known}
changes:
  - release: "2.3.0"
    summary: Empty data is refused at every rank; an empty vector was accepted.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {with: {empty: none}}

  - release: "2.3.0"
    summary: A tensor is converted by ops.cast, so an imaginary number gives False as a bool.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {with: {tensors: by_cast}}

  - release: "2.4.0"
    summary: A new last parameter `device` takes None or 'CPU'.
    source: v2.4.0 mindspore/python/mindspore/common/tensor.py
    rows: [2.4/tensor-ctor-device]
    update:
      main:
        signature: >-
          (input_data: any = None, dtype: dtype = None, shape: ints | tuple[int | np.int] = None,
          init: any = None, internal: any = False, const_arg: bool = False, device: any = None)

  - release: "2.4.0"
    summary: An array of `ml_dtypes.bfloat16` is accepted, as the dtype is now known by its kind V and its character E.
    source: v2.4.0 mindspore/python/mindspore/common/tensor.py
    rows: [2.4/tensor-ctor-numpy-bfloat16]
    update:
      main: {refuses: [*needs-data, *no-tensors]}

  - release: "2.5.0"
    summary: Empty data of any rank is accepted, and ragged data raises TypeError in place of ValueError.
    source: v2.5.0 mindspore/python/mindspore/common/tensor.py
    rows: [2.4/tensor-ctor-empty, 2.4/tensor-ctor-ragged]
    update:
      main: {with: {empty: any}, errors: {shape: TypeError}}

  - release: "2.5.0"
    summary: A list of tensors is accepted as data.
    source: v2.5.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {refuses: [*needs-data]}

  - release: "2.6.0"
    summary: The parameter `internal` is gone, so those after it move up by one.
    source: v2.6.0 mindspore/python/mindspore/common/tensor.py
    update:
      main:
        signature: >-
          (input_data: any = None, dtype: dtype = None, shape: ints | tuple[int | np.int] = None,
          init: any = None, const_arg: bool = False, device: any = None)
        ignore: [const_arg]

  - release: "2.6.0"
    summary: A shape and a dtype without data give zeros.
    source: v2.6.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {refuses: []}

  - release: "2.7.1"
    summary: A tensor made from a tensor of the same dtype shares its storage.
    update:
      main: {view: true}
examples:
  - "Tensor([])"
  - "Tensor(np.array([1.5], ml_dtypes.bfloat16))"
  - "Tensor(Tensor([1j]), ms.bool_)"
  - "x = Tensor([1.5, 2.5]); y = Tensor(x); y[0] = 9; x"
