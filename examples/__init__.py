"""The experiments behind Live ML Wiki, in plain numpy."""
