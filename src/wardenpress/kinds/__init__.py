"""Each kind of file that a project may hold. `kind.py` says how to add one."""
