"""Nothing is lost, and nothing partial looks green."""

import os
import resource
import signal
import socket
import time
from pathlib import Path

import pytest

LINE = "  case{}: {{verbatim: true, dtypes: [float32], args: {{x: {{shape: [3]}}, min: {}}}}}\n"
CASES = "api: paddle.clip\ncases:\n" + "".join(LINE.format(i, i) for i in range(30))
STALLS_AT_20 = """
import os, time
real = paddle.clip
def clip(x, min):
    while min == 20 and not os.path.exists("go"):
        open("stalled", "w").close()
        time.sleep(0.05)
    return real(x, min)
paddle.clip = clip
"""


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def processes_in(folder):
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        try:
            found += [entry.name] if (entry / "cwd").readlink() == folder else []
        except OSError:
            continue
    return found


def hear_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A shell makes its background jobs ignore it.


def stalled_run(workspace, *words):
    workspace.plant(STALLS_AT_20)
    workspace.write("c.yaml", CASES)
    process = workspace.start("c.yaml", "--out", "run", *words, start_new_session=True, preexec_fn=hear_ctrl_c)
    results = workspace.path / "run" / "results.jsonl"
    wait_for(lambda: (workspace.path / "stalled").exists() and results.exists() and results.stat().st_size > 1000)
    return process


@pytest.mark.parametrize(("how", "workers"), [("ctrl-c", "1"), ("ctrl-c", "2"), ("kill", "1"), ("kill", "2")])
def test_an_interrupted_run_is_kept_and_can_be_resumed(any_workers, how, workers):
    workspace = any_workers
    process = stalled_run(workspace, "-n", workers)
    os.killpg(process.pid, signal.SIGINT) if how == "ctrl-c" else process.kill()
    process.communicate()
    assert process.returncode != 0
    wait_for(lambda: not processes_in(workspace.path), 20)
    refused = workspace.run("c.yaml", out="run")
    assert refused.status == 2 and not refused.run["finished"] and 0 < len(refused.results) < 60
    (workspace.path / "go").touch()
    resumed = workspace.run("c.yaml", "--resume", out="run")
    assert resumed.status == 0 and resumed.run["finished"]
    assert len(resumed.results) == len(resumed.outcomes) == 60


def test_two_runs_do_not_share_a_folder_and_changed_cases_are_not_resumed(workspace):
    process = stalled_run(workspace)
    assert "another run is writing" in workspace.run("c.yaml", "--overwrite", out="run").stderr
    process.kill()
    process.communicate()
    kept = (workspace.path / "run" / "results.jsonl").read_bytes()
    (workspace.path / "go").touch()
    record = workspace.path / "run" / "run.json"
    record.write_text(record.read_text().replace('"files": "', '"files": "another'))
    assert "the Paddle build or its devices have changed" in workspace.run("c.yaml", "--resume", out="run").stderr
    workspace.write("c.yaml", CASES.replace("[3]", "[4]"))
    assert "cases or references have changed" in workspace.run("c.yaml", "--resume", out="run").stderr
    assert (workspace.path / "run" / "results.jsonl").read_bytes() == kept


def test_a_full_disk_leaves_whole_lines_and_an_unfinished_run(workspace):
    workspace.write("c.yaml", "api: paddle.clip\ncases:\n" + "".join(LINE.format(i, i) for i in range(300)))
    workspace.env.pop("PYTHONDONTWRITEBYTECODE", None)  # It would have Paddle compiled anew, into files cut short.
    full = workspace.run(
        "c.yaml", out="run", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000,) * 2)
    )
    assert full.status == 1 and "UNFINISHED" in full.text
    assert not full.run["finished"] and 0 < len(full.results) < 600
    assert len(workspace.run("c.yaml", "--resume", out="run").outcomes) == 600


def test_shards_merge_into_the_whole_and_a_missing_one_fails(workspace):
    workspace.write("c.yaml", CASES)
    shards = [workspace.run("c.yaml", "--shard", f"{number}/3") for number in (1, 2, 3)]
    assert [len(shard.results) for shard in shards] == [20, 20, 20]
    folders = [shard.folder for shard in shards]
    whole = workspace.command("merge", *folders, "--out", "whole", folder=workspace.path / "whole")
    assert whole.status == 0 and len(whole.outcomes) == 60 and whole.run["finished"]
    partial = workspace.command("merge", *folders[:2], "--out", "partial")
    assert partial.status == 1 and "shard 3/3 is missing" in partial.stdout
    assert "given twice" in workspace.command("merge", *folders, folders[0], "--out", "twice").stderr


def test_a_remote_worker_needs_no_shared_results_folder(workspace, tmp_path_factory):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    remote = type(workspace)(tmp_path_factory.mktemp("remote"))
    server = remote.spawn(
        remote.paddle_python,
        "-u",
        "-m",
        "execnet.script.socketserver",
        address,
    )
    try:
        assert "Accept loop" in server.stdout.readline()
        ran = workspace.run("--api", "paddle.clip", "--dtype", "int32", "--tx", f"socket={address}")
    finally:
        server.kill()
        server.communicate()
    assert ran.status == 0, ran.text
    assert ran.outcomes == workspace.run("--api", "paddle.clip", "--dtype", "int32").outcomes
    assert not list(remote.path.rglob("results.jsonl"))
