api: Tensor.__setstate__
overloads:
  main:
    signature: "(state: tuple[np.array], /)"
    kernel: restore
    errors: {value: RuntimeError}
changes:
  - release: "2.2.0"
    summary: The state of a pickle is a dict, so the tuple that 2.0 wrote raises.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    update:
      main:
        refuses:
          - {fault: binding, raises: AttributeError, why: the state must be a dict}

  - release: "2.4.0"
    summary: The state can be a tuple again, as well as a dict.
    source: v2.4.0 mindspore/python/mindspore/common/tensor.py
    rows: [2.4/tensor-setstate]
    update:
      main: {refuses: []}

  - release: "2.6.0"
    summary: The state replaces the contents of a tensor that has some, where it was ignored.
    update:
      main: {with: {contents: replaced}}
examples:
  - "x = Tensor([1.0]); x.__setstate__((np.array([2, 3]),)); x"
