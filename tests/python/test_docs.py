import re
import subprocess
import sys

import pytest
from conftest import ROOT

PAGES = [ROOT / "README.md", ROOT / "docs/porting.md"]
EXAMPLES = [code for page in PAGES for code in re.findall(r"(?s)```python\n(.*?)```", page.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("code", EXAMPLES, ids=range(len(EXAMPLES)))
def test_a_python_example_runs_and_its_assertions_hold(code):
    assert "assert " in code
    subprocess.run([sys.executable, "-c", code], check=True)
