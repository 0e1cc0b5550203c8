"""`python -m phiscope` is the command, for an installation whose scripts are not on PATH."""

import os
import subprocess
import sys

from ._executable import executable, is_temporary


def main() -> int:
    command = [executable(), *sys.argv[1:]]
    # Windows cannot replace a process, and a temporary copy needs this one to remove it.
    if os.name == "posix" and not is_temporary():
        os.execv(command[0], command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
