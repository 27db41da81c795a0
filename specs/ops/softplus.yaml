api: ops.softplus
about: log(1 + exp(beta * x)) / beta of each element, or x where beta * x is above a threshold.
since: 2.2
source: function/nn_func.py
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, beta: number | tensor = 1, threshold: number | np.int | np.float | tensor = 20)"
op: softplus_in_steps
errors: {no_kernel: TypeError}
refuses:
- {when: {args: {beta: {is: tensor}}}, fault: undefined, why: "`beta` is documented as a number"}
example: ops.softplus(Tensor([-2, 1, 4], ms.float32))
