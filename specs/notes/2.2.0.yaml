- subject: Context::SetGroupInfoFile, Context::GetGroupInfoFile
  kind: header
  release: "2.2.0"
  summary: A context can be given the file that describes its communication groups. Present from 2.1.
  source: v2.2.0 include/api/context.h
  rows: [2.2/context-group-info-file]

- subject: AscendDeviceInfo::SetRankID, AscendDeviceInfo::GetRankID
  kind: header
  release: "2.2.0"
  summary: Ascend device settings now carry a rank. Present from 2.1.
  source: v2.2.0 include/api/context.h
  rows: [2.2/ascend-rank-id]

- subject: DataType::kNumberTypeBFloat16
  kind: header
  release: "2.2.0"
  summary: >-
    The inference API gets a bfloat16 type, numbered 46 here and 45 from 2.3. Python gets mindspore.bfloat16 at the same
    time, with few CPU kernels.
  source: v2.2.0 include/api/data_type.h
  rows: [2.2/dtype-bfloat16]

- subject: DataType::kNumberTypeEnd
  kind: header
  release: "2.2.0"
  summary: >-
    The end marker is 53 instead of 46, and 52 from 2.3. Code compiled against the old header takes bfloat16 for the end
    of the list.
  source: v2.2.0 include/api/data_type.h
  rows: [2.2/dtype-end-renumbered]

- subject: Graph::Type, Graph::IsExecutable
  kind: header
  release: "2.2.0"
  summary: >-
    Graphs can no longer be built from expressions. The Type enum, IsExecutable and the constructors from a Type or a
    Net are gone.
  source: v2.2.0 include/api/graph.h
  rows: [2.2/graph-expression-removed]

- subject: MSKernel::InferShape, Kernel::InferShape
  kind: header
  release: "2.2.0"
  summary: A custom kernel can override shape inference. Unless overridden, MSKernel answers kLiteError.
  source: v2.2.0 include/api/kernel_api.h
  rows: [2.2/kernel-infershape]

- subject: MSKernel, IKernel
  kind: header
  release: "2.2.0"
  summary: >-
    Most of IKernel is now inherited from MSKernel, a base that is not a template. IKernel and its primitive() are still
    there, and name() can be overridden.
  source: v2.2.0 include/api/kernel_api.h
  rows: [2.2/mskernel-base]

- subject: Model::Model, Model::operator=
  kind: header
  release: "2.2.0"
  summary: A Model can be copied and assigned. Present from 2.1.
  source: v2.2.0 include/api/model.h
  rows: [2.2/model-copyable]

- subject: Model::Build
  kind: header
  release: "2.2.0"
  summary: A training model can no longer be built from an optimizer node and expressions.
  source: v2.2.0 include/api/model.h
  rows: [2.2/model-train-build-removed]

- subject: Model::impl
  kind: header
  release: "2.2.0"
  summary: A model exposes its implementation object. Present from 2.1.
  source: v2.2.0 include/api/model.h
  rows: [2.2/model-impl]

- subject: ModelGroupFlag, ModelGroup::ModelGroup
  kind: header
  release: "2.2.0"
  summary: >-
    A group says whether its models share weights (kShareWeight, 1) or, by default, a workspace (kShareWorkspace, 2).
    Groups can be copied. Present from 2.1.
  source: v2.2.0 include/api/model_group.h
  rows: [2.2/modelgroup-flags]

- subject: ModelGroup::AddModel
  kind: header
  release: "2.2.0"
  summary: Model objects can be added to a group so that they share weights. Present from 2.1.
  source: v2.2.0 include/api/model_group.h
  rows: [2.2/modelgroup-addmodel]

- subject: RunnerConfig::SetDeviceIds, RunnerConfig::GetDeviceIds
  kind: header
  release: "2.2.0"
  summary: A parallel runner can be told which devices to use. Present from 2.1.
  source: v2.2.0 include/api/model_parallel_runner.h
  rows: [2.2/runner-device-ids]

- subject: Serialization::ExportWeightsCollaborateWithMicro
  kind: header
  release: "2.2.0"
  summary: Weights can be exported for the Micro runtime. Present from 2.1.
  source: v2.2.0 include/api/serialization.h
  rows: [2.2/export-weights-micro]

- subject: StatusCode::kLiteModelRebuild
  kind: header
  release: "2.2.0"
  summary: >-
    Building a model a second time has its own status, -12 among the Lite codes. 2.0.0 has it already; only its release
    candidate lacks it.
  source: v2.0.0 include/api/status.h
  rows: [2.2/status-model-rebuild]

