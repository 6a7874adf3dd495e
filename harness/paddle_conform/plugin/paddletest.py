"""Make a worker the process that one of PaddleTest's files expects, and a quick one."""

import os
import sys

import pytest

from paddle_conform import apibase_paddletest
from paddle_conform.engine.worker import fill_fresh_memory
from paddle_conform.execute.state import run_programs_in_order


def enter(file: pytest.File) -> None:
    sys.modules["apibase"] = apibase_paddletest
    os.chdir(file.path.parent)  # Their CI does, and their files extend `sys.path` from there.

    # The files are many and short, and each of these costs more than most of their tests.
    run_programs_in_order()
    fill_fresh_memory(0)
    sys.tracebacklimit = 0  # Paddle formats the stack for each operator, and reads the sources to do so.
    text, plugins = file.path.read_bytes(), file.config.pluginmanager
    if b"caplog" not in text and plugins.has_plugin("logging-plugin"):
        plugins.unregister(name="logging-plugin")
    if b"assert " not in text:
        sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not plugins.rewrite_hook]
