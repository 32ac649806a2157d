"""The reader's own data: a CSV file or a pasted table, as people really save them.

>>> read_table("Summer sales\\nday;Scoops\\n1;20,5\\n2;31").numbers(1)
array([20.5, 31. ])
"""

from examples.tables.reading import MOST_BYTES, MOST_COLUMNS, MOST_ROWS, read_table
from examples.tables.table import Table

__all__ = ["MOST_BYTES", "MOST_COLUMNS", "MOST_ROWS", "Table", "read_table"]