- subject: ModelType::kDataFlow
  kind: header
  release: "2.2.0"
  summary: Data-flow models get type number 5. Present from 2.1.
  source: v2.2.0 include/api/types.h
  rows: [2.2/modeltype-dataflow]

- subject: MSTensor::CreateTensor
  kind: header
  release: "2.2.0"
  summary: A tensor can be created on a named device, or as a copy of another tensor. The device arguments are optional.
  source: v2.2.0 include/api/types.h
  rows: [2.2/mstensor-create-device]

- subject: MSTensor::GetDevice, MSTensor::GetDeviceId
  kind: header
  release: "2.2.0"
  summary: A tensor tells which device holds it.
  source: v2.2.0 include/api/types.h
  rows: [2.2/mstensor-get-device]

- subject: MSAssignAbstract, MSSetAbstract, MSSetMultiAbstract
  kind: header
  release: "2.2.0"
  summary: These C functions are not new. Their header moved from the internal sources to the public include folder.
  source: v2.2.0 include/c_api/ms/abstract.h
  rows: [2.2/c-api-abstract]

- subject: Model::Build, Model::InitMetrics, ModelParallelRunner::Init
  kind: documentation
  release: "2.2.0"
  summary: Only comments changed, among them those on model formats and status codes.
  source: v2.2.0 include/api/model.h
  rows: [2.2/header-docs]

- id: get-lr-keeps-the-step
  subject: nn.Optimizer.get_lr
  kind: python
  release: "2.2.0"
  summary: >-
    The call no longer advances `global_step`, so a schedule stays at its first rate. The built-in optimizers advance it
    in `construct`, and one of your own has to do the same.
  source: v2.2.0 mindspore/python/mindspore/nn/optim/optimizer.py
  trigger:
    effect: silent
    calls: [nn.Optimizer.get_lr]
    made_with: {learning_rate: sequence | array | tensor | object}
    any_receiver: true
  program: |
    optimizer = nn.SGD(nn.Dense(1, 1).trainable_params(), learning_rate=[1.0, 0.5, 0.25])
    [float(optimizer.get_lr()) for _ in range(3)]

- id: global-step-always-counts
  subject: nn.Optimizer.global_step
  kind: python
  release: "2.2.0"
  summary: >-
    Each update advances it. It used to stay at 0 unless the rate or the decay followed a schedule, so code that adds to
    it itself now counts twice.
  source: v2.2.0 mindspore/python/mindspore/nn/optim/momentum.py
  trigger: {effect: silent, reads: [nn.Optimizer.global_step], if: the rate and the weight decay are constant}
  program: |
    optimizer = nn.Momentum([ms.Parameter(Tensor([1.0]), name="w")], 0.5, 0.0)
    optimizer((Tensor([1.0]),))
    optimizer.global_step.asnumpy().tolist()

- id: jit-level-o3
  subject: mindspore.JitConfig(jit_level=)
  kind: python
  release: "2.2.0"
  summary: The level `O3` is gone.
  source: v2.2.0 mindspore/python/mindspore/common/jit_config.py
  trigger: {effect: breaks, calls: [mindspore.JitConfig], passes: {jit_level: "'O3'"}}
  program: |
    ms.JitConfig(jit_level="O3").jit_config_dict["jit_level"]

- id: context-aoe-config
  subject: mindspore.set_context(aoe_config=)
  kind: python
  release: "2.2.0"
  summary: The options for tuning on Ascend are new.
  source: v2.2.0 mindspore/python/mindspore/context.py
  trigger: {effect: added, calls: [mindspore.set_context], passes: {aoe_config: any}}
  program: |
    ms.set_context(aoe_config={"job_type": "2"})

- id: parallel-grad-accumulation-step
  subject: mindspore.set_auto_parallel_context(grad_accumulation_step=)
  kind: python
  release: "2.2.0"
  summary: More than one step is refused. `nn.GradAccumulationCell` takes over.
  source: v2.2.0 mindspore/python/mindspore/parallel/_auto_parallel_context.py
  trigger:
    effect: breaks
    calls: [mindspore.set_auto_parallel_context]
    passes: {grad_accumulation_step: any}
    unless: {grad_accumulation_step: "1"}
  program: |
    ms.set_auto_parallel_context(grad_accumulation_step=2)

- id: parallel-pipeline-segments
  subject: mindspore.set_auto_parallel_context(pipeline_segments=)
  kind: python
  release: "2.2.0"
  summary: The option that splits a pipeline stage is new.
  source: v2.2.0 mindspore/python/mindspore/parallel/_auto_parallel_context.py
  trigger: {effect: added, calls: [mindspore.set_auto_parallel_context], passes: {pipeline_segments: any}}
  program: |
    ms.set_auto_parallel_context(pipeline_segments=1)

