import json

import pytest
from made_runs import HOSTILE, MISSING, RAISED, VALUES, absent, known, result
from msgspec.structs import replace

from paddle_conform.model.result import Finding, Selection
from paddle_conform.report.changes import KINDS

RIGHT, STEADY = result(), result(case="steady")
LUCKY = known(message="right this time, by chance", unstable=True)
SLIGHT = replace(VALUES, error=1e-7, overall=1e-7)
IN_THE_TAIL = replace(VALUES, error=1.0, overall=1e-20)
ZEROS = replace(VALUES, error=1.0, overall=1.0, wrong=9)
OUT_OF_RANGE = result("skipped", message="the case is for Paddle <3.2")
CRASH = Finding("crash", "the process was killed by SIGSEGV")

TRANSITIONS = {
    "right stays right": (RIGHT, RIGHT, None),
    "a stale deviation is no change": (RIGHT, result("fixed", known=("listed-fault",)), None),
    "a new failure": (RIGHT, result("failed", VALUES), "regressed"),
    "a new crash": (RIGHT, result("crashed", CRASH), "regressed"),
    "a hang without findings": (RIGHT, result("timeout"), "regressed"),
    "a regression that is known": (RIGHT, known(VALUES), "regressed"),
    "a lost feature": (RIGHT, absent(), "regressed"),
    "a faulty feature lost": (known(VALUES), absent(), "regressed"),
    "a fix": (known(VALUES), RIGHT, "fixed"),
    "a fix that is still listed": (result("failed", VALUES), result("fixed"), "fixed"),
    "right by chance is no fix": (known(VALUES), LUCKY, None),
    "nor is its end a regression": (LUCKY, known(CRASH), None),
    "unless the failure is not the listed one": (LUCKY, result("failed", RAISED), "regressed"),
    "an unstable fault varies": (known(VALUES, unstable=True), known(CRASH, unstable=True), None),
    "a steady one that becomes a crash": (known(RAISED), known(CRASH), "regressed"),
    "imprecise, then a crash": (known(SLIGHT), result("crashed", CRASH), "regressed"),
    "imprecise, then a listed crash": (known(SLIGHT), known(CRASH, name="other"), "regressed"),
    "imprecise, then an error": (known(SLIGHT), known(RAISED, name="other"), "regressed"),
    "imprecise in the tail, then zeros": (known(IN_THE_TAIL), known(ZEROS), "regressed"),
    "an error, then wrong values": (known(RAISED), known(VALUES, name="other"), "regressed"),
    "wrong in the gradient too": (known(VALUES), known(VALUES, replace(VALUES, check="gradient")), "regressed"),
    "a crash, then an error": (known(CRASH), known(RAISED, name="other"), "changed"),
    "a far smaller failure": (known(VALUES), result("failed", SLIGHT), "changed"),
    "a new feature is no fix": (absent(), RIGHT, "added"),
    "nor is its fault a regression": (absent(), known(VALUES), "added"),
    "still missing": (absent(), result("failed", MISSING), None),
    "listing a failure does not change it": (result("failed", VALUES), known(VALUES), None),
    "another failure": (known(VALUES), result("failed", RAISED), "changed"),
    "another error": (result("failed", RAISED), result("failed", Finding("raised", "ValueError: no")), "changed"),
    "a far larger failure": (result("failed", replace(VALUES, error=1e-7)), result("failed", VALUES), "regressed"),
    "a failure beyond its listing": (known(VALUES), result("failed", replace(VALUES, error=0.9)), "regressed"),
    "another dtype": (result(behaviour={"dtype": "int32"}), result(behaviour={"dtype": "int64"}), "changed"),
    "a lost device kernel": (RIGHT, result(fallback=True), "changed"),
    "a much larger error": (result(ratio=0.03), result(ratio=0.6), "changed"),
    "one more rounding": (RIGHT, result(ratio=0.05), None),
    "a smaller error": (result(ratio=0.6), result(ratio=0.03), None),
    "a documented change": (RIGHT, OUT_OF_RANGE, "changed"),
    "a broken case is no fix": (known(VALUES), result("error", message="the reference raised"), "changed"),
    "a case that starts to apply": (OUT_OF_RANGE, RIGHT, "added"),
    "a new id": (None, result("failed", VALUES), "added"),
    "a lost id": (known(VALUES), None, "removed"),
}


@pytest.mark.parametrize(("old", "new", "kind"), TRANSITIONS.values(), ids=TRANSITIONS)
def test_each_transition_has_its_kind(store, command, old, new, kind):
    runs = [store(version, [STEADY, *filter(None, [one])]) for version, one in (("3.0.0", old), ("3.1.0", new))]
    done = command("diff", *runs, "--json")
    printed = json.loads(done.out)
    found = [(name, change["id"], change["api"]) for name in KINDS for change in printed[name]]
    assert found == ([(kind, RIGHT.id, "paddle.clip")] if kind else [])
    assert done.status == (1 if kind == "regressed" else 0)


