"""Adding an entry, editing under `serve`, and installing the wiki elsewhere."""

import contextlib
import json
import socket
import subprocess
import sys
import time
import urllib.request
import venv

from playwright.sync_api import expect

from pyodide_app.paths import ROOT
from tests.support.host import Host
from tests.support.pages import assert_matches_native, enter, live, settle, value
from tests.support.project import SHARED_CACHE, mlwiki, replace_in


def files_in(folder):
    found = [f for f in folder.rglob("*") if f.is_file() and "__pycache__" not in f.parts]
    return {file.relative_to(folder).as_posix(): file.stat().st_mtime_ns for file in found}


def wait_for_text(url, text):
    for _ in range(3000):
        with contextlib.suppress(OSError):
            if text in urllib.request.urlopen(url).read().decode():
                return True
        time.sleep(0.2)
    return False


@contextlib.contextmanager
def serving(command, cwd):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    server = subprocess.Popen([*command, "--dev-addr", address], cwd=cwd, env=SHARED_CACHE)
    try:
        yield f"http://{address}/"
    finally:
        server.terminate()
        server.wait()


def test_a_new_entry_is_live_with_no_other_file_edited(project, open_page):
    before = files_in(project)
    mlwiki("new", "coin-tossing", cwd=project)
    after = files_in(project)
    assert len(after) == len(before) + 4
    assert before.items() <= after.items()
    mlwiki("check", cwd=project)
    mlwiki("build", cwd=project)
    native = json.loads(mlwiki("run", "coin-tossing", "tosses=77", "--json", cwd=project).stdout)
    with Host(project / "site") as host:
        page = open_page(f"{host.url}glossary/")
        page.locator(".ml-glossary").get_by_text("Coin tossing").click()
        coin = settle(enter(live(page, "coin-tossing"), {"tosses": 77}))
        assert value(coin, "share") == native["readouts"]["share"]
        expect(page.locator("a.md-nav__link--active").first).to_contain_text("Coin tossing")
        page.close()


def test_under_mkdocs_serve_a_changed_page_or_example_updates_the_site(project):
    command = [sys.executable, "-m", "pyodide_app", "serve", "--only", "overfitting"]
    with serving(command, project) as url:
        page = f"{url}entries/overfitting/"
        assert wait_for_text(page, "Ten days")
        replace_in(project / "docs" / "entries" / "overfitting.md", "Ten days", "Eleven days")
        assert wait_for_text(page, "Eleven days")
        replace_in(
            project / "examples" / "polynomial.py", "return float(np", "return 777 + 0 * (np"
        )
        assert wait_for_text(page, '<span class="ml-quote">777</span>')


def test_a_wheel_gives_the_whole_wiki_and_leaves_site_packages_alone(tmp_path, open_page, site):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    environment, work = tmp_path / "environment", tmp_path / "work"
    work.mkdir()
    venv.create(environment)
    scripts = environment / ("Scripts" if sys.platform == "win32" else "bin")
    install = ["install", "--no-compile", "-c", ROOT / "constraints.txt", *tmp_path.glob("*.whl")]
    pip = [sys.executable, "-m", "pip", "--quiet", "--python", environment]
    subprocess.run([*pip, *install], cwd=work, check=True)
    before = files_in(environment)

    def installed(*arguments):
        command = [scripts / "mlwiki", *arguments]
        return subprocess.check_output(command, cwd=work, env=SHARED_CACHE, text=True)

    weights = json.loads(installed("run", "ewc-two-weights", "protection=none", "--json"))
    assert weights["readouts"]["sum"] == 4
    installed("build")
    pages = {name for name in files_in(work / "site") if name.endswith(".html")}
    assert pages == {name for name in files_in(site) if name.endswith(".html")}
    with serving([scripts / "mlwiki", "serve"], work) as url:
        assert wait_for_text(f"{url}zh/entries/fine-tuning/", "ml-demo")
        page = open_page(f"{url}entries/overfitting/?overfitting.degree=2")
        assert_matches_native(live(page, "overfitting"), degree=2)
        page.close()
    assert files_in(environment) == before
