- subject: BaseTensor, ir/base_tensor.h
  kind: header
  release: "2.7.0"
  summary: >-
    BaseTensor was folded into Tensor, whose base is MetaTensor again. Its header is gone, so C++ code should include
    ir/tensor.h and use Tensor and TensorPtr. Python is unaffected.
  source: r2.7.rc1 mindspore/core/include/ir/tensor.h
  rows: [2.7/base-tensor-merged]

- subject: BaseTensor constructors and accessors
  kind: header
  release: "2.7.0"
  summary: >-
    Tensor takes over the constructors, device synchronisation and autograd data. TensorSyncStatus,
    TensorCompressionType and the free helpers come from ir/tensor.h.
  source: r2.7.rc1 mindspore/core/include/ir/tensor.h
  rows: [2.7/base-tensor-members]

- subject: TensorStringifier
  kind: refactor
  release: "2.7.0"
  summary: >-
    The code behind repr moved to another header and learned the 8-bit float types. Number formats, elision and line
    wrapping stay as they were.
  source: r2.7.rc1 mindspore/core/include/ir/tensor.h
  rows: [2.7/repr-number-format, 2.7/repr-elision]

- subject: Version, BumpVersion
  kind: refactor
  release: "2.7.0"
  summary: The count of in-place writes, kept since 2.5, moved to another header. Python cannot read it in this release.
  source: r2.7.rc1 mindspore/core/include/ir/tensor.h
  rows: [2.7/version-counter]

- subject: Tensor.is_contiguous, stride, storage_offset
  kind: refactor
  release: "2.7.0"
  summary: The C++ members behind them moved to another header, and answer as before.
  source: r2.7.rc1 mindspore/core/include/ir/tensor.h
  rows: [2.7/view-metadata]

- subject: TensorDataImpl, MakeTensorData, NewData, CopyData
  kind: refactor
  release: "2.7.0"
  summary: The code that allocates, converts and compares host buffers moved to another header.
  source: r2.7.rc1 mindspore/core/include/ir/tensor.h
  rows: [2.7/data-conversion]

- id: set-data-narrows
  subject: Parameter.set_data (dtype)
  kind: python
  release: "2.7.0"
  summary: Data of a wider dtype is cast to the parameter's. It raised TypeError.
  trigger: {effect: added, calls: [mindspore.Parameter.set_data], if: the data has a wider dtype, rare: true}
  program: |
    weight = ms.Parameter(Tensor([1.0], ms.float16))
    weight.set_data(Tensor([1.0], ms.float32))
    str(weight.dtype)

- id: gradient-of-a-changed-input
  subject: mindspore.grad (inputs changed in place)
  kind: python
  release: "2.7.0"
  summary: Writing into an input that is being differentiated raises RuntimeError.
  trigger:
    effect: breaks
    calls: [mindspore.grad, mindspore.value_and_grad]
    if: the function writes into one of its inputs
    rare: true
  program: |
    def doubled(x):
        x[0] = 0.0
        return (x * 2).sum()
    ms.grad(doubled)(Tensor([1.0, 2.0])).asnumpy().tolist()

- id: pickle-a-cell
  subject: pickle.dumps of a Cell
  kind: python
  release: "2.7.0"
  summary: A cell can no longer be pickled. Save a checkpoint, and build the cell again.
  trigger: {effect: breaks, calls: [nn.Cell.__reduce_ex__]}
  program: |
    import pickle
    len(pickle.dumps(nn.Dense(1, 1))) > 0
