"""The command line. Each command's work is imported only when it is called, which keeps `--help` quick."""

import gc
import importlib
import os
import sys
from collections.abc import Sequence

from paddle_conform.cli.options import build_parser
from paddle_conform.model.errors import UsageError


def main(argv: Sequence[str] | None = None) -> int:
    parser = build_parser()
    options = parser.parse_args(argv)
    if options.command is None:
        parser.print_help(sys.stderr)
        return 2
    # Imports and results make objects that all stay, and the default looks for garbage among them every 700.
    gc.set_threshold(100_000)
    try:
        return int(importlib.import_module(f"paddle_conform.cli.{options.command}").main(options))
    except UsageError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
