"""`python build.py` builds this project. `python build.py check` and the rest work too."""

import sys

from wardenpress.cli import COMMANDS, main

if __name__ == "__main__":
    arguments = sys.argv[1:]
    main(
        arguments
        if {*COMMANDS, "-C", "--help", "--version"} & {*arguments}
        else ["build", *arguments]
    )
