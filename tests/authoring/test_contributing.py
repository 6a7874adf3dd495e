"""The contributor's path, outside the checkout, with the guide's own example."""

import json
import re

import pytest

from paddle_conform.cli.schema import case_file_schema

API = "paddle.geometric.segment_sum"


def test_the_worked_example(workspace, checkout):
    assert workspace.command("new", API).status == 0
    assert "[tool.paddle-conform]" in (workspace.path / "pyproject.toml").read_text()
    unfilled = workspace.command("check", API)
    assert unfilled.status == 1 and "NotImplementedError" in unfilled.stdout

    guide = (checkout / "CONTRIBUTING.md").read_text()
    reference, cases = (re.search(rf"```{kind}\n(.*?)```", guide, re.DOTALL)[1] for kind in ("python", "yaml"))
    workspace.write("references/segment_sum.py", reference)
    workspace.write("cases/segment_sum.yaml", cases)
    strong = workspace.command("check", API)
    assert strong.status == 0 and "STRONG" in strong.stdout, strong.text
    assert {result["api"] for result in workspace.run().results} == {API}

    assert "exists already" in workspace.command("new", API).stderr
    assert (workspace.path / "cases/segment_sum.yaml").read_text() == cases

    workspace.write(
        "cases/segment_sum.yaml", cases.partition("  unsorted")[0].replace("derive: true", "dtypes: [int32]")
    )
    weak = workspace.command("check", API)
    assert weak.status == 1
    assert "error swallowed" in weak.stdout and "dtypes that no case uses: float32" in weak.stdout


def test_a_python_scaffold_fails_until_it_is_filled(workspace):
    assert workspace.command("new", API, "--python").status == 0
    ran = workspace.run()
    assert ran.status == 1 and "error" in ran.outcomes.values()


def test_a_clone_that_is_not_the_installed_one_is_left_alone(workspace):
    workspace.write("harness/paddle_conform/reference/__init__.py", "")
    refused = workspace.command("new", API)
    assert refused.status == 2 and "pip install -e" in refused.stderr
    assert not (workspace.path / "pyproject.toml").exists()


def test_coverage_accounts_for_every_public_api(workspace):
    rows = {row["api"]: row for row in json.loads(workspace.command("coverage", "--json").stdout)}
    assert rows["paddle.clip"] == {"api": "paddle.clip", "status": "covered", "unset": []}
    assert rows["paddle.save"]["status"] == "left out" and rows["paddle.save"]["reason"]
    assert sum(row["status"] == "covered" for row in rows.values()) >= 700


@pytest.mark.parametrize("fault", ["return real(x, negative_slope) * 2", "os.abort()"])
def test_explore_shrinks_a_failure_to_a_case_that_fails(workspace, fault):
    code = f"""
    import os
    real = paddle.nn.functional.leaky_relu
    def leaky_relu(x, negative_slope=0.01):
        if paddle.in_dynamic_mode() and x.size > 1 and (x.numpy() > 100).any():
            {fault}
        return real(x, negative_slope)
    paddle.nn.functional.leaky_relu = leaky_relu
    """
    workspace.plant(code)
    words = ["explore", "paddle.nn.functional.leaky_relu", "--seconds", "8"]
    found = workspace.python("-c", f"import planted, paddle_conform.cli as c; exit(c.main({words}))")
    assert found.status == 1
    assert len(re.search(r"value: (\[.*?\])[,}]", found.stdout)[1].split(",")) <= 4
    workspace.write("found.yaml", found.stdout)
    assert workspace.run("found.yaml").status == 1


def test_the_published_schema_is_current(checkout):
    assert json.loads((checkout / "docs/case.schema.json").read_text()) == case_file_schema()
