import json
import subprocess
import sys
from pathlib import Path

from made_runs import RAISED, VALUES, known, result

STORED = Path(__file__).with_name("stored-run")
LOST = "clip-grad-by-value-lost-in-static-mode"


def test_a_run_of_format_1_still_opens(store, command, tmp_path):
    assert "3 results: 1 passed, 1 known, 1 fixed" in command("report", STORED, "--markdown").out
    assert command("report", STORED, "--out", tmp_path / "page.html").status == 0
    assert "Paddle 3.0.0 passes the gate" in (tmp_path / "page.html").read_text()
    assert len(json.loads(command("diff", STORED, store("3.1.0", []), "--json").out)["removed"]) == 3


def test_a_later_format_is_refused(store, command):
    done = command("report", store("3.0.0", [result()], format=99))
    assert (done.status, "has format 99" in done.err) == (2, True)


def test_reports_need_no_paddle(tmp_path):
    script = "import sys; sys.modules['paddle'] = None; from paddle_conform.cli import main; sys.exit(main())"
    for words in (["report", STORED, "--out", tmp_path], ["diff", STORED, STORED]):
        assert subprocess.run([sys.executable, "-c", script, *words]).returncode == 0


def test_job_summary_gives_the_gate_and_its_failures(store, command):
    summary = command("report", store("3.0.0", [result("failed", VALUES), known(RAISED, case="b")]), "--markdown").out
    assert summary.startswith("## Paddle 3.0.0 on cpu: FAILED")
    assert "1 known deviation" in summary
    assert "| paddle.clip | wrong values | 1 |" in summary


def test_an_unfinished_run_is_never_shown_as_passed(store, command):
    run = store("3.0.0", [result()], finished=False, problem="interrupted")
    assert "UNFINISHED" in command("report", run, "--markdown").out
    command("report", run)
    assert "has an unfinished run" in (run / "report.html").read_text()


def test_summary_of_releases_is_in_version_order_with_reasons(store, command):
    store("3.10.0", [result(mode="static")])
    store("3.2.0", [known(RAISED, name=LOST, mode="static")])
    matrix = store("3.2.0rc1", [result(mode="static")]).parent
    summary = command("report", matrix, "--releases").out
    newest, oldest = summary.split("\n## ")[1:]
    assert newest == f"3.2.0 → 3.10.0\n\n### Fixed\n\n- **{LOST}** (1, static): clip\n"
    assert oldest.startswith(f"3.2.0rc1 → 3.2.0\n\n### Regressed\n\n- **{LOST}** (1, static): clip. ClipGradByValue")
    assert str(matrix) not in summary


def test_two_builds_of_one_version_go_by_their_folders(store, command, tmp_path):
    runs = [store("0.0.0", [result()], folder=tmp_path / name) for name in ("main", "branch")]
    assert "main → branch" in command("diff", *runs).out
