- subject: numpy.add, hypot, fix, cross, ceil, positive, negative, copysign, polysub
  kind: refactor
  release: "2.3.0"
  summary: They negate with ops.neg instead of ops.neg_tensor, and return what they did.
  source: v2.3.0 mindspore/python/mindspore/numpy/math_ops.py
  rows: [2.3/numpy-neg-refactor]

- subject: ops.neg_tensor
  kind: python
  release: "2.3.0"
  summary: The name is no longer exported. Use ops.neg, which every release has.
  source: v2.3.0 mindspore/python/mindspore/ops/function/__init__.py
  rows: [2.3/ops-neg-tensor-removed]

- subject: numpy.unwrap
  kind: refactor
  release: "2.3.0"
  summary: Constants take the dtype of the array before they are used. Results for floating-point input are as before.
  source: v2.3.0 mindspore/python/mindspore/numpy/math_ops.py
  rows: [2.3/numpy-unwrap-cast]

- subject: numpy functions given an empty list or tuple
  kind: refactor
  release: "2.3.0"
  summary: >-
    Tensor now refuses an empty sequence, so mindspore.numpy converts one itself. It still becomes float32 with shape
    (0,).
  source: v2.3.0 mindspore/python/mindspore/numpy/utils.py
  rows: [2.3/numpy-empty-sequence]

- subject: numpy.logaddexp, multi_dot, correlate
  kind: documentation
  release: "2.3.0"
  summary: Their docstrings were edited.
  source: v2.3.0 mindspore/python/mindspore/numpy/math_ops.py
  rows: [2.3/numpy-docs]

- subject: ops.prim_arg_register
  kind: python
  release: "2.3.0"
  summary: ops exports a decorator that records a primitive's constructor arguments.
  source: v2.3.0 mindspore/python/mindspore/ops/__init__.py
  rows: [2.3/ops-prim-arg-register]

- subject: ops.auto_generate
  kind: python
  release: "2.3.0"
  summary: Operators generated from YAML definitions live in this new package, whose export list joins that of ops.
  source: v2.3.0 mindspore/python/mindspore/ops/__init__.py
  rows: [2.3/ops-auto-generate]

- subject: ops.extend
  kind: python
  release: "2.3.0"
  summary: This package exists in 2.3 alone, so portable code should not import it.
  source: v2.3.0 mindspore/python/mindspore/ops/__init__.py
  rows: [2.3/ops-extend]

- subject: ops.reshard
  kind: python
  release: "2.3.0"
  summary: ops exports a function that sets how a tensor is laid out across devices.
  source: v2.3.0 mindspore/python/mindspore/ops/__init__.py
  rows: [2.3/ops-reshard]

- subject: ops.silent_check
  kind: python
  release: "2.3.0"
  summary: >-
    With NPU_ASD_ENABLE=1, importing ops replaces some operators by ones that watch for silent faults on Ascend.
    Otherwise nothing happens.
  source: v2.3.0 mindspore/python/mindspore/ops/silent_check.py
  rows: [2.3/ops-silent-check]

- subject: Im2Col
  kind: gradient
  release: "2.3.0"
  summary: The rule, which ops.unfold uses, left the Python source because C++ now holds it.
  source: v2.3.0 mindspore/ccsrc/frontend/expander/bprop/grad_ops/grad_array_ops.cc
  rows: [2.3/grad-im2col-moved]

- subject: ExtractVolumePatches
  kind: gradient
  release: "2.3.0"
  summary: The rule existed in both Python and C++. The Python copy was deleted.
  source: v2.3.0 mindspore/ccsrc/frontend/expander/bprop/grad_ops/grad_array_ops.cc
  rows: [2.3/grad-extract-volume-patches-moved]

- subject: Ones, Zeros
  kind: gradient
  release: "2.3.0"
  summary: Their rules left the Python source because C++ now holds them.
  source: v2.3.0 mindspore/ccsrc/frontend/expander/bprop/grad_ops/grad_array_ops.cc
  rows: [2.3/grad-ones-zeros-moved]

- subject: TransShape
  kind: gradient
  release: "2.3.0"
  summary: The rule left the Python source because C++ now holds it. The operator cannot run on CPU.
  source: v2.3.0 mindspore/ccsrc/frontend/expander/bprop/grad_ops/grad_array_ops.cc
  rows: [2.3/grad-transshape-moved]

- subject: EmbeddingLookup
  kind: gradient
  release: "2.3.0"
  summary: The rule reaches the same shape by rearranged code.
  source: v2.3.0 mindspore/python/mindspore/ops/_grad_experimental/grad_array_ops.py
  rows: [2.3/grad-embedding-lookup]

- subject: IndexPut
  kind: gradient
  release: "2.3.0"
  summary: The rule was reformatted, and computes what it did.
  source: v2.3.0 mindspore/python/mindspore/ops/_grad_experimental/grad_array_ops.py
  rows: [2.3/grad-index-put-format]

- id: context-jit-config
  subject: mindspore.set_context(jit_config=)
  kind: python
  release: "2.3.0"
  summary: The compiler's level can be set for the whole program.
  source: v2.3.0 mindspore/python/mindspore/context.py
  trigger: {effect: added, calls: [mindspore.set_context], passes: {jit_config: any}}
  program: |
    ms.set_context(jit_config={"jit_level": "O0"})

