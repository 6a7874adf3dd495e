import math
import random

import pytest

from paddle_conform.load.foreign import NotRun
from paddle_conform.load.recorded import MOST_LINE_BYTES, Line, read_call, read_lines
from paddle_conform.model.case import Case


def read(text):
    return read_call(Line(7, 0, text.encode() if isinstance(text, str) else text), "calls.txt")


@pytest.mark.parametrize(
    ("token", "value"),
    [
        ("list[]", []),
        ("list[1]", [1]),
        ("list[list[0,-1,],list[],]", [[0, -1], []]),
        ("tuple()", ()),
        ("tuple(Ellipsis,None,slice(None,-1,2),)", (..., None, slice(None, -1, 2))),
        ("Dtype(bfloat16)", "bfloat16"),
        ("VarType(int32)", "int32"),
        ("type(numpy.bool_)", "bool"),
        ("type(int)", "int64"),
        ("complex(1.5,-2)", 1.5 - 2j),
        ("-1e+30-2.5j", -1e30 - 2.5j),
        ("-math.inf", -math.inf),
        ('"ij,j->i"', "ij,j->i"),
    ],
)
def test_tokens(token, value):
    assert read(f"paddle.f({token}, key={token}, )").call.args == {0: value, "key": value}


def test_a_tensor_keeps_its_shape_and_dtype():
    tensor, nan = read('paddle.f(Tensor([2, 0],"int8"), nan, )').call.args.values()
    assert (tensor.shape, tensor.dtype) == ((2, 0), "int8")
    assert math.isnan(nan)


def test_a_receiver_given_by_keyword_comes_first():
    assert list(read('paddle.Tensor.outer(x=Tensor([2],"float32"), y=Tensor([2],"float32"))').call.args) == [0, "y"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('paddle.abs(Tensor([2],"float32"', "not a call"),
        ("paddle.abs", "not a call"),
        ('paddle.os.system("true")', "public namespaces"),
        ('paddle.load("model")', "reaches files"),
        ("paddle.Tensor.__class__()", "private"),
        ('paddle.abs(open("file"))', "cannot read open"),
        ("paddle.abs(2**2)", "cannot read"),
        ("paddle.abs(**other)", "cannot read"),
        ('paddle.abs(Tensor([-1],"float32"))', "list of sizes"),
        ('paddle.abs(Tensor([1],"float33"))', "unknown dtype float33"),
        (f"paddle.abs({'list[' * 60}1{']' * 60})", "nesting"),
        (f"paddle.abs({'-' * 100_000}1)", "nesting"),
        (b"paddle.abs(\xff)", "decode"),
        ("paddle.abs(1)\rpaddle.abs(2)", "CR alone"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_corrupt_line_is_an_error_with_its_number(text, cause):
    entry = read(text)
    assert entry.outcome == "error"
    assert entry.reason.startswith("calls.txt:7: ")
    assert cause in entry.reason


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('paddle.abs(Tensor([1000000, 1000000],"float32"))', "over the limit"),
        ('paddle.abs(Tensor([2],"float8_e5m2"))', "float8_e5m2"),
        ('paddle.sparse.abs(Tensor([2],"float32"))', "paddle.sparse"),
    ],
)
def test_a_call_that_we_do_not_make_is_skipped_with_its_reason(text, reason):
    entry = read(text)
    assert entry.outcome == "skipped"
    assert reason in entry.reason


def test_lines_keep_their_numbers(tmp_path):
    file = tmp_path / "calls.txt"
    file.write_bytes(b"\xef\xbb\xbfpaddle.a()\r\n\n# note\n" + b"x" * (3 * MOST_LINE_BYTES) + b"\npaddle.b()")
    first, endless, last = read_lines(file)
    assert [(line.number, line.api) for line in (first, endless, last)] == [(1, "paddle.a"), (4, None), (5, "paddle.b")]
    assert "longer than the limit" in read_call(endless, "calls.txt").reason
    assert list(read_lines(file, last.number, last.offset)) == [last]


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_a_damaged_line_never_raises():
    rng = random.Random(0)
    line = b'paddle.Tensor.f(Tensor([2, 3],"float32"), tuple(slice(1,None,-2),list[0,],), a=Dtype(int8), b=1-2j, )'
    kinds = set()
    for _ in range(2000):
        damaged = bytearray(line)
        for _ in range(rng.randint(1, 3)):
            damaged[rng.randrange(len(line))] = rng.choice(line + b"\0{}*")
        kinds.add(type(read(bytes(damaged))))
    assert kinds == {Case, NotRun}
