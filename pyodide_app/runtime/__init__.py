"""Pyodide, numpy and `examples`, packed for the browser."""
