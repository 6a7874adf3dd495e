import inspect
import math
import random
import resource
import sys

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from paddle_conform.load.casefile import read_cases
from paddle_conform.load.document import Mistakes, read_documents
from paddle_conform.model.errors import UsageError
from paddle_conform.upkeep.yaml_text import case_text

CLEAN = """\
api: paddle.clip
cases:
  small:
    args:
      x: {value: [.nan, .inf, -.inf, 1.0e-05]}
      min: -1.0e-05
      max: null
"""


class OnlyReferences:
    def exists(self, name):
        return False

    def public_names(self):
        return []

    def signature(self, name):
        return inspect.Signature()


@pytest.fixture
def load(tmp_path):
    def load(content, name="c.yaml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return [case for cases in read_cases(tmp_path / name, OnlyReferences()).values() for case in cases]

    return load


@pytest.fixture
def mistakes(load):
    def mistakes(content):
        with pytest.raises(UsageError) as caught:
            load(content)
        return [line.partition("c.yaml:")[2] for line in str(caught.value).splitlines()]

    return mistakes


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.rstrip("\n"),
        f"# 裁剪\n---\n{CLEAN}...\n",
        CLEAN.replace("1.0e-05", "1e-5").replace(".nan", "nan").replace(".inf", "inf").replace("null", "None"),
        CLEAN.replace("1.0e-05", "1E-5").replace(".nan", "NaN").replace(".inf", "Inf"),
        CLEAN.replace("      max: null", "      <<: &shared {max: ~, min: 7}"),
    ],
)
def test_files_as_people_type_them(load, typed):
    (case,) = load(typed)
    assert (case.name, case.call.args["min"], case.call.args["max"]) == ("small", -1e-5, None)
    np.testing.assert_array_equal(case.call.args["x"].value, [math.nan, math.inf, -math.inf, 1e-5])


def test_chinese_names(load):
    assert load(CLEAN.replace("small", "上下界"), "裁剪.yml")[0].name == "上下界"


def test_every_mistake_is_reported_with_its_line(mistakes):
    text = """\
api: paddle.clip
cases:
  one:
    dtypes: [flaot32]
    args: {x: {shape: [2], rnage: [0, 1]}, mni: 0}
  one:
    args: {x: {shape: [-1]}}
    raises: {type: ValueErorr, match: "("}
    paddle: newest
  two:
    args: {x: {value: [[1], [2, 3]]}}
    mode: static
  three:
    args: {x: {shape: [2], range: [3, 1]}, max: {shpae: []}}
"""
    found = "\n".join(mistakes(text))
    for expected in [
        "6: duplicate key one, first used on line 3",
        "7: shape: Expected int >= 0",
        "8: unknown exception type ValueErorr; did you mean ValueError?",
        "8: match is not a regular expression",
        "9: paddle: 'newest' is not a version range",
        "11: value must be a number",
        "12: unknown key mode; did you mean modes?",
        "14: range must be finite and run upwards",
        "did you mean shape?",
    ]:
        assert expected in found
    found = "\n".join(mistakes(text.replace("  one:\n    args", "  other:\n    args")))
    assert "4: dtypes: unknown value flaot32; did you mean float32?" in found
    assert "5: unknown key rnage; did you mean range?" in found
    assert "5: paddle.clip has no argument mni" in found


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "1: the file has no cases"),
        ("api: paddle.clip\ncases:\n", "2: no cases"),
        ("cases: {a: {}}\n", "1: the key api is missing"),
        ("- 1\n", "1: expected a mapping"),
        (CLEAN.replace("-1.0e-05", "'-5'"), "min is the text '-5'"),
        (CLEAN.replace("api: ", "api:\u00a0"), "1: a no-break or full-width space"),
        (CLEAN.replace("api: ", "api："), "1: a full-width colon"),
        (f"```yaml\n{CLEAN}```\n", "1: a Markdown fence"),
        (CLEAN.replace("      min", "\tmin"), "6: a tab is used to indent"),
        (CLEAN.replace("paddle.clip", "paddle.clipp"), "1: unknown API paddle.clipp; did you mean paddle.clip?"),
        (CLEAN.replace("      x: ", "      input2: "), "needs the argument x"),
        (CLEAN.replace("small", "裁剪").encode("gbk"), "3: invalid"),
        (CLEAN.replace("max: null", "max: *nowhere"), "7: the alias *nowhere has no anchor"),
        (CLEAN.replace("-1.0e-05", "!!python/object/apply:os.getcwd []"), "is not allowed"),
        (CLEAN.replace("paddle.clip", "paddle.os.system"), "not in one of Paddle's public namespaces"),
        (CLEAN.replace("paddle.clip", "paddle.Tensor.__class__"), "is private"),
        (CLEAN.replace("paddle.clip", "paddle.load"), "reaches files"),
        (CLEAN.replace("null", "{api: paddle.utils.os.system, init: [ls]}"), "not in one of Paddle's public"),
        (CLEAN + "    through: paddle.sys.exit\n", "8: paddle.sys.exit is not in"),
    ],
)
def test_a_mistake_names_its_cause(mistakes, text, cause):
    assert cause in "\n".join(mistakes(text))


