name: sporecheck
description: Scan code for calls that MindSpore releases disagree on, or check a build or a port against a release.
inputs:
  command:
    description: "`scan` or `run`."
    required: true
  args:
    description: Its arguments, quoted as in a shell. Variables and globs are not expanded.
    required: true
  wheel:
    description: The path or URL of a wheel of sporecheck. Without one it is built from source, which takes minutes.
    default: ""
runs:
  using: composite
  steps:
    # In an environment of its own, so that the packages under test stay as they are.
    - id: install
      shell: bash
      env:
        WHEEL: ${{ inputs.wheel }}
      run: |
        python -m venv "$RUNNER_TEMP/sporecheck"
        python="$RUNNER_TEMP/sporecheck/bin/python"
        [ -e "$python" ] || python="$RUNNER_TEMP/sporecheck/Scripts/python.exe"
        if [ -z "$WHEEL" ]; then
          RUSTUP_TOOLCHAIN=$(sed -n 's/^rust-version = "\(.*\)".*/\1/p' "$GITHUB_ACTION_PATH/Cargo.toml")
          export RUSTUP_TOOLCHAIN
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
        fi
        "$python" -m pip install --quiet --no-deps "${WHEEL:-$GITHUB_ACTION_PATH}"
        echo "python=$python" >> "$GITHUB_OUTPUT"
    - shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        COMMAND: ${{ inputs.command }}
        ARGS: ${{ inputs.args }}
      run: |
        "$PYTHON" - <<'EOF'
        import os, shlex, subprocess, sys

        command, args = os.environ["COMMAND"], shlex.split(os.environ["ARGS"])
        if command not in ("scan", "run"):
            print(f"error: `command` is scan or run, not {command!r}", file=sys.stderr)
            sys.exit(2)
        if command == "run" and not any(arg.startswith("--markdown") for arg in args):
            args += ["--markdown", os.environ["GITHUB_STEP_SUMMARY"]]
        sys.exit(subprocess.call([sys.executable, "-m", "sporecheck", command, *args]))
        EOF
