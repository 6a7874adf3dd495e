"""Results made by hand, for tests that need no Paddle."""

from paddle_conform.model.result import Finding, Result

VALUES = Finding("values", "output at [1]: got 3.5, wanted 2.25", "output", (1,), "3.5", "2.25", 1e-6, 0.5, 1)
RAISED = Finding("raised", "NotImplementedError: not in this mode")
MISSING = Finding("missing", "this Paddle has no paddle.clip")
HOSTILE = '</script><img src=x onerror="window.broken=1"> | `a` [b](https://example.invalid) @you \x1b[31m\n# title'


def result(outcome="passed", *findings, case="bounds", api="paddle.clip", mode="dygraph", dtype="float32", **more):
    test = f"cases/{api}.yaml::{case}"
    more = {"message": "\n".join(map(str, findings)), "case": case, "findings": findings} | more
    return Result(f"{test}[{dtype},{mode},cpu]", test, api, mode, "cpu", dtype, "reference", outcome, **more)


def known(*findings, name="listed-fault", **more):
    return result("known", *findings, known=(name,), **more)


def absent(**more):
    return result("skipped", MISSING, known=("api-added-later",), **more)
