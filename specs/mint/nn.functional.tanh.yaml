api: mint.nn.functional.tanh
since: 2.3
source: mint/nn/functional.py
like: ops.tanh