- id: parallel-weight-shard-size
  subject: mindspore.set_auto_parallel_context(parallel_optimizer_config=)
  kind: python
  release: "2.2.0"
  summary: The key `optimizer_weight_shard_size` is new.
  source: v2.2.0 mindspore/python/mindspore/parallel/_auto_parallel_context.py
  trigger:
    effect: added
    calls: [mindspore.set_auto_parallel_context]
    passes: {parallel_optimizer_config: mentions optimizer_weight_shard_size}
  program: |
    ms.set_auto_parallel_context(parallel_optimizer_config={"optimizer_weight_shard_size": 2})

- id: parallel-search-mode
  subject: mindspore.set_auto_parallel_context(search_mode=)
  kind: python
  release: "2.2.0"
  summary: >-
    Automatic parallelism searches by `recursive_programming` unless told otherwise. It was `dynamic_programming`.
  source: v2.2.0 mindspore/ccsrc/utils/parallel_context.cc
  trigger:
    effect: silent
    calls: [mindspore.set_auto_parallel_context]
    passes: {parallel_mode: mentions .AUTO_PARALLEL | 'auto_parallel'}
    omits: [search_mode]
  program: |
    ms.set_auto_parallel_context(parallel_mode="auto_parallel")
    ms.get_auto_parallel_context("search_mode")

- id: save-a-dict
  subject: mindspore.save_checkpoint(dict)
  kind: python
  release: "2.2.0"
  summary: A dict of parameters, such as `load_checkpoint` gives, can be saved as it is.
  source: v2.2.0 mindspore/python/mindspore/train/serialization.py
  trigger: {effect: added, calls: [mindspore.save_checkpoint], passes: {save_obj: dict}}
  program: |
    ms.save_checkpoint({"w": ms.Parameter(Tensor([1.0]), name="w")}, "a.ckpt")

- id: save-a-list-of-parameters
  subject: mindspore.save_checkpoint(list)
  kind: python
  release: "2.2.0"
  summary: A list of parameters can be saved. Each item had to be a dict with `name` and `data`.
  source: v2.2.0 mindspore/python/mindspore/train/serialization.py
  trigger: {effect: added, calls: [mindspore.save_checkpoint], passes: {save_obj: mentions trainable_params}}
  program: |
    ms.save_checkpoint(nn.Dense(1, 1).trainable_params(), "a.ckpt")

- id: map-row-sizes
  subject: dataset.Dataset.map(max_rowsize=)
  kind: python
  release: "2.2.0"
  summary: The shared memory for inputs and for outputs can be sized apart, with a list.
  source: v2.2.0 mindspore/python/mindspore/dataset/engine/validators.py
  trigger: {effect: added, calls: [dataset.Dataset.map], passes: {max_rowsize: sequence}}
  program: |
    ds.NumpySlicesDataset([1]).map(lambda x: x, max_rowsize=[1, 2]).get_dataset_size()

- id: seeded-numbers
  subject: mindspore.set_seed
  kind: python
  release: "2.2.0"
  summary: >-
    A seed gives other numbers from the random operators on CPU, such as `ops.rand`, `ops.randn` and `ops.randint`.
    Initializers give the same.
  source: v2.2.0 mindspore/ccsrc/plugin/device/cpu/kernel/random_cpu_kernel.cc
  trigger: {effect: silent, calls: [mindspore.set_seed], if: results are compared with those of an earlier run}
  program: |
    ms.set_seed(1)
    ops.randint(0, 100, (3,)).asnumpy().tolist()

- id: seeded-transform-repeats
  subject: dataset.vision.RandomCrop, RandomHorizontalFlip
  kind: python
  release: "2.2.0"
  summary: >-
    With a seed, a random transform that is called directly starts from that seed on every call, so each image gets the
    same crop or flip. Inside `map` it varies as before.
  source: v2.2.0 mindspore/python/mindspore/dataset/transforms/transforms.py
  trigger:
    effect: silent
    calls: [dataset.vision.RandomCrop.__call__, dataset.vision.RandomHorizontalFlip.__call__]
    if: a seed is set
  program: |
    ds.config.set_seed(1)
    crop, image = ds.vision.RandomCrop(1), np.arange(48, dtype=np.uint8).reshape(4, 4, 3)
    len({int(crop(image)[0, 0, 0]) for _ in range(8)}) > 1
