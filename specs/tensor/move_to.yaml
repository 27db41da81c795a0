api: Tensor.move_to
about: The tensor on another device.
since: 2.3
summary: New method that puts the tensor on a device.
source: common/tensor.py
rows: [2.4/tensor-move-to-device]
gradient: true
signature: "(to: any, blocking: any = True)"
op: move_to
view: false
refuses:
- when: {args: {device: {differs: "'CPU' | 'GPU' | 'Ascend'"}}}
  fault: value
  why: the device must be CPU, GPU or Ascend
- {when: {args: {blocking: {is_not: bool}}}, fault: value, why: "`blocking` must be a bool"}
- {when: {args: {device: {differs: "'CPU'"}}}, fault: no_kernel, why: there is no such device}
changes:
- {release: 2.7.1, summary: A move to the tensor's own device shares its storage., view: true}
- {release: 2.7, when: graph, summary: Graph mode refuses it., no_kernel: all, errors: {no_kernel: ValueError}}
examples:
- Tensor([1.5, 2.5]).move_to('CPU')
- x = Tensor([1.5, 2.5]); y = x.move_to('CPU'); y[0] = 9; x
