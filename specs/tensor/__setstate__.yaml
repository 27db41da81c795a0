api: Tensor.__setstate__
about: Restores a tensor from what pickling kept of it.
signature: "(state: tuple[np.array], /)"
op: restore
errors: {value: RuntimeError}
changes:
- release: 2.2
  summary: The state of a pickle is a dict, so the tuple that 2.0 wrote raises.
  source: common/tensor.py
  refuses:
  - {fault: binding, raises: AttributeError, why: the state must be a dict}
- release: 2.4
  summary: The state can be a tuple again, as well as a dict.
  source: common/tensor.py
  rows: [2.4/tensor-setstate]
  refuses: []
- release: 2.6
  summary: The state replaces the contents of a tensor that has some, where it was ignored.
  with: {contents: replaced}
example: x = Tensor([1.0]); x.__setstate__((np.array([2, 3]),)); x
