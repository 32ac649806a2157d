import os
from pathlib import Path

# The matrices here are small, so several BLAS threads only get in each other's way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference_data():
    """The folder of MNIST, NIST, LSAT and METR files, which are not part of the project."""
    folder = os.environ.get("MLWIKI_REFERENCE_DATA")
    if not folder:
        pytest.skip("set MLWIKI_REFERENCE_DATA to the folder of reference files")
    return Path(folder)