BOMB = "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOMB, "limit of 2,000,000 values"),
        ("[" * 1_000_000, "nesting"),
        ("[" * 50 + "]" * 50, "limit of 40"),
        ("a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 2000)), "limit of 40"),
        ("a: &a [*a]", "has no anchor"),
        (CLEAN.replace("value: [.nan, .inf, -.inf, 1.0e-05]", "shape: [100000, 100000]"), "over the limit"),
        (CLEAN.replace("value: [.nan, .inf, -.inf, 1.0e-05]", "value: 1, shape: [100000, 100000]"), "over the limit"),
        (CLEAN + "#" * 2**24, "limit of 16 MiB"),
    ],
    ids=["aliases", "endless-nesting", "nesting", "nested-aliases", "cycle", "shape", "filled-shape", "size"],
)
def test_past_a_limit_the_refusal_is_quick(workspace, text, cause):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    workspace.write("c.yaml", text)
    workspace.env["OPENBLAS_NUM_THREADS"] = "1"
    code = "import pathlib, paddle_conform.load.casefile as c; c.read_cases(pathlib.Path('c.yaml'), None)"
    refused = workspace.call(sys.executable, "-c", code, preexec_fn=cap)
    assert "UsageError" in refused.stderr and cause in refused.stderr


scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text("ab 中:#-", min_size=1)
trees = st.recursive(scalars, lambda c: st.lists(c) | st.dictionaries(st.text("abc", min_size=1), c), max_leaves=12)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(data=st.lists(trees))
def test_the_reader_gives_back_what_was_dumped(tmp_path_factory, data):
    file = tmp_path_factory.getbasetemp() / "dumped.yaml"
    file.write_text(yaml.safe_dump(data, allow_unicode=True), "utf-8")
    assert read_documents(file, Mistakes(file)) == [data]


def test_a_damaged_file_loads_or_is_refused_in_our_words(load, checkout):
    rng = random.Random(0)
    words = (checkout / "cases/clipping/in_place.yaml").read_text().split(" ")
    refused = 0
    for _ in range(300):
        damaged = list(words)
        damaged[rng.randrange(len(words))] = rng.choice([*words, "null", "[]", "{}", "1.5", "null,", "[]}", "7}"])
        try:
            load(" ".join(damaged))
        except UsageError:
            refused += 1
    assert 50 < refused < 300


def test_a_case_that_is_written_out_reads_back_the_same(load, checkout):
    for case in load((checkout / "cases/clipping/in_place.yaml").read_bytes()):
        if not case.raises:
            text = case_text(case, "again")
            assert case_text(load(f"api: {case.api}\ncases:\n{text}")[0], "again") == text
