import sys

from paddle_conform.cli import main

sys.exit(main())
