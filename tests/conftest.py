import importlib.util
import json
import os
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

from paddle_conform.environments.builds import DEFAULT_RELEASE, Release

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "paddle_conform"]

# What the CUDA wheel says on a machine without a card.
GPU_BUILD = "paddle.device.is_compiled_with_cuda = lambda: True\npaddle.device.cuda.device_count = lambda: 0\n"


@cache
def paddle_python():
    """The Python in which the command finds Paddle."""
    return sys.executable if importlib.util.find_spec("paddle") else Release(DEFAULT_RELEASE).prepare().python


def quick_modes(words):
    return [] if any(str(word).startswith("--mode") for word in words) else ["--mode=dygraph", "--mode=static"]


@dataclass
class Ran:
    status: int
    stdout: str
    stderr: str
    folder: Path

    @property
    def text(self):
        return self.stdout + self.stderr

    @property
    def results(self):
        return [json.loads(line) for line in (self.folder / "results.jsonl").read_text().splitlines()]

    @property
    def outcomes(self):
        return {result["id"]: result["outcome"] for result in self.results}

    @property
    def run(self):
        return json.loads((self.folder / "run.json").read_text())


class Workspace:
    """A user's folder outside the checkout, and the command line as run from it."""

    def __init__(self, path, build=""):
        self.path, self._build = path, build
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        self.env["PYTHONPATH"] = os.pathsep.join([str(path / "site"), str(ROOT / "harness")])
        self._runs = 0
        if build:
            self.plant("")

    def write(self, name, text):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text), "utf-8")
        return file

    def plant(self, code):
        """Patch Paddle as soon as any process of the next commands imports it."""
        self.write("site/planted.py", "import paddle\n" + self._build + textwrap.dedent(code))
        self.env["PYTEST_PLUGINS"] = "planted"

    def spawn(self, *words, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen([*map(str, words)], cwd=self.path, env=self.env, **pipes, **options)

    def call(self, *words, folder=None, **options):
        process = self.spawn(*words, **options)
        stdout, stderr = process.communicate(timeout=600)
        return Ran(process.returncode, stdout, stderr, folder)

    def command(self, *words, **options):
        return self.call(*COMMAND, *words, **options)

    def run(self, *words, out=None, quick=True, **options):
        """In the quick modes, unless told otherwise."""
        self._runs += 1
        folder = self.path / (out or f"out{self._runs}")
        return self.command("run", *words, *quick_modes(words) * quick, "--out", folder, folder=folder, **options)

    def start(self, *words, **options):
        return self.spawn(*COMMAND, "run", *words, *quick_modes(words), **options)

    @property
    def paddle_python(self):
        return paddle_python()

    def python(self, *words, **options):
        return self.call(self.paddle_python, *words, **options)

    def pytest(self, *words):
        return self.python("-m", "pytest", "-p", "paddle_conform.plugin", *words)


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)


@pytest.fixture(params=["", GPU_BUILD], ids=["forked", "spawned"])
def any_workers(tmp_path, request):
    """A workspace for each way in which workers are started."""
    return Workspace(tmp_path, request.param)


@pytest.fixture
def gpu_build(tmp_path):
    return Workspace(tmp_path, GPU_BUILD)


@pytest.fixture(scope="module")
def shared_workspace(tmp_path_factory):
    return Workspace(tmp_path_factory.mktemp("shared"))


@pytest.fixture(scope="session")
def checkout():
    return ROOT
