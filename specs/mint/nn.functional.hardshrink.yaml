api: mint.nn.functional.hardshrink
since: 2.4
source: mint/nn/functional.py
like: ops.hardshrink
