"""Import Paddle in a way that leaves a CPU build safe to fork, and describe the installed build."""

import hashlib
import importlib
import importlib.util
import os
import platform
import shutil
import signal
import sys
import tempfile
import warnings
from functools import cache
from pathlib import Path
from types import ModuleType

from paddle_conform.model.errors import UsageError

SETTINGS = {
    # Thread pools do not survive a fork, and workers already fill the cores.
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "GLOG_minloglevel": "2",
    "TRANSLATOR_DISABLE_NEW_ERROR": "1",  # An error in converted code stays as it was raised.
    # Full precision and repeatable results on a GPU.
    "NVIDIA_TF32_OVERRIDE": "0",
    "FLAGS_cudnn_allow_tf32": "0",
    "FLAGS_cublas_allow_tf32": "0",
    "FLAGS_cudnn_deterministic": "1",
    "FLAGS_embedding_deterministic": "1",
}

_HOW_TO_INSTALL = (
    "this Python has no Paddle to import. Install the build to test (again), on a Python that it has a wheel for, "
    "or let the command fetch one: `paddle-conform run --paddle VERSION`."
)


def configure() -> None:
    """Set what Paddle and the BLAS libraries read when they are loaded. The user's own settings win."""
    for name, value in SETTINGS.items():
        os.environ.setdefault(name, value)
    flags()


@cache
def flags() -> dict[str, str]:
    """Return the user's variables that change Paddle's answers. Ask before the import, which sets some of its own."""
    theirs = {name: value for name, value in os.environ.items() if value != SETTINGS.get(name)}
    return {name: theirs[name] for name in sorted(theirs) if name.startswith(("FLAGS_", "NVIDIA_TF32_"))}


def require_installed() -> None:
    if importlib.util.find_spec("paddle") is None:
        raise UsageError(_HOW_TO_INSTALL)


@cache
def start() -> ModuleType:
    require_installed()
    configure()
    on_termination = signal.getsignal(signal.SIGTERM)
    try:
        with warnings.catch_warnings(action="ignore"):
            paddle = importlib.import_module("paddle")
            importlib.import_module("paddle_conform.execute.observe").warm_up()
    except (Exception, SystemExit) as error:
        raise UsageError(f"Paddle is installed but fails to import: {type(error).__name__}: {error}") from error
    if callable(on_termination):
        signal.signal(signal.SIGTERM, on_termination)  # Paddle replaces it with one that prints a fatal error.
    return paddle


@cache
def version() -> str:
    return str(start().__version__)


def starts_device() -> bool:
    """Tell whether this process has imported a build that starts a device's driver, which a fork would not survive."""
    if (paddle := sys.modules.get("paddle")) is None:
        return False
    built_for = (paddle.device.is_compiled_with_cuda, paddle.is_compiled_with_rocm, paddle.is_compiled_with_xpu)
    return any(ask() for ask in built_for) or bool(paddle.base.core.get_all_custom_device_type())


def scratch_folder(process: int | None = None) -> Path:
    return Path(tempfile.gettempdir(), f"paddle-conform-{process or os.getpid()}")


def remove_leftovers(process: int) -> None:
    """Remove the exports and the converted sources of a worker, which has no chance to do so itself."""
    for folder in (scratch_folder(process), Path.home() / ".cache/paddle/to_static_tmp" / str(process)):
        shutil.rmtree(folder, ignore_errors=True)


def devices() -> tuple[str, ...]:
    paddle = start()
    try:
        # A GPU build says it is compiled with CUDA whether or not the machine has a card.
        cards = paddle.device.cuda.device_count() if paddle.device.is_compiled_with_cuda() else 0
        custom = paddle.base.core.get_available_custom_device() or []
    except Exception as error:
        raise UsageError(f"Paddle cannot list its devices: {error}") from error
    return ("cpu", *(f"gpu:{n}" for n in range(cards)), *(name if ":" in name else f"{name}:0" for name in custom))


def describe() -> dict[str, str]:
    import numpy

    paddle = start()
    stamp = hashlib.sha256()
    for folder, subfolders, names in os.walk(Path(str(paddle.__file__)).parent):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__", "include"})
        for name in sorted(names):
            status = os.stat(os.path.join(folder, name))
            stamp.update(f"{name} {status.st_size} {status.st_mtime_ns}".encode())
    return {
        "paddle": version(),
        "commit": str(paddle.version.commit),
        "files": stamp.hexdigest()[:16],
        "python": platform.python_version(),
        "numpy": numpy.__version__,
        "platform": f"{platform.system()} {platform.machine()}",
    }
