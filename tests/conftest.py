import os
from pathlib import Path

# The matrices here are small, so several BLAS threads only get in each other's way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from filelock import FileLock
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from tests.support.project import copy_project, mlwiki  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference_data():
    """The folder of MNIST, NIST, LSAT and METR files, which are not part of the project."""
    folder = os.environ.get("MLWIKI_REFERENCE_DATA")
    if not folder:
        pytest.skip("set MLWIKI_REFERENCE_DATA to the folder of reference files")
    return Path(folder)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The whole wiki, built once however many processes run the tests."""
    if given := os.environ.get("MLWIKI_TEST_SITE"):
        return Path(given).resolve()
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "offline.json").exists():
            mlwiki("build", "--site-dir", folder)
    return folder


@pytest.fixture
def project(tmp_path):
    """A copy of the project to change."""
    return copy_project(tmp_path / "project")
