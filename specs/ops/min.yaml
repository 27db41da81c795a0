api: ops.min
accuracy: equal
gradient: true
overloads:
  by-axis: {like: ops.max, with: {end: least}}
