"""Counts the call sites of each MindSpore name in some projects' source, and prints specs/usage.txt.

python benches/usage.py FOLDER > specs/usage.txt, where FOLDER has the projects as `pip install --target` leaves them.
"""

from __future__ import annotations

import ast
import re
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

NAMES = (Path(__file__).parents[1] / "specs/names.txt").read_text(encoding="utf-8")
METHODS = set(re.findall(r"\bTensor\.([^\W_]\w*)", NAMES))
OPERATORS = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv"},
    **{ast.FloorDiv: "floordiv", ast.Mod: "mod", ast.Pow: "pow", ast.MatMult: "matmul"},
}
HEADER = """\
# Call sites in {projects}, which order the changes in reports.
# benches/usage.py counts them in the files that import mindspore. Functions and classes are found through imports.
# Methods are matched by name, and operators are counted in `construct`, so some of those sites are not tensors'.
# Each line has a count, and then names that have it. Names with one site are left out."""


def imports(tree: ast.AST) -> dict[str, str]:
    found = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found.update({alias.asname or alias.name: alias.name for alias in node.names})
        elif isinstance(node, ast.ImportFrom):
            found.update({alias.asname or alias.name: f"{node.module}.{alias.name}" for alias in node.names})
    return found


def api_of(path: str) -> str:
    path = re.sub(r"^mindspore\.ops\.(operations|functional|composite|auto_generate)\.", "mindspore.ops.", path)
    if path.endswith(".Tensor"):
        return "Tensor.__init__"
    return re.sub(r"^mindspore\.(?=\w+\.)", "", path)


def sites(tree: ast.AST) -> Iterator[str]:
    imported = imports(tree)
    if not any(path.startswith("mindspore") for path in imported.values()):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name == "construct":
            for inner in ast.walk(node):
                if isinstance(inner, (ast.BinOp, ast.AugAssign)) and type(inner.op) in OPERATORS:
                    yield f"Tensor.__{'i' * isinstance(inner, ast.AugAssign)}{OPERATORS[type(inner.op)]}__"
        elif isinstance(node, ast.Call):
            callee = ast.unparse(node.func)
            head, dot, rest = callee.partition(".")
            if head in imported and re.fullmatch(r"[\w.]+", callee):
                if imported[head].startswith("mindspore"):
                    yield api_of(imported[head] + dot + rest)
            elif (method := callee.rpartition(".")[2]) in METHODS and callee not in (method, f"self.{method}"):
                yield f"Tensor.{method}"


def main(folder: Path) -> None:
    counts = Counter(api for path in folder.rglob("*.py") for api in sites(ast.parse(path.read_bytes())))
    print(HEADER.format(projects=", ".join(sorted(it.stem.replace("-", " ") for it in folder.glob("*.dist-info")))))
    for count in sorted(set(counts.values()) - {1}, reverse=True):
        names = " ".join(sorted(api for api in counts if counts[api] == count))
        for line in textwrap.wrap(names, 110, break_long_words=False):
            print(count, line)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
