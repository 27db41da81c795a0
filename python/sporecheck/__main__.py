"""The `sporecheck` command."""

import signal
import sys

from sporecheck import _native


def main() -> None:
    # Python's own handler would only take note of Ctrl-C until the Rust code returned.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.main(sys.argv))


if __name__ == "__main__":
    main()
