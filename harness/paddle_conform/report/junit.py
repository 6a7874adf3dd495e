"""JUnit XML: a test case for each result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from xml.sax.saxutils import escape, quoteattr

from paddle_conform.model.result import Result, Run
from paddle_conform.report.text import printable, rerun_command

_ELEMENTS = {
    "failed": "failure",
    "crashed": "error",
    "timeout": "error",
    "error": "error",
    "known": "skipped",
    "skipped": "skipped",
}


def junit(run: Run, results: Sequence[Result]) -> bytes:
    counts = Counter(_ELEMENTS.get(result.outcome) for result in results)
    unfinished = int(not run.finished)
    head = (
        f'<testsuite name="paddle-conform" tests="{len(results) + unfinished}" failures="{counts["failure"]}" '
        f'errors="{counts["error"] + unfinished}" skipped="{counts["skipped"]}" time="{run.seconds}">'
    )
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<testsuites>", head, *_cases(results)]
    if unfinished:
        # So that a CI server that reads only this file does not show a partial run as green.
        cause = quoteattr(run.problem or "the run did not finish")
        lines.append(f'<testcase classname="paddle-conform" name="run"><error message={cause}/></testcase>')
    text = printable("\n".join([*lines, "</testsuite>", "</testsuites>", ""]))
    return text.replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd").encode(errors="replace")


def _cases(results: Sequence[Result]) -> Iterator[str]:
    for result in results:
        opening = f"<testcase classname={quoteattr(result.api or result.test)} name={quoteattr(result.id)}"
        element = _ELEMENTS.get(result.outcome)
        if element is None:
            yield f"{opening}/>"
            continue
        summary = f"known deviation: {', '.join(result.known)}" if result.outcome == "known" else result.message
        detail = "" if element == "skipped" else escape(f"{result.message}\nrerun: {rerun_command(result)}")
        attributes = f'type="{result.outcome}" message={quoteattr(summary.partition(chr(10))[0])}'
        yield f"{opening}><{element} {attributes}>{detail}</{element}></testcase>"
