import re
import textwrap

from paddle_conform.load import project
from paddle_conform.reference import registry


def without_paddle(workspace):
    workspace.write("site/sitecustomize.py", "import sys; sys.modules['paddle'] = None")
    return workspace


def test_show_has_the_reference_the_cases_and_each_fault_with_a_script(workspace):
    shown = without_paddle(workspace).command("show", "paddle.Tensor.clip_")
    assert (shown.status, shown.stderr) == (0, "")
    file, line = re.search(r"Reference: (\S+):(\d+)", shown.stdout).groups()
    assert '"paddle.clip"' in "".join((workspace.path / file).read_text().splitlines()[int(line) - 1 :][:3])
    for fact in ("is a form of paddle.clip", "float32, float64, int32", "clip.yaml", "decimal-bounds", "test_clip.py"):
        assert fact in shown.stdout
    assert "Releases: 2.6.2; not seen in 3.0.0, 3.1.1, 3.2.2, 3.3.1" in shown.stdout
    fault = shown.stdout.partition("clip-missing-bound-is-finite (")[2]
    script = textwrap.dedent(re.search(r"(?:\n {6}.*|\n$)+", fault[fault.index("      import numpy") - 1 :], re.M)[0])
    (workspace.path / "site/sitecustomize.py").unlink()
    assert "AssertionError" in workspace.python("-c", script).stderr


def test_show_knows_a_projects_own_cases_and_deviations(workspace):
    workspace.write("pyproject.toml", '[tool.paddle-conform]\ncases = ["cases"]\n')
    workspace.write("cases/c.yaml", "api: paddle.geometric.segment_max\ncases:\n  mine: {args: []}\n")
    row = "{api: paddle.geometric.*, paddle: '<3.1'}"
    workspace.write("cases/known.yaml", f"odd: {{severity: crash, reason: It dies., check: crash, where: [{row}]}}")
    shown = without_paddle(workspace).command("show", "geometric.segment_max").stdout
    assert [fact for fact in ("Reference: none", "mine", "It dies.", "Releases: <3.1") if fact not in shown] == []


def test_show_helps_with_a_name_that_it_does_not_know(workspace):
    assert "did you mean paddle.nn.functional.hardswish?" in workspace.command("show", "hardswish").stderr
    assert "is not tested" in workspace.command("show", "paddle.save").stdout


def test_the_cases_of_an_api_are_in_one_file():
    homes = {}
    for file in filter(project.is_yaml, project.files_under(project.BUNDLED)):
        for api in re.findall(r"^api: (\S+)", file.read_text(), re.MULTILINE):
            homes.setdefault(api, []).append(file.name)
    assert homes.keys() & registry.names()
    assert {api: files for api, files in homes.items() if len(files) > 1} == {}
