"""`install` with a stand-in for uv, so that nothing is downloaded."""

import os

import pytest

UV = """#!/bin/sh
if [ "$1" = venv ]; then mkdir -p "$4/bin" && touch "$4/bin/python"; else echo "$@" >> installs; eval "$THEN"; fi
"""


@pytest.mark.skipif(os.name != "posix", reason="the stand-in is a shell script")
def test_an_interrupted_install_starts_over_and_a_whole_one_is_kept(cli):
    (cli.folder / "uv").write_text(UV)
    (cli.folder / "uv").chmod(0o755)
    environment = {"PATH": f"{cli.folder}:{os.environ['PATH']}", "SPORECHECK_CACHE": "cache"}
    interrupted = cli("install", "2.7", status=2, THEN="kill -INT $PPID; sleep 1; exit 130", **environment)
    assert interrupted.stderr.splitlines()[-1] == "error: interrupted; run the command again to start over"
    for _ in range(2):
        assert cli("install", "2.7", THEN="", **environment).stdout == f"{cli.folder}/cache/2.7.0/bin/python\n"
    assert (cli.folder / "installs").read_text().count("mindspore==2.7.0") == 2


@pytest.mark.skipif(os.name != "posix", reason="the stand-in is a shell script")
def test_a_wheel_is_installed_on_the_python_that_its_name_gives(cli):
    (cli.folder / "uv").write_text(UV.replace("then mkdir", 'then echo "$3" > base; mkdir'))
    (cli.folder / "uv").chmod(0o755)
    environment = {"PATH": f"{cli.folder}:{os.environ['PATH']}", "SPORECHECK_CACHE": "cache", "THEN": ""}
    name = "mindspore-2.2.14-cp39-cp39-linux_x86_64"
    assert "there is no file" in cli("install", f"{name}.whl", status=2, **environment).stderr
    assert "not named as a wheel" in cli("install", "mindspore.whl", status=2, **environment).stderr
    (cli.folder / f"{name}.whl").touch()
    assert cli("install", f"{name}.whl", **environment).stdout == f"{cli.folder}/cache/{name}/bin/python\n"
    assert "3.9" in (cli.folder / "base").read_text()
    assert f"{name}.whl" in (cli.folder / "installs").read_text()
