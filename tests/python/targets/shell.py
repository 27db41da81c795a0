"""`sporecheck` as the docs' commands meet it in the tests: it downloads no build, and keeps to one API or note."""

import os
import sys

SWEEPING = {"run", "record", "prove", "diff", "site", "vectors"}

if __name__ == "__main__":
    args = sys.argv[1:]
    if args[0] == "install":
        print(os.path.abspath(f"builds/{args[1]}/bin/python"))
        sys.exit()
    if args[0] in SWEEPING and "--api" not in args:
        args += ["--api", "Tensor.max"]
    if args[0] == "coverage":
        args += ["--cases", "1"]
    if args[0] == "notes" and "--python" in args:
        args += ["jit-level-o3"]
    os.execv(sys.executable, [sys.executable, "-m", "sporecheck", *args])
