"""Run this very copy of paddle-conform in another Python."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import IO

import paddle_conform
from paddle_conform.environments import cache
from paddle_conform.environments.builds import Build

_PACKAGE = Path(paddle_conform.__file__).resolve().parent
_GRACE_SECONDS = 2


def launch(build: Build, arguments: Sequence[str], log: IO[str] | None = None) -> int:
    """Return the command's exit status. Its output goes to `log`, or else where ours goes."""
    interpreter = build.prepare()
    # A link, so never a stale copy; in a folder of its own, so that our own Paddle does not come along.
    code = cache.cached("code", _PACKAGE, lambda folder, _: (folder / _PACKAGE.name).symlink_to(_PACKAGE))
    variables = os.environ | interpreter.variables | {"PYTHONPATH": os.pathsep.join([str(code), *interpreter.path])}
    command = [str(interpreter.python), "-P", "-m", _PACKAGE.name, *arguments]
    sys.stdout.flush()
    earlier_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    with subprocess.Popen(command, env=variables, stdout=log, stderr=log) as child:
        try:
            status = child.wait()
        except KeyboardInterrupt:
            _stop(child)
            raise
        finally:
            signal.signal(signal.SIGTERM, earlier_handler)
    return status if status >= 0 else 1


def _stop(child: subprocess.Popen[bytes]) -> None:
    """Ctrl-C has reached the child too, and a second signal would keep it from closing its run."""
    try:
        child.wait(_GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        child.terminate()
        child.wait()
