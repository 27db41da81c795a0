api: ops.std
accuracy: 4 ulp + sum
gradient: true
overloads:
  by-axis: {like: ops.var, with: {statistic: deviation}}
