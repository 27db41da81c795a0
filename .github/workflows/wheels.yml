# One abi3 wheel for each platform, which serves every Python from 3.9. Nothing is published.
name: wheels
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.11"}
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: "2_28"
          rust-toolchain: "1.95"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl
          if-no-files-found: error
  test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
        python: ["3.9", "3.13"]
        include:
          - {python: "3.9", numpy: "numpy<2"}
          - {python: "3.13", numpy: "numpy>=2"}
    runs-on: ${{ matrix.os }}
    defaults:
      run: {shell: bash}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "${{ matrix.python }}"}
      - uses: actions/download-artifact@v4
        with: {name: "wheel-${{ matrix.os }}", path: dist}
      - id: wheel
        run: |
          pip install dist/*.whl "${{ matrix.numpy }}" ml_dtypes pytest
          echo "path=$(ls dist/*.whl)" >> "$GITHUB_OUTPUT"
      - run: pytest tests/python/test_module.py
      - uses: ./
        with:
          command: run
          args: --python python --module faithful --api 'Tensor.a*'
          wheel: ${{ steps.wheel.outputs.path }}
        env:
          PYTHONPATH: tests/python/targets
