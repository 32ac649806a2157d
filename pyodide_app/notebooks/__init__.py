"""Notebooks as pages: `execution` runs one, `conversion` lays it out, `plugin` publishes it."""

from pyodide_app.notebooks.plugin import NotebooksPlugin

__all__ = ["NotebooksPlugin"]
