import re


def test_the_guide_runs_and_derives_edge_inputs(workspace, checkout, by_test):
    examples = re.findall(r"```python\n(.*?)```", (checkout / "docs" / "python-cases.md").read_text(), re.DOTALL)
    workspace.write("test_guide.py", "\n".join(examples))
    ran = workspace.run("test_guide.py")
    results = by_test(ran)
    assert ran.status == 0, ran.text
    assert len(ran.outcomes) == len(ran.results)
    assert {"given", "0-d", "empty"} <= {result["input"] for result in results["test_edges"]}
    assert {result["oracle"] for result in results["test_by_the_reference"]} == {"reference"}
