import os
import shutil
from collections import Counter
from types import SimpleNamespace

import msgspec
import pytest

from paddle_conform import __version__
from paddle_conform.cli import main
from paddle_conform.model.result import FORMAT_VERSION, Environment, Run, Selection
from paddle_conform.record.store import RESULTS, RUN, SIGNATURES, encode_results


@pytest.fixture
def store(tmp_path):
    """Write results as the run of a version, and return its folder."""

    def write(version, results, folder=None, signatures=None, devices=("cpu",), flags=None, **facts):
        folder = folder or tmp_path / "matrix" / version
        folder.mkdir(parents=True, exist_ok=True)
        environment = Environment(version, "0" * 40, "stamp", devices, "3.11.7", "2.4.6", "Linux x86_64", flags or {})
        counts = Counter(result.outcome for result in results)
        run = Run(FORMAT_VERSION, __version__, "2027-01-01T00:00:00+00:00", Selection(), "digest", environment, True)
        (folder / RUN).write_bytes(msgspec.json.encode(msgspec.structs.replace(run, counts=counts, **facts)))
        (folder / RESULTS).write_bytes(encode_results(results))
        (folder / SIGNATURES).write_bytes(msgspec.json.encode(signatures or {}))
        return folder

    return write


@pytest.fixture
def command(capfd):
    def call(*words):
        status = main([str(word) for word in words])
        out, err = capfd.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return call


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, chromium_sandbox=os.geteuid() != 0)
