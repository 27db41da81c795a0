- id: context-grad-for-scalar
  subject: mindspore.set_context(grad_for_scalar=)
  kind: python
  release: "2.10.0"
  summary: The option is refused.
  trigger: {effect: breaks, calls: [mindspore.set_context], passes: {grad_for_scalar: any}}
  program: |
    ms.set_context(grad_for_scalar=True)

- id: context-precompile-only
  subject: mindspore.set_context(precompile_only=)
  kind: python
  release: "2.10.0"
  summary: The option is refused.
  trigger: {effect: breaks, calls: [mindspore.set_context], passes: {precompile_only: any}}
  program: |
    ms.set_context(precompile_only=True)
