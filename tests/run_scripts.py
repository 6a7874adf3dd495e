"""Run each script of the JSON list on standard input in a fork of one process that has imported Paddle."""

import json
import linecache
import os
import signal
import sys
import tempfile
import traceback

import paddle

paddle.disable_signal_handler()
statuses = []
for script in json.load(sys.stdin):
    with tempfile.TemporaryFile() as output:
        if (child := os.fork()) == 0:
            os.dup2(output.fileno(), 1)
            os.dup2(output.fileno(), 2)
            signal.alarm(10)
            try:
                linecache.cache["script.py"] = (
                    0,
                    None,
                    script.splitlines(True),
                    "script.py",
                )  # Paddle converts from it.
                exec(compile(script, "script.py", "exec"), {"__name__": "script"})
            except BaseException:
                traceback.print_exc(limit=0)
                os._exit(1)
            os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        output.seek(0)
        statuses.append([status, output.read().decode(errors="replace")[-1500:]])
print(json.dumps(statuses))
