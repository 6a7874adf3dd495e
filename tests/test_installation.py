"""Outside the checkout: from a wheel, and from a git URL."""

import shutil
import subprocess
import sys
import zipfile

import pytest


def pip(*words):
    subprocess.run([sys.executable, "-m", "pip", "-q", *map(str, words)], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_runs_the_bundled_cases_under_the_same_ids(workspace, checkout, source):
    if source == "git" and not (shutil.which("git") and (checkout / ".git").exists()):
        pytest.skip("this is not a git checkout")
    target = f"git+{checkout.as_uri()}"
    if source == "wheel":
        pip("wheel", "--no-deps", "--wheel-dir", workspace.path, checkout)
        (target,) = workspace.path.glob("*.whl")
        with zipfile.ZipFile(target) as wheel:
            metadata = wheel.read(next(name for name in wheel.namelist() if name.endswith("METADATA"))).decode()
        paddles = [line for line in metadata.splitlines() if line.startswith("Requires-Dist: paddlepaddle")]
        assert paddles and all("extra ==" in line for line in paddles)
    pip("install", "--no-deps", "--target", workspace.path / "installed", target)
    workspace.env["PYTHONPATH"] = str(workspace.path / "installed")
    where = workspace.call(sys.executable, "-c", "import paddle_conform.load.project as p; print(p.SUITE)")
    assert where.stdout.startswith(str(workspace.path))
    ran = workspace.run("--api", "paddle.clip", "--dtype", "int32")
    assert ran.status == 0, ran.text
    assert ran.outcomes["cases/elementwise/clip.yaml::min-only[int32,extremes,dygraph,cpu]"] == "known"
    assert "framework/api/paddlebase/test_clip.py::test_every_declared_dtype[1,int32,static,cpu]" in ran.outcomes
