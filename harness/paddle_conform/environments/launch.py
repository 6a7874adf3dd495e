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
from paddle_conform.environments.builds import Interpreter

_PACKAGE = Path(paddle_conform.__file__).resolve().parent
_GRACE_SECONDS = 2


class Interrupted(KeyboardInterrupt):
    """We were told to stop, and the command ended with this status."""

    def __init__(self, status: int) -> None:
        self.status = status


def launch(interpreter: Interpreter, arguments: Sequence[str], log: IO[str] | None = None) -> int:
    """Return the command's exit status. Its output goes to `log`, or else where ours goes."""
    # A link, so never a stale copy; in a folder of its own, so that our own Paddle does not come along.
    code = cache.cached("code", _PACKAGE, lambda folder, _: (folder / _PACKAGE.name).symlink_to(_PACKAGE))
    variables = os.environ | interpreter.variables | {"PYTHONPATH": os.pathsep.join([str(code), *interpreter.path])}
    command = [str(interpreter.python), "-P", "-m", _PACKAGE.name, f"--launched-by={os.getpid()}", *arguments]
    sys.stdout.flush()
    with subprocess.Popen(command, env=variables, stdout=log, stderr=log) as child:

        def pass_on(*_: object) -> None:
            child.terminate()
            raise KeyboardInterrupt

        earlier_handler = signal.signal(signal.SIGTERM, pass_on)
        try:
            status = child.wait()
        except KeyboardInterrupt:
            raise Interrupted(max(_stop(child), 1)) from None
        finally:
            signal.signal(signal.SIGTERM, earlier_handler)
    if status < 0:
        print(f"error: {interpreter.python} was killed by {signal.Signals(-status).name}", file=log or sys.stderr)
    return status if status >= 0 else 1


def _stop(child: subprocess.Popen[bytes]) -> int:
    """Ctrl-C has reached the child too, and a second signal would keep it from closing its run."""
    try:
        return child.wait(_GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        child.terminate()
        return child.wait()
