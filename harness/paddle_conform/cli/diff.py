"""`paddle-conform diff`: what changed between two runs."""

from argparse import Namespace

from paddle_conform.record.store import StoredRun
from paddle_conform.report import diff, markdown
from paddle_conform.report.series import Series

_MOST_GROUPS = 25


def main(options: Namespace) -> int:
    [comparison] = Series([StoredRun(options.old), StoredRun(options.new)]).steps
    most = None if options.all else _MOST_GROUPS
    if options.json:
        print(diff.as_json(comparison))
    elif options.markdown:
        print(markdown.diff(comparison, most), end="")
    else:
        print(diff.as_text(comparison, most))
    if comparison.changes["regressed"]:
        return 1
    return 0 if comparison.conclusive else 2
