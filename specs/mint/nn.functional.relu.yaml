api: mint.nn.functional.relu
since: 2.3
source: mint/nn/functional.py
like: ops.relu
