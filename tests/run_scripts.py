"""Run each script of a JSON list in a fork of one process that has imported Paddle; print the exit codes."""

import json
import os
import signal
import sys
import tempfile
import traceback

import paddle

paddle.disable_signal_handler()
statuses = []
with open(sys.argv[1]) as file:
    scripts = json.load(file)
for script in scripts:
    with tempfile.TemporaryFile() as output:
        if (child := os.fork()) == 0:
            os.dup2(output.fileno(), 1)
            os.dup2(output.fileno(), 2)
            signal.alarm(10)
            try:
                exec(script, {})
            except BaseException:
                traceback.print_exc(limit=0)
                os._exit(1)
            os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        output.seek(0)
        statuses.append([status, output.read().decode(errors="replace")[-1500:]])
print(json.dumps(statuses))
