"""Which of the build's oneDNN kernels the predictors of the bundled suite are built of. Needs Paddle 3.3.1."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

KERNEL = re.compile(r'"onednn_kernel\.\w+".*?kernel_name:"(\w+)"')


def pytest_configure() -> None:
    """As the run's plug-in: have each predictor print its program, and note the kernels in it."""
    import paddle

    folder, create = Path(os.environ["ONEDNN_NOTES"]), paddle.inference.create_predictor
    kernels = paddle.base.core._get_registered_phi_kernels("all")
    registered = [name for name, keys in kernels.items() if any("ONEDNN" in key for key in keys)]
    (folder / "registered").write_text(" ".join(registered))

    def noting(config):
        with tempfile.TemporaryFile("w+") as printed, open(os.dup(1)) as original:
            os.dup2(printed.fileno(), 1)
            paddle.set_flags({"FLAGS_print_ir": True})
            try:
                return create(config)
            finally:
                paddle.set_flags({"FLAGS_print_ir": False})
                os.dup2(original.fileno(), 1)
                printed.seek(0)
                with (folder / "used").open("a") as used:
                    print(*KERNEL.findall(printed.read()), file=used)

    paddle.inference.create_predictor = noting


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as notes:
        path = os.pathsep.join([str(Path(__file__).parent), os.environ.get("PYTHONPATH", "")])
        variables = {"PYTHONPATH": path, "PYTEST_PLUGINS": "onednn", "ONEDNN_NOTES": notes}
        words = ["run", "--mode", "inference", "--out", f"{notes}/run", *sys.argv[1:]]
        subprocess.run([sys.executable, "-m", "paddle_conform", *words], env=os.environ | variables)
        registered, used = (set(Path(notes, name).read_text().split()) for name in ("registered", "used"))
    forward = {name for name in registered if not name.endswith("_grad")}
    print(f"{len(used & registered)} of {len(registered)} oneDNN kernels, of which {len(forward)} are forward ones")
    print("not reached:", *sorted(forward - used))
