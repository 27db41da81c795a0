api: ops.ApplyCenteredRMSProp
about: A step of RMSProp that divides by the deviation of the gradients, in place.
form: class
accuracy: 8 ulp + sum
overloads:
  tensors:
    init: &init "(use_locking: bool = False)"
    signature: >-
      (var: tensor, mean_gradient: tensor, mean_square: tensor, moment: tensor, grad: tensor,
      learning_rate: tensor | float | np.float, decay: tensor, momentum: tensor, epsilon: tensor, /)
    op: centred_rms_prop
    with: {lr: learning_rate}
    ignore: [use_locking]
    promote: same
    dtypes: all - bool - bfloat16
    # The kernel writes the state, and not always these results.
    unset: [0]
    refuses: [inexact-steps-of-other-dtypes]
  floats:
    like: tensors
    init: *init
    signature: >-
      (var: tensor, mean_gradient: tensor, mean_square: tensor, moment: tensor, grad: tensor,
      learning_rate: tensor | float | np.float, decay: float | np.float, momentum: float | np.float,
      epsilon: float | np.float, /)
example: >-
  ops.ApplyCenteredRMSProp()(Tensor([2.0]), Tensor([2.0]), Tensor([2.0]), Tensor([2.0]), Tensor([3.0]), 0.5,
  Tensor(0.5), Tensor(0.5), Tensor(0.5))
