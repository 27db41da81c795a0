- id: sporecheck-scan
  name: sporecheck scan
  description: >-
    Finds the calls that MindSpore releases disagree on. Give the releases in `args`, as
    [--from, "2.2", --to, "2.7"] or [--support, "2.3..2.10"].
  entry: sporecheck scan
  language: python
  types_or: [python, jupyter]
  require_serial: true
