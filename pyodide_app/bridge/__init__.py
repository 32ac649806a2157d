"""The Python side of the worker. It is shipped to the browser beside `examples`."""