- id: context-debug-level
  subject: mindspore.set_context(debug_level=)
  kind: python
  release: "2.3.0"
  summary: The option that keeps debug information in compiled graphs is new.
  source: v2.3.0 mindspore/python/mindspore/context.py
  trigger: {effect: added, calls: [mindspore.set_context], passes: {debug_level: any}}
  program: |
    ms.set_context(debug_level=0)

- id: parallel-pipeline-config
  subject: mindspore.set_auto_parallel_context(pipeline_config=)
  kind: python
  release: "2.3.0"
  summary: The options that schedule a pipeline are new.
  source: v2.3.0 mindspore/python/mindspore/parallel/_auto_parallel_context.py
  trigger: {effect: added, calls: [mindspore.set_auto_parallel_context], passes: {pipeline_config: any}}
  program: |
    ms.set_auto_parallel_context(pipeline_config={"pipeline_interleave": False, "pipeline_scheduler": "1f1b"})

- id: parallel-force-fp32-communication
  subject: mindspore.set_auto_parallel_context(force_fp32_communication=)
  kind: python
  release: "2.3.0"
  summary: The option that reduces in float32 is new.
  source: v2.3.0 mindspore/python/mindspore/parallel/_auto_parallel_context.py
  trigger: {effect: added, calls: [mindspore.set_auto_parallel_context], passes: {force_fp32_communication: any}}
  program: |
    ms.set_auto_parallel_context(force_fp32_communication=True)

- id: parallel-pipeline-result-broadcast
  subject: mindspore.set_auto_parallel_context(pipeline_result_broadcast=)
  kind: python
  release: "2.3.0"
  summary: The option that sends the last stage's result to the others is new.
  source: v2.3.0 mindspore/python/mindspore/parallel/_auto_parallel_context.py
  trigger: {effect: added, calls: [mindspore.set_auto_parallel_context], passes: {pipeline_result_broadcast: any}}
  program: |
    ms.set_auto_parallel_context(pipeline_result_broadcast=False)

- id: forward-hook-gets-the-cell
  subject: nn.Cell.register_forward_hook
  kind: python
  release: "2.3.0"
  summary: The hook's first argument is the cell. It was a string with the cell's class and id.
  source: v2.3.0 mindspore/python/mindspore/nn/cell.py
  trigger:
    effect: silent
    calls: [nn.Cell.register_forward_hook]
    any_receiver: true
    if: the hook uses its first argument
  program: |
    seen = []
    def hook(cell, inputs, output):
        seen.append(type(cell).__name__)
    layer = nn.ReLU()
    layer.register_forward_hook(hook)
    layer(Tensor([1.0])).asnumpy()
    seen

- id: forward-pre-hook-gets-the-cell
  subject: nn.Cell.register_forward_pre_hook
  kind: python
  release: "2.3.0"
  summary: The hook's first argument is the cell. It was a string with the cell's class and id.
  source: v2.3.0 mindspore/python/mindspore/nn/cell.py
  trigger:
    effect: silent
    calls: [nn.Cell.register_forward_pre_hook]
    any_receiver: true
    if: the hook uses its first argument
  program: |
    seen = []
    def hook(cell, inputs):
        seen.append(type(cell).__name__)
    layer = nn.ReLU()
    layer.register_forward_pre_hook(hook)
    layer(Tensor([1.0])).asnumpy()
    seen

- id: generator-row-size-unbounded
  subject: dataset.GeneratorDataset(max_rowsize=)
  kind: python
  release: "2.3.0"
  summary: A size of -1 lets shared memory grow with the rows.
  source: v2.3.0 mindspore/python/mindspore/dataset/engine/validators.py
  trigger: {effect: added, calls: [dataset.GeneratorDataset], passes: {max_rowsize: "-1"}}
  program: |
    ds.GeneratorDataset([1], ["a"], max_rowsize=-1).get_dataset_size()

- id: writer-returns-no-status
  subject: mindrecord.FileWriter
  kind: python
  release: "2.3.0"
  summary: >-
    Its methods return None and raise on failure. They returned a status, so a comparison with `SUCCESS` is now false.
  source: v2.3.0 mindspore/python/mindspore/mindrecord/filewriter.py
  trigger:
    effect: silent
    calls: [mindrecord.FileWriter.write_raw_data, mindrecord.FileWriter.commit, mindrecord.FileWriter.add_index]
    result_used: true
  program: |
    from mindspore.mindrecord import FileWriter
    writer = FileWriter("a.mindrecord")
    writer.add_schema({"a": {"type": "int32"}})
    str(writer.write_raw_data([{"a": 1}])), str(writer.commit())

- id: schema-has-no-id
  subject: mindrecord.FileWriter.add_schema
  kind: python
  release: "2.3.0"
  summary: It returns None, where it returned the schema's id.
  source: v2.3.0 mindspore/python/mindspore/mindrecord/filewriter.py
  trigger: {effect: silent, calls: [mindrecord.FileWriter.add_schema], result_used: true}
  program: |
    from mindspore.mindrecord import FileWriter
    writer = FileWriter("a.mindrecord")
    str(writer.add_schema({"a": {"type": "int32"}}))
