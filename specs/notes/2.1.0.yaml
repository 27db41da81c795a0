- id: dense-initial-values
  subject: nn.Dense
  kind: python
  release: "2.1.0"
  summary: >-
    Weights start from He-uniform values and biases from uniform ones, where they started from `normal` and `zeros`. A
    model that is trained from scratch may converge otherwise.
  source: v2.1.0 mindspore/python/mindspore/nn/layer/basic.py
  trigger: {effect: silent, calls: [nn.Dense], omits: [weight_init]}
  program: |
    bool(nn.Dense(1, 64).weight.asnumpy().std() > 0.1)

- id: dense-initial-bias
  subject: nn.Dense(bias_init=)
  kind: python
  release: "2.1.0"
  summary: A bias starts from uniform values, where it started from zero.
  source: v2.1.0 mindspore/python/mindspore/nn/layer/basic.py
  trigger:
    effect: silent
    calls: [nn.Dense]
    passes: {weight_init: any}
    omits: [bias_init]
    unless: {has_bias: "False"}
  program: |
    bool(nn.Dense(4, 4, weight_init="ones").bias.asnumpy().any())

- id: convolution-initial-values
  subject: nn.Conv2d and the other convolutions
  kind: python
  release: "2.1.0"
  summary: >-
    Weights start from He-uniform values, where they started from `normal`. A model that is trained from scratch may
    converge otherwise.
  source: v2.1.0 mindspore/python/mindspore/nn/layer/conv.py
  trigger:
    effect: silent
    calls: [nn.Conv1d, nn.Conv2d, nn.Conv3d, nn.Conv1dTranspose, nn.Conv2dTranspose, nn.Conv3dTranspose]
    omits: [weight_init]
  program: |
    bool(nn.Conv2d(1, 64, 1).weight.asnumpy().std() > 0.1)

- id: convolution-initial-bias
  subject: nn.Conv2d(bias_init=) and the other convolutions
  kind: python
  release: "2.1.0"
  summary: A bias starts from uniform values, where it started from zero.
  source: v2.1.0 mindspore/python/mindspore/nn/layer/conv.py
  trigger:
    effect: silent
    calls: [nn.Conv1d, nn.Conv2d, nn.Conv3d, nn.Conv1dTranspose, nn.Conv2dTranspose, nn.Conv3dTranspose]
    passes: {weight_init: any, has_bias: "True"}
    omits: [bias_init]
  program: |
    bool(nn.Conv2d(1, 4, 1, has_bias=True, weight_init="ones").bias.asnumpy().any())

- id: context-jit-syntax-level
  subject: mindspore.set_context(jit_syntax_level=)
  kind: python
  release: "2.1.0"
  summary: The option that picks how much Python the compiler accepts is new.
  source: v2.1.0 mindspore/python/mindspore/context.py
  trigger: {effect: added, calls: [mindspore.set_context], passes: {jit_syntax_level: any}}
  program: |
    ms.set_context(jit_syntax_level=0)

- id: context-aoe-tune-mode
  subject: mindspore.set_context(aoe_tune_mode=)
  kind: python
  release: "2.1.0"
  summary: The option that tunes operators on Ascend is new.
  source: v2.1.0 mindspore/python/mindspore/context.py
  trigger: {effect: added, calls: [mindspore.set_context], passes: {aoe_tune_mode: any}}
  program: |
    ms.set_context(aoe_tune_mode="online")

- id: context-gpu-config
  subject: mindspore.set_context(gpu_config=)
  kind: python
  release: "2.1.0"
  summary: The options for the GPU are new.
  source: v2.1.0 mindspore/python/mindspore/context.py
  trigger: {effect: added, calls: [mindspore.set_context], passes: {gpu_config: any}}
  program: |
    ms.set_context(gpu_config={"conv_fprop_algo": "normal"})
