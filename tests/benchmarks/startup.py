"""From navigation to `live`, against stock Pyodide with the stock numpy wheel in a bare worker."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from pyodide_app.runtime import bundle
from tests.benchmarks.report import report
from tests.support import chromium
from tests.support.host import Host

NOTE_WHEN_LIVE = """new MutationObserver(() => {
  if (document.querySelector("ml-demo[data-state=live]")) self.liveAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""

OUR_PAGES = ["entries/overfitting/", "entries/underfitting/", "entries/overfitting/"]
STOCK_PAGES = ["", "?again", ""]


def stock_site(folder):
    shutil.copytree(Path(__file__).with_name("stock"), folder, dirs_exist_ok=True)
    shutil.copytree(bundle.pyodide_folder(), folder, dirs_exist_ok=True)
    shutil.copyfile(next(bundle.wheels().glob("numpy-*.whl")), folder / "numpy.whl")
    return folder


def visits(playwright, host, pages):
    """Seconds to `live` on each page in one new profile, and the bytes of the first."""
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium.executable(playwright),
            args=chromium.QUIET,
            viewport={"width": 1360, "height": 900},
        )
        context.add_init_script(NOTE_WHEN_LIVE)
        page, seconds, sent = context.pages[0], [], []
        for address in pages:
            page.wait_for_timeout(1500)  # The browser's own start, or its writing to disk, ends.
            host.log.clear()
            page.goto(host.url + address)
            live_at = page.wait_for_function("self.liveAt", timeout=120_000, polling=200)
            seconds.append(live_at.json_value() / 1000)
            sent.append(sum(size for _, _, size in host.log))
        context.close()
    return {"cold": seconds[0], "later": seconds[1], "again": seconds[2], "bytes": sent[0]}


def measure(playwright, site, pairs):
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(site, gzipped=True) as our_host,
        Host(stock_site(Path(folder)), gzipped=True) as stock_host,
    ):
        runs = [
            (visits(playwright, our_host, OUR_PAGES), visits(playwright, stock_host, STOCK_PAGES))
            for _ in range(pairs + 1)
        ][1:]  # The hosts compress their files during the first pair.
    ours, stock = (
        {key: median(run[key] for run in side) for key in side[0]}
        for side in zip(*runs, strict=True)
    )
    warm = min(stock["later"], stock["again"])
    for what, mine, theirs, most in [
        ("Cold start", ours["cold"], stock["cold"], 0.45),
        ("A later page", ours["later"], warm, 0.3),
        ("A later visit", ours["again"], warm, 0.3),
    ]:
        report(
            f"{what}, as a share of stock's",
            mine / theirs,
            "",
            most,
            f"{mine:.2f} s / {theirs:.2f} s",
        )
    report(
        "First visit, gzipped", ours["bytes"] / 1e6, "MB", 8.5, f"stock {stock['bytes'] / 1e6:.2f}"
    )
