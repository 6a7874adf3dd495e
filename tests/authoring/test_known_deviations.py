"""Drafting, narrowing and pruning, and the scripts that show a fault."""

CASES = """
api: paddle.clip
cases:
  low: {args: {x: {shape: [3, 4]}, min: -1, max: 1}}
  high: {args: {x: {shape: [3, 4]}, min: 0, max: 2}}
"""
OFF_BY = """
real = paddle.clip
paddle.clip = lambda x, min, max: real(x, min, max) + ({} if max == 1 and x.dtype == paddle.int32 else 0)
"""


def test_a_drafted_entry_needs_a_reason_and_covers_that_failure_alone(workspace):
    workspace.write("c.yaml", CASES)
    workspace.plant(OFF_BY.format(1))
    red = workspace.run("c.yaml")
    draft = workspace.command("known", "draft", red.folder).stdout
    workspace.write("known.yaml", draft)
    assert "reason is empty" in workspace.run("c.yaml").stderr
    workspace.write("known.yaml", draft.replace("reason: ''", "reason: It adds one."))
    green = workspace.run("c.yaml")
    assert green.status == 0
    assert green.outcomes == {key: value.replace("failed", "known") for key, value in red.outcomes.items()}
    assert "It adds one." in workspace.command("known", "list", green.folder).stdout
    workspace.plant(OFF_BY.format(2))
    assert workspace.run("c.yaml").status == 1
    workspace.plant("")
    mended = workspace.run("c.yaml")
    assert mended.status == 0 and "fixed" in mended.outcomes.values()
    stale = workspace.command("known", "stale", mended.folder)
    assert stale.status == 1 and "clip-values no longer occurs" in stale.stdout


def test_an_unstable_deviation_that_did_not_show_is_not_stale(workspace):
    workspace.write("c.yaml", CASES)
    entry = "rare: {severity: crash, reason: Now and then., check: crash, unstable: true, where: [{api: paddle.clip}]}"
    workspace.write("known.yaml", entry)
    ran = workspace.run("c.yaml")
    assert set(ran.outcomes.values()) == {"known"}
    assert workspace.command("known", "stale", ran.folder).status == 0


def test_narrowing_keeps_the_failures_and_drops_the_rest(workspace):
    workspace.write("c.yaml", CASES)
    workspace.plant(OFF_BY.format(1))
    broad = "adds: {severity: wrong, reason: It adds one., check: values, where: [{api: paddle.clip, max_error: 9}]}"
    workspace.write("known.yaml", broad)
    before = workspace.run("c.yaml")
    assert workspace.command("known", "narrow", before.folder, "--file", "known.yaml").status == 0
    assert workspace.run("c.yaml").outcomes == {k: v.replace("fixed", "passed") for k, v in before.outcomes.items()}


def test_pinning_moves_a_draft_into_a_generated_file_and_follows_a_change(workspace):
    workspace.write("c.yaml", CASES)
    workspace.plant(OFF_BY.format(1))
    red = workspace.run("c.yaml")
    draft = workspace.command("known", "draft", red.folder).stdout
    known = workspace.write("known.yaml", draft.replace("reason: ''", "reason: It adds.  # Asked upstream."))
    assert workspace.command("known", "pin", red.folder).status == 0
    assert "# Asked upstream." in known.read_text()
    assert "expected" not in known.read_text() and workspace.run("c.yaml").status == 0
    assert "paddle.clip(" in (workspace.path / "known.jsonl").read_text()

    workspace.plant(OFF_BY.format(2))
    changed = workspace.run("c.yaml", "--dtype=int32")
    assert changed.status == 1
    assert "varies from run to run" in workspace.command("known", "pin", red.folder, changed.folder).stdout
    assert workspace.command("known", "pin", changed.folder).status == 0
    assert workspace.run("c.yaml").status == 0
    workspace.plant(OFF_BY.format(1))
    assert workspace.run("c.yaml").status == 1

    workspace.write("known.jsonl", (workspace.path / "known.jsonl").read_text()[:-30])
    assert "known.jsonl is damaged" in workspace.run("c.yaml").stderr


def test_a_failure_in_another_case_joins_a_cause_only_by_name(workspace):
    workspace.write("c.yaml", CASES)
    workspace.plant(OFF_BY.format(1))
    first = workspace.run("c.yaml")
    workspace.write("known.yaml", workspace.command("known", "draft", first.folder).stdout.replace("''", "It adds."))
    workspace.write("c.yaml", CASES.replace("max: 2", "max: 1"))
    both = workspace.run("c.yaml")
    left = workspace.command("known", "pin", both.folder)
    assert (left.status, "stay unexplained" in left.stdout, workspace.run("c.yaml").status) == (1, True, 1)
    assert workspace.command("known", "pin", both.folder, "--cause", "clip-values").status == 0
    assert workspace.run("c.yaml").status == 0


def test_a_repro_script_fails_with_the_fault_and_passes_without(workspace):
    workspace.write("c.yaml", CASES)
    wrong_gradient = "real = paddle.clip\npaddle.clip = lambda x, min, max: real(x, min, max) + (x - x.detach())"
    for fault, result in [(OFF_BY.format(1), "low[int32,dygraph,cpu]"), (wrong_gradient, "low[float64,static,cpu]")]:
        workspace.plant(fault)
        script = workspace.command("repro", f"c.yaml::{result}").stdout
        assert "paddle_conform" not in script and len(script.splitlines()) < 30
        assert workspace.python("-c", script).status == 0
        assert "AssertionError" in workspace.python("-c", f"import planted\n{script}").stderr


def test_what_a_release_lacks_is_narrowed_to_its_api_and_dtypes_but_not_to_a_case(workspace):
    workspace.write("c.yaml", CASES)
    workspace.plant(
        """
        real = paddle.clip
        def clip(x, min, max):
            if x.dtype == paddle.int32:
                raise RuntimeError("no such kernel")
            return real(x, min, max)
        paddle.clip = clip
        """
    )
    entry = "gap: {severity: absent, reason: Not yet., check: raised, match: such kernel, where: [{api: paddle.clip}]}"
    known = workspace.write("known.yaml", entry)
    ran = workspace.run("c.yaml", "--mode=dygraph")
    assert workspace.command("known", "narrow", ran.folder, "--file", "known.yaml").status == 0
    assert known.read_text().endswith("- {api: paddle.clip, forms: false, dtype: int32, device: cpu}\n")
