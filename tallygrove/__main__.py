"""Starts the `tallygrove` command."""

import sys

from tallygrove import _ROOT


def main() -> int:
    # The command runs firmware code, which knows `core` and `hal` by their names on a board.
    sys.path.insert(0, str(_ROOT))
    from tools.command import cli

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
