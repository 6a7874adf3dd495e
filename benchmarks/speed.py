"""Time each interface beside what it is measured against. Run it on an idle machine.

python benchmarks/speed.py [quick] [suite] [recorded]
"""

import compileall
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from paddle_conform.environments.builds import DEFAULT_RELEASE, Release

ROOT = Path(__file__).resolve().parent.parent
CONFORM = [sys.executable, "-m", "paddle_conform"]
BESIDE_PADDLE = Release(DEFAULT_RELEASE).prepare().python
QUICK = ("--mode", "dygraph", "--mode", "static")

BARE_STATIC_CLIP = """
import time, numpy as np, paddle
paddle.enable_static()
executor, values = paddle.static.Executor(paddle.CPUPlace()), np.ones((3, 4))
def once():
    program = paddle.static.Program()
    with paddle.static.program_guard(program, paddle.static.Program()):
        x = paddle.static.data("x", [3, 4], "float64")
        x.stop_gradient = False
        out = paddle.clip(x, 0.25, 0.5)
        executor.run(program, feed={"x": values}, fetch_list=[out, *paddle.static.gradients([out], [x])])
once()
start = time.process_time()
for _ in range(500):
    once()
print((time.process_time() - start) / 500)
"""

PYTHON_CASES = """
import paddle, pytest
from paddle_conform import APIBase, randtool

@pytest.mark.parametrize("number", range(200))
def test_tanh(number):
    APIBase(paddle.tanh, types=["float32", "float64"]).run(x=randtool("float", -2, 2, [{size}]))
"""

PADDLETEST_CASE = """
case_{0}:
  paddle:
    api_name: paddle.nn.functional.softplus
    inputs:
      x: {{random: true, type: Tensor, dtype: float32, shape: [{1}, 7], range: [-3, 3]}}
"""


@dataclass
class Cost:
    wall: float
    cpu: float
    megabytes: float  # the peak of the largest process


def timed(*words: object, repeats: int = 1) -> Cost:
    costs = []
    for _ in range(repeats):
        start = time.monotonic()
        process = subprocess.Popen(
            list(map(str, words)), cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            raise SystemExit(f"failed: {words}")
        costs.append(Cost(time.monotonic() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    return min(costs, key=lambda cost: cost.wall)


def run(out: Path, *words: object, repeats: int = 1) -> tuple[Cost, int]:
    cost = timed(*CONFORM, "run", *words, "--out", out, "--overwrite", repeats=repeats)
    return cost, sum(json.loads((out / "run.json").read_text())["counts"].values())


def against_import(name: str, cost: Cost, importing: Cost) -> None:
    print(f"{name:56} {cost.wall:7.2f} s   {cost.wall / importing.wall:5.2f} x import paddle", flush=True)


def quick(scratch: Path, importing: Cost) -> None:
    against_import("--help", timed(*CONFORM, "--help", repeats=5), importing)
    for api in ("paddle.clip", "paddle.cumsum", "paddle.nn.Linear"):
        for label, modes in {"quick": QUICK, "all modes": ()}.items():
            cost, results = run(scratch / "one", "--api", api, *modes, repeats=3)
            against_import(f"run --api {api}, {label} ({results} results)", cost, importing)
    against_import("show paddle.clip", timed(*CONFORM, "show", "paddle.clip", repeats=3), importing)
    against_import("diff of two runs of one API", timed(*CONFORM, "diff", *[scratch / "one"] * 2), importing)
    against_import("report of a run of one API", timed(*CONFORM, "report", scratch / "one"), importing)
    for count in (10, 1000):
        (scratch / "theirs.yml").write_text("".join(PADDLETEST_CASE.format(n, n % 30 + 1) for n in range(count)))
        against_import(
            f"{count:,} cases of PaddleTest's YAML", run(scratch / "yaml", scratch / "theirs.yml")[0], importing
        )
    pytest = timed(BESIDE_PADDLE, "-m", "pytest", "cases/elementwise/clip.yaml")
    against_import("pytest on clip.yaml", pytest, importing)
    against_import("coverage", timed(*CONFORM, "coverage"), importing)
    for size in (20, 100_000):
        (scratch / "test_tanh.py").write_text(PYTHON_CASES.format(size=size))
        cost, results = run(scratch / "python", scratch / "test_tanh.py", *QUICK)
        print(f"APIBase on {size:,} elements: {1e3 * (cost.cpu - importing.cpu) / results:.1f} ms of CPU a result")


def suite(scratch: Path, importing: Cost) -> None:
    settings = os.environ | {"OMP_NUM_THREADS": "1", "GLOG_minloglevel": "2"}
    bare = float(subprocess.check_output([BESIDE_PADDLE, "-W", "ignore", "-c", BARE_STATIC_CLIP], env=settings))
    (one, results), (two, _) = run(scratch / "1", "-n", 1, *QUICK), run(scratch / "2", "-n", 2, *QUICK)
    each = one.cpu / results
    print(f"bare static clip: {1e3 * bare:.2f} ms of CPU")
    print(f"whole suite: {results:,} results, {1e3 * each:.2f} ms of CPU each, {each / bare:.2f} x a bare static clip")
    print(f"one worker {one.wall:.0f} s, two {two.wall:.0f} s: {one.wall / two.wall:.2f} x as fast")
    against_import("diff of two full runs", timed(*CONFORM, "diff", scratch / "1", scratch / "2", repeats=3), importing)
    against_import("report of a full run", timed(*CONFORM, "report", scratch / "1"), importing)


def recorded(scratch: Path, _importing: Cost) -> None:
    rng = random.Random(0)
    templates = [
        'paddle.Tensor.__add__(Tensor([{0}, {1}],"float32"), Tensor([{1}],"float32"), )',
        'paddle.matmul(Tensor([{0}, {1}],"float64"), Tensor([{1}, 4],"float64"), )',
        'paddle.Tensor.__getitem__(Tensor([{0}, {1}],"int64"), slice(None,1,None), )',
        'paddle.nn.functional.softmax(Tensor([{0}, {1}],"float32"), axis=-1, )',
    ]
    costs = []
    for count in (8_000, 80_000):
        lines = (rng.choice(templates).format(rng.randint(1, 30), rng.randint(1, 30)) for _ in range(count))
        (scratch / "calls.txt").write_text("\n".join(lines))
        costs.append(run(scratch / "calls", scratch / "calls.txt", "-n", 2)[0])
        print(f"{count:,} recorded calls: {costs[-1].wall:.0f} s, {costs[-1].megabytes:.0f} MB", flush=True)
    print(f"ten times the calls take {costs[1].wall / costs[0].wall:.1f} x the time")


def main() -> None:
    parts = {part.__name__: part for part in (quick, suite, recorded)}
    compileall.compile_dir(ROOT / "harness", quiet=1)
    importing = timed(BESIDE_PADDLE, "-c", "import paddle", repeats=5)
    print(f"import paddle: {importing.wall:.2f} s")
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or parts:
            parts[name](Path(scratch), importing)


if __name__ == "__main__":
    main()