def test_public_signatures_are_compared(store, command):
    was = {"gone": "(x)", "more": "(x)", "other": "(x, axes=(0, 1))", "same": "(f=<function f at 0x7f01>)"}
    now = {"new": "(x)", "more": "(x, out=None)", "other": "(x, axes=(0, 2))", "same": "(f=<function f at 0x7f99>)"}
    done = command("diff", store("3.0.0", [RIGHT], signatures=was), store("3.1.0", [RIGHT], signatures=now), "--json")
    assert {change["api"]: change["cause"] for change in json.loads(done.out)["changed"]} == {
        "gone": "no longer a public API",
        "more": "signature: new parameters",
        "new": "new public API",
        "other": "signature: (axes=(0, 1)) → (axes=(0, 2))",
    }


@pytest.mark.parametrize("form", [[], ["--markdown"], ["--json"]])
@pytest.mark.parametrize(
    ("facts", "caveat", "status"),
    [
        ({"cases": "other"}, "other cases", 0),
        ({"devices": ("cpu", "gpu:0")}, "other devices: cpu against cpu, gpu:0", 0),
        ({"flags": {"FLAGS_use_mkldnn": "1"}}, "unset against 1", 0),
        ({"selection": Selection(shard=(1, 2))}, "other shards", 0),
        ({"finished": False}, "3.1.0 is unfinished", 2),
        ({"results": [STEADY]}, "no result was judged in both", 2),
    ],
)
def test_runs_that_are_not_comparable_say_so(store, command, form, facts, caveat, status):
    done = command("diff", store("3.0.0", [RIGHT]), store("3.1.0", **{"results": [RIGHT]} | facts), *form)
    assert caveat in done.out
    assert done.status == status


def test_forms_are_grouped_with_their_api_by_cause(store, command):
    method = {"api": "paddle.Tensor.clip", "form_of": "paddle.clip", "mode": "static"}
    old = store("3.0.0", [RIGHT, result(**method), STEADY])
    new = store("3.1.0", [known(RAISED), known(RAISED, **method), result("failed", VALUES, case="steady")])
    lines = command("diff", old, new).out.splitlines()
    assert lines[1] == "  paddle.clip  wrong values  (1: dygraph; cpu; float32)  FAILS THE GATE"
    assert lines[4] == "  paddle.clip  listed-fault  (2: dygraph, static; cpu; float32)"
    assert lines[-1] == "3 results regressed, in 1 API"


def test_a_long_list_is_cut_unless_all_is_asked_for(store, command):
    apis = [f"paddle.api{number:02}" for number in range(30)]
    new = store("3.1.0", [result(api=api) for api in apis])
    assert "and 5 more groups" in command("diff", store("2.0.0", []), new).out
    assert apis[-1] in command("diff", store("2.0.0", []), new, "--all").out
    assert apis[-1] in command("diff", store("3.0.0", [known(VALUES, api=api) for api in apis]), new).out


def test_messages_and_names_stay_text(store, command):
    from markdown_it import MarkdownIt

    failure = result("failed", Finding("raised", HOSTILE), case=HOSTILE)
    runs = store("3.0.0", [result(case=HOSTILE)]), store("3.1.0", [failure])
    assert "\x1b" not in command("diff", *runs).out
    for words in (["diff", *runs], ["report", runs[1]]):
        html = MarkdownIt("commonmark").enable("table").render(command(*words, "--markdown").out)
        assert "&lt;img src=x" in html
        assert html.count("<td>") == 6
        assert not any(markup in html for markup in ("<img", "<a ", "<code", "<h1", "@you", "\x1b"))


def test_a_folder_without_a_run_is_refused(store, command, tmp_path):
    done = command("diff", store("3.0.0", [RIGHT]), tmp_path / "nowhere")
    assert (done.status, "holds no run" in done.err) == (2, True)


def test_a_cut_off_file_of_signatures_is_named(store, command):
    old, new = store("3.0.0", [RIGHT], signatures={"paddle.clip": "(x)"}), store("3.1.0", [RIGHT])
    (old / "signatures.json").write_text('{"paddle.cl')
    done = command("diff", old, new)
    assert (done.status, "signatures.json is damaged" in done.err) == (2, True)


def test_a_run_of_the_first_release_lines_up_though_its_cases_have_moved(store, command):
    def at(test):
        return replace(RIGHT, id=f"{test}[float32,dygraph,cpu]", test=test, case=test.rpartition("::")[2])

    old = store("3.3.1", [at("cases/crossed/dtypes.yaml::paddle.einsum::one")], suite="0.1.0")
    new = store("3.4.0", [at("cases/linalg/products.yaml::paddle.einsum::one")])
    printed = json.loads(command("diff", old, new, "--json").out)
    assert (printed["added"], printed["removed"]) == ([], [])
    assert [caveat.partition(" against")[0] for caveat in printed["caveats"]] == [
        "they ran other modes: dygraph, static"
    ]
