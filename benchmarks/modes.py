"""The CPU time of a result in each mode, beside the bare Paddle calls of that mode. Run it on an idle machine."""

import os
import subprocess
import tempfile
from pathlib import Path

from speed import BESIDE_PADDLE, run

COUNT = 200
CASE = "  c{0}: {{verbatim: true, dtypes: [float32], args: {{x: {{shape: [3, 4]}}, min: -{0}, max: 0.5}}}}\n"

# Each call has a source of its own, as each case does: Paddle keeps what it has converted.
FUNCTION = """
def function_{0}(x):
    return paddle.clip(x, -{0}, 0.5)

class Model{0}(paddle.nn.Layer):
    def forward(self, x):
        return paddle.clip(x, -{0}, 0.5)
"""
BARE = """
import sys, tempfile, time, numpy as np, paddle
values = np.ones((3, 4), "float32")
{functions}

def eagerly(function):
    x = paddle.to_tensor(values, stop_gradient=False)
    out = function(x)
    out.backward(paddle.to_tensor(values))
    return out.numpy(), x.grad.numpy()

def dygraph(n):
    eagerly(globals()[f"function_{{n}}"])

def to_static(n):
    eagerly(paddle.jit.to_static(globals()[f"function_{{n}}"], full_graph=True))

def static(n, executor=paddle.static.Executor(paddle.CPUPlace())):
    paddle.enable_static()
    with paddle.static.program_guard(paddle.static.Program(), paddle.static.Program()):
        x = paddle.static.data("x", [3, 4], "float32")
        x.stop_gradient = False
        out = globals()[f"function_{{n}}"](x)
        executor.run(feed={{"x": values}}, fetch_list=[out, *paddle.static.gradients([out], [x])])

def inference(n):
    spec = [paddle.static.InputSpec([3, 4], "float32")]
    with tempfile.TemporaryDirectory() as folder:
        paddle.jit.save(paddle.jit.to_static(globals()[f"Model{{n}}"](), spec, full_graph=True), f"{{folder}}/m")
        config = paddle.inference.Config(f"{{folder}}/m.json", f"{{folder}}/m.pdiparams")
        paddle.inference.create_predictor(config).run([paddle.to_tensor(values)])[0].numpy()

mode = globals()[sys.argv[1]]
mode(0)
start = time.process_time()
for n in range(1, {count} + 1):
    mode(n)
print((time.process_time() - start) / {count})
"""


def main() -> None:
    settings = os.environ | {"OMP_NUM_THREADS": "1", "GLOG_minloglevel": "2"}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        functions = "".join(map(FUNCTION.format, range(COUNT + 1)))
        (scratch / "bare.py").write_text(BARE.format(functions=functions, count=COUNT))
        for count in (1, COUNT + 1):
            cases = "".join(map(CASE.format, range(count)))
            (scratch / f"{count}.yaml").write_text(f"api: paddle.clip\ncases:\n{cases}")
        for mode in ("dygraph", "static", "to_static", "inference"):
            command = [BESIDE_PADDLE, "-W", "ignore", scratch / "bare.py", mode]
            bare = float(subprocess.run(command, env=settings, capture_output=True, check=True).stdout.split()[-1])
            one, many = (
                run(scratch / "out", scratch / f"{n}.yaml", "--mode", mode, repeats=2)[0] for n in (1, COUNT + 1)
            )
            ours = (many.cpu - one.cpu) / COUNT
            print(f"{mode:10} {1e3 * ours:6.2f} ms a case, bare {1e3 * bare:6.2f} ms: {ours / bare:5.2f} x", flush=True)


if __name__ == "__main__":
    main()
