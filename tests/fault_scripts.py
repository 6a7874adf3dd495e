"""Tell whether the scripts that come with known deviations show their faults."""

import json
import os
import subprocess
from pathlib import Path


def failures_to_show(python, examples):
    """Return what each script printed that ended otherwise than its fault calls for, by id."""
    variables = os.environ | {"MALLOC_PERTURB_": "165", "OMP_NUM_THREADS": "1"}
    scripts = json.dumps([example.script for example in examples])
    command = [python, Path(__file__).with_name("run_scripts.py")]
    done = subprocess.run(command, input=scripts, env=variables, capture_output=True, text=True, check=True)
    endings = zip(examples, json.loads(done.stdout), strict=True)
    return {example.id: output for example, (status, output) in endings if not _shows(example, status, output)}


def _shows(example, status, output):
    check, _, text = example.text.partition(": ")
    if check in ("crash", "timeout"):
        return status < 0
    if check in ("raised", "gradient-raised", "missing"):
        return status == 1 and (check == "missing" or text.partition(":")[0] in output)
    return status != 0 and ("AssertionError" in output or check == "wrong-error")
