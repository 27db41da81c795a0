# The releases, and the rules that hold for every API. See docs/specs.md.
releases:
  "2.0.0": {install: ["mindspore==2.0.0", "pillow<10"], python: ["3.9"]}
  "2.1.0": {}
  "2.2.0": {}
  "2.2.1": {}
  "2.2.14": {}
  "2.3.0": {}
  "2.3.1": {}
  "2.4.0": &switched {mint_switch: true}
  "2.4.1": *switched
  "2.4.10": *switched
  "2.5.0": {install: ["mindspore-dev==2.5.0.dev20250202"], python: &current ["3.11", "3.10", "3.9"]}
  "2.6.0": {install: ["mindspore-dev==2.6.0.dev20250323"], python: *current}
  "2.7.0": {install: ["mindspore==2.7.0"], python: *current}
  "2.7.1": {install: ["mindspore==2.7.1"], python: *current}
  "2.7.2": {install: ["mindspore==2.7.2"], python: &wider ["3.11", "3.10", "3.9", "3.12"]}
  "2.8.0": {install: ["mindspore==2.8.0"], python: *wider}
  "2.9.0": {install: ["mindspore==2.9.0"], python: *wider}
  "2.10.0": {install: ["mindspore==2.10.0"], python: ["3.11", "3.10", "3.12"]}

# A spec's `source: api_def/max.yaml` is that file of these upstream folders, at the tag of its change's release.
folders:
  api_def: mindspore/ops/api_def
  op_def: mindspore/ops/op_def
  infer: mindspore/ops/infer/ops_func_impl
  core: mindspore/core
  ccsrc: mindspore/ccsrc
  common: mindspore/python/mindspore/common
  function: mindspore/python/mindspore/ops/function
  ops: mindspore/python/mindspore/ops
  mint: mindspore/python/mindspore/mint
  numpy: mindspore/python/mindspore/numpy

# The file that shows a name of this namespace to be new, for a spec with `since` and no `source`.
namespaces:
  mint: mint/__init__.py
  mint.nn: mint/nn/__init__.py
  mint.nn.functional: mint/nn/functional.py
  mint.special: mint/special/__init__.py

rules:
  dtypes: all - bfloat16
  promotion: ranked
  literal_ints: int64
  views: false
  errors:
    binding: TypeError
    dtype: TypeError
    mixed: TypeError
    axis: ValueError
    rank: ValueError
    shape: ValueError
    index: IndexError
    value: ValueError
    empty: ValueError
    zero_division: RuntimeError
    no_kernel: RuntimeError
  binders:
    # A Python function that checks its arguments with isinstance. Callbacks use it too.
    python:
      matches:
        float: np.float64
        number: bool | int | float | np.float64
    # The C++ parser that picks among a method's overloads.
    parser:
      variadic_keyword: true
      matches:
        int: bool
        float: int | np.float64
        number: bool | int | float | np.float64
      then_fails:
        int: bool
    # The C++ converter in front of an operator.
    operator:
      matches:
        int: np.int
        float: np.float64
        number: bool | int | float | np.bool | np.int | np.float
    # The constructor of a generated operator class, which checks its options in Python.
    primitive:
      matches:
        float: np.float64
        number: bool | int | float | np.float64

changes:
  - release: "2.2.0"
    summary: The bfloat16 dtype exists.
    source: v2.2.0 mindspore/python/mindspore/common/dtype.py
    rules: {dtypes: all}

  - release: "2.2.0"
    summary: Reshaping, transposing and slicing return views, so a write through the result reaches the base.
    source: v2.2.0 mindspore/core/ops/view
    rules: {views: true}

  - release: "2.2.0"
    before: "2.3.0"
    when: ascend
    summary: On Ascend, float64 and complex128 tensors are copied where others give a view.
    source: v2.2.0 mindspore/ccsrc/pipeline/pynative/forward/forward.cc
    rules: {never_viewed: float64 + complex128}

  - release: "2.3.0"
    summary: >-
      Promotion follows new tables: bfloat16 with a Python float stays bfloat16, float16 with bfloat16 gives float32,
      complex types promote, and uint16, uint32 and uint64 combine with bool.
    source: v2.3.0 mindspore/ccsrc/utils/convert_utils.cc
    rules: {promotion: tabled}

  - release: "2.3.0"
    summary: Operators refuse NumPy scalars as operands, axes and lengths, except `np.float64`.
    source: v2.3.0 mindspore/ccsrc/pipeline/pynative/op_function/converter.cc
    rules:
      binders:
        operator:
          matches: {int: int, number: bool | int | float | np.float64}

  - release: "2.5.0"
    when: graph
    summary: Graph mode tries deprecated overloads first, and a bool does not match an int there.
    source: v2.5.0 mindspore/ccsrc/frontend/operator/composite/functional_overload.cc
    rules:
      deprecated_first: true
      binders:
        parser:
          matches: {int: int}

  # Tried: only builds show it, as it is no one place in the compiler.
  - release: "2.5.0"
    after: "2.0.0"
    when: graph
    summary: The compiler turns a NumPy scalar into a Python number, so graph mode takes one wherever it takes the other.
    rules:
      binders:
        parser:
          matches:
            int: np.int
            float: int | np.int | np.float
            number: bool | int | float | np.bool | np.int | np.float
        operator: &compiled
          matches: {int: np.int, float: np.float, number: bool | int | float | np.bool | np.int | np.float}
        python: *compiled
        primitive: *compiled

  # Tried: the same.
  - release: "2.5.0"
    after: "2.0.0"
    when: graph
    summary: Where no operand is a tensor, the compiler makes int32 of Python ints.
    rules: {literal_ints: int32}

  - release: "2.8.0"
    summary: The overload parser takes NumPy scalars for Python numbers, and no longer a bool for an int.
    rules:
      binders:
        parser:
          matches:
            int: np.int
            number: bool | int | float | np.bool | np.int | np.float

  - release: "2.8.0"
    summary: Operators take NumPy scalars again.
    rules:
      binders:
        operator:
          matches: {int: np.int, number: bool | int | float | np.bool | np.int | np.float}
        primitive: *compiled

  - release: "2.8.0"
    summary: The overload parser and operators take a tensor of rank 0 for a Python number.
    rules:
      binders:
        parser: &stand-ins
          rank_0_tensors:
            int: signed + uint8
            float: floats - bfloat16
            number: bool + signed + uint8 + floats - bfloat16
        operator: *stand-ins
        primitive: *stand-ins
