class UsageError(Exception):
    """Bad input on the command line: one line that names the cause, and exit status 2."""
