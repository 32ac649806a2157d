"""`make bench`: the figures of docs/manual/benchmarks.md. Run it on an otherwise idle machine."""

import argparse
import os
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks import building, interaction, startup, weight
from tests.support import chromium
from tests.support.host import Host
from tests.support.project import mlwiki

PARTS = ["startup", "interaction", "weight", "building"]


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--pairs", type=int, default=7, help="of start-ups, ours then stock's")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder)
        print("Building the site", flush=True)
        mlwiki("build", "--site-dir", site)
        browser = chromium.launch(playwright)
        print(f"Chromium {browser.version}, {os.cpu_count()} cores", flush=True)
        if "startup" in options.only:
            startup.measure(playwright, site, max(1, options.pairs))
        with Host(site, gzipped=True) as host:
            if "interaction" in options.only:
                interaction.measure(browser, host)
            if "weight" in options.only:
                weight.measure(browser, host)
        browser.close()
    if "building" in options.only:
        building.measure()


if __name__ == "__main__":
    main()
