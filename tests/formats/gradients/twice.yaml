format: 1
api: ops.twice
gradient: true
signature: "(x: tensor)"
op: multiply
with: {y: 2}
changes:
- {release: 2.5, summary: No gradient passes through it., backward: zero}
- {release: 2.8, summary: It cannot be differentiated., backward: raises}
