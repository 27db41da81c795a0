import os
import subprocess
import sys

import pytest

FILES = {
    "conftest.py": "import mindspore",
    "test_training.py": "import mindspore\nmindspore.nn.SGD([])",
    "test_model.py": """
import mindspore as ms

def test_max():
    assert not isinstance(ms.Tensor([[1.0]]).max(1), tuple)

def test_gradient():
    ms.value_and_grad(print)
""",
}


@pytest.fixture
def project(tmp_path):
    def run(*releases, **files):
        for name, text in {**FILES, **{f"{name}.py": text for name, text in files.items()}}.items():
            (tmp_path / name).write_text(text)
        command = [sys.executable, "-m", "pytest", "-p", "sporecheck.pytest_plugin", "-qrs"]
        command += [f"--sporecheck-release={release}" for release in releases]
        environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return run


def test_the_tests_run_once_for_each_release_and_skip_what_is_unmodelled(project):
    done = project("2.2", "2.7")
    old, new = done.stdout.split("1 passed, 2 skipped")
    assert "value_and_grad is not modelled" in old and "nn.SGD is not modelled" in old
    assert "1 failed, 2 skipped" in new
    assert new.endswith("MindSpore 2.2: passed\nMindSpore 2.7: failed, with exit status 1\n")
    assert done.returncode == 1


def test_the_projects_own_not_implemented_error_is_a_failure(project):
    assert "1 failed, 1 passed" in project("2.2", test_own="def test_own(): raise NotImplementedError").stdout


def test_an_unknown_release_is_a_usage_error(project):
    done = project("2.7", "2.99")
    assert done.returncode == 4 and "unknown release `2.99`" in done.stderr
