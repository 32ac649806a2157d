"""The parts of the MkDocs plugin."""
