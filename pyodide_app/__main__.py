import sys

from pyodide_app.cli import main

sys.exit(main())
