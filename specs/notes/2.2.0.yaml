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
