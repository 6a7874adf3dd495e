"""A run's folder holds the results of one build, under one set of flags."""

import json

import pytest

from paddle_conform.model.result import FORMAT_VERSION, Environment, Result, Run, Selection
from paddle_conform.record import store

CASES = "api: paddle.abs\ncases:\n  a: &a {verbatim: true, dtypes: [float32], args: {x: {shape: [3]}}}\n  b: *a\n"


def test_runs_under_other_flags_are_not_mixed(workspace):
    workspace.write("c.yaml", CASES)
    plain = workspace.run("c.yaml", "--shard", "1/2", out="plain")
    workspace.env["FLAGS_use_stride_kernel"] = "0"
    flagged = workspace.run("c.yaml", "--shard", "2/2")
    assert (plain.run["environment"]["flags"], flagged.run["environment"]["flags"]) == (
        {},
        {"FLAGS_use_stride_kernel": "0"},
    )
    merged = workspace.command("merge", plain.folder, flagged.folder)
    workspace.write("plain/run.json", json.dumps(plain.run | {"finished": False}))
    resumed = workspace.run("c.yaml", "--shard", "1/2", "--resume", out="plain")
    for refused in (merged, resumed):
        assert (refused.status, "FLAGS_use_stride_kernel unset against 0" in refused.stderr) == (2, True)


@pytest.mark.parametrize("last_write", [store.RUN, store.SIGNATURES, store.RESULTS])
def test_an_overwrite_that_fails_leaves_no_old_result_to_resume(tmp_path, monkeypatch, last_write):
    def writer(**how):
        return store.RunWriter(tmp_path, Run(FORMAT_VERSION, "9", "now", Selection(), "digest"), **how)

    def build(name):
        return Environment(name, name, name, ("cpu",), "3", "2", "Linux", {})

    def full_disk(file, content, write=store.write_atomically):
        if file.name == last_write:
            raise OSError(28, "No space left on device")
        write(file, content)

    old = writer()
    old.begin(build("old"), {})
    old.append(store.encode_results(Result(n, n, None, None, None, None, None, "passed", "") for n in "abc"))
    old.end(True, None, 1.0)
    old.release()
    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(store, "write_atomically", full_disk)
        new = writer(overwrite=True)
        new.begin(build("new"), {})
    new.release()
    assert writer(resume=True).done == []


def test_text_that_is_not_unicode_costs_no_result(workspace):
    workspace.write("test_odd.py", 'def test_odd(): raise ValueError("\\udcff")\ndef test_plain(): pass')
    ran = workspace.run("test_odd.py")
    assert (list(ran.outcomes.values()), "Traceback" in ran.text) == (["failed", "passed"], False)
