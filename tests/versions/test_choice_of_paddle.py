"""Which Paddle a command tests, and in which Python."""

import importlib.util
import json
import signal
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest

from paddle_conform.environments.builds import DEFAULT_RELEASE

CASE = "api: paddle.abs\ncases:\n  one: {verbatim: true, dtypes: [float32], args: {x: {shape: [3]}}}\n"
NOTICE = f"tests Paddle {DEFAULT_RELEASE} in a cached environment"


@pytest.mark.skipif(importlib.util.find_spec("paddle") is not None, reason="this Python has a Paddle")
def test_without_a_paddle_the_default_release_is_tested_and_named(workspace):
    workspace.write("c.yaml", CASE)
    ran = workspace.run("c.yaml")
    assert (ran.status, ran.run["environment"]["paddle"]) == (0, DEFAULT_RELEASE)
    assert NOTICE in ran.stderr.splitlines()[0]


def test_the_extra_installs_the_default_release(checkout):
    (pin,) = tomllib.loads((checkout / "pyproject.toml").read_text())["project"]["optional-dependencies"]["cpu"]
    assert pin.startswith(f"paddlepaddle=={DEFAULT_RELEASE};")


def test_a_paddle_beside_the_command_is_the_one_tested(workspace):
    workspace.write("c.yaml", CASE)
    workspace.env["PADDLE_CONFORM_CACHE"] = str(workspace.path / "cache")
    ran = workspace.python("-m", "paddle_conform", "run", "c.yaml")
    assert (ran.status, NOTICE in ran.text, (workspace.path / "cache").exists()) == (0, False, False)


def test_a_broken_paddle_is_no_reason_to_test_another(workspace):
    workspace.write("site/paddle/__init__.py", "raise ImportError('libphi.so is missing')")
    ran = workspace.run("--api", "paddle.clip")
    assert (ran.status, "libphi.so is missing" in ran.stderr, NOTICE in ran.text) == (2, True, False)


def test_nor_is_one_whose_files_have_gone(workspace):
    workspace.write("site/paddlepaddle_gpu-3.3.1.dist-info/METADATA", "")
    workspace.write("site/sitecustomize.py", "import sys; sys.modules['paddle'] = None")
    ran = workspace.run("--api", "paddle.clip")
    assert (ran.status, "has no Paddle to import" in ran.stderr, NOTICE in ran.text) == (2, True, False)


@pytest.mark.parametrize("words", ["run", "coverage", "new paddle.abs", "check paddle.abs", "explore", "repro c.yaml"])
def test_every_command_that_needs_paddle_takes_a_build(workspace, words):
    done = workspace.command(*words.split(), "--paddle", "true")
    assert (done.status, "does not run as a Python" in done.stderr) == (2, True)


def test_a_named_build_answers(workspace):
    names = [row["api"] for row in json.loads(workspace.command("coverage", "--json", "--paddle", "2.6.2").stdout)]
    assert "paddle.clip" in names and "paddle.block_diag" not in names


def test_a_project_names_the_packages_that_its_tests_import(workspace):
    workspace.write("test_it.py", "import mpmath\ndef test_it(): assert mpmath.sqrt(4) == 2")
    assert workspace.run("test_it.py", "--with", "mpmath").status == 0
    workspace.write("pyproject.toml", '[tool.paddle-conform]\npackages = ["mpmath"]\n')
    assert workspace.run("test_it.py").status == 0


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_a_matrix_that_is_ended_leaves_nothing_running(workspace, ending):
    waits = "import os, time\nopen('pids', 'w').write(f'{os.getpid()} {os.getppid()}')\ntime.sleep(99)"
    workspace.write("test_waits.py", waits)
    command = [sys.executable, "-m", "paddle_conform", "matrix", DEFAULT_RELEASE, "test_waits.py"]
    matrix = subprocess.Popen(command, cwd=workspace.path, env=workspace.env)
    pids = workspace.path / "pids"
    while matrix.poll() is None and not (pids.exists() and pids.read_text()):
        time.sleep(0.05)
    matrix.send_signal(ending)
    assert matrix.wait() != 0
    deadline = time.monotonic() + 20
    while any(Path("/proc", pid, "cwd").exists() for pid in pids.read_text().split()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
