"""The device axis, on a CustomDevice plug-in. It proves the plumbing, not CUDA's numerics."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from paddle_conform.engine.gate import Gate
from paddle_conform.engine.known_files import KnownFiles
from paddle_conform.model.result import Environment, Selection

_WHERE_PADDLE_IS = "import importlib.util; print(end=importlib.util.find_spec('paddle').origin)"
CASES = """
api: paddle.abs
cases:
  right-kernel: &plain {verbatim: true, dtypes: [float32], args: {x: {shape: [3, 4], stop_gradient: true}}}
---
api: paddle.nn.functional.relu
cases:
  wrong-kernel: *plain
---
api: paddle.clip
cases:
  no-kernel: *plain
"""


@pytest.fixture(scope="module")
def with_device(shared_workspace):
    if not shutil.which("g++") and not os.environ.get("CI"):
        pytest.skip("building the plug-in needs g++")
    paddle = Path(shared_workspace.python("-c", _WHERE_PADDLE_IS).stdout).parent
    library = shared_workspace.path / "devices" / "libhost.so"
    library.parent.mkdir()
    flags = ["-std=c++17", "-shared", "-fPIC", "-w", "-DPADDLE_WITH_CUSTOM_DEVICE", f"-I{paddle / 'include'}"]
    flags += [f"-I{paddle / 'include' / 'third_party'}", f"-L{paddle / 'libs'}", f"-Wl,-rpath,{paddle / 'libs'}"]
    subprocess.run(["g++", *flags, Path(__file__).with_name("host_device.cc"), "-lphi_core", "-o", library], check=True)
    shared_workspace.env |= {"CUSTOM_DEVICE_ROOT": str(library.parent), "FLAGS_use_stride_kernel": "0"}
    shared_workspace.write("c.yaml", CASES)
    return shared_workspace


def test_a_wrong_kernel_fails_on_its_device_alone_and_a_fallback_is_shown(with_device):
    ran = with_device.run("c.yaml")
    assert ran.status == 1
    seen = {(r["case"], r["device"], r["mode"]): (r["outcome"], r.get("fallback", False)) for r in ran.results}
    for mode in ("dygraph", "static"):
        assert seen["right-kernel", "host:0", mode] == ("passed", False)
        assert seen["wrong-kernel", "host:0", mode] == ("failed", False)
        assert seen["wrong-kernel", "cpu", mode] == ("passed", False)
        assert seen["no-kernel", "host:0", mode] == ("passed", True)
    assert "fell back to the CPU" in ran.stdout
    assert with_device.run("c.yaml", "--device", "cpu").status == 0


def test_a_result_that_is_not_on_the_device_fails(with_device):
    test = """
    import numpy as np, paddle
    from paddle_conform import APIBase
    def test_strays():
        strays = APIBase(lambda x: paddle.abs(x).cpu(), types=["float32"], static=False, enable_backward=False)
        strays.run(res=np.ones(2), x=-np.ones(2))
    """
    with_device.write("test_strays.py", test)
    (result,) = with_device.run("test_strays.py", "--device", "host:0").results
    assert result["message"] == "device: output is on Place(cpu)"


def test_a_dtype_that_the_device_registers_is_run_there_alone(with_device):
    with_device.write("abs.yaml", "api: paddle.abs\ncases:\n  one: {verbatim: true, args: {x: {shape: [9]}}}\n")
    ran = with_device.run("abs.yaml", "--dtype", "int16", "--dtype", "int8", "--mode", "dygraph")
    assert ran.outcomes == {"abs.yaml::one[int16,dygraph,host:0]": "failed"}


def test_on_a_gpu_a_fallback_is_a_lost_kernel(with_device, gpu_build):
    gpu_build.env |= {name: with_device.env[name] for name in ("CUSTOM_DEVICE_ROOT", "FLAGS_use_stride_kernel")}
    host_as_gpu = """
    from paddle_conform.execute import arrays
    paddle.device.cuda.device_count = lambda: 1
    paddle.set_device = lambda name, real=paddle.set_device: real(name.replace("gpu", "host"))
    arrays.is_on = lambda tensor, device: True
    """
    gpu_build.plant(host_as_gpu)
    gpu_build.write("c.yaml", CASES)
    results = {result["case"]: result for result in gpu_build.run("c.yaml", "--device", "gpu").results}
    assert (results["right-kernel"]["outcome"], results["no-kernel"]["outcome"]) == ("passed", "failed")
    assert "lost kernel" in results["no-kernel"]["message"] and "`clip`" in results["no-kernel"]["message"]


def test_a_gpu_build_without_a_card_has_only_the_cpu(gpu_build):
    gpu_build.write("c.yaml", CASES)
    assert gpu_build.run("c.yaml").run["environment"]["devices"] == ["cpu"]


def gate_with_two_cards(devices=(), worker=0):
    gate = Gate(Selection(devices=devices), KnownFiles([]), worker=worker)
    gate.environment = Environment("3.3.1", "", "", ("cpu", "gpu:0", "gpu:1"), "", "", "")
    return gate


def test_workers_start_on_different_devices_and_any_card_is_a_stable_choice():
    assert [gate_with_two_cards(worker=n).devices_for("t")[0] for n in range(3)] == ["cpu", "gpu:0", "gpu:1"]
    picks = [[gate_with_two_cards(("gpu",), n).devices_for(f"test{i}") for i in range(20)] for n in range(2)]
    assert picks[0] == picks[1]
    assert {tuple(pick) for pick in picks[0]} == {("gpu:0",), ("gpu:1",)}
