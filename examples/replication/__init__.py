"""Scripts that make the files in examples/data. They run natively, never in the browser."""
