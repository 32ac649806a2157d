"""Pictures of entries with their demos live: `python -m tests.screenshots SLUG ...`."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from pyodide_app.paths import CACHE
from tests.support import chromium
from tests.support.host import Host

WIDTHS = {"desktop": 1360, "phone": 360}
SETTLED = "demo => ['live', 'error'].includes(demo.dataset.state)"


def photograph(page, slug, language, options):
    """The whole page and each demo, at each width in each theme."""
    demos = page.locator("ml-demo").all()
    for demo in demos:
        demo.scroll_into_view_if_needed()
        page.wait_for_function(SETTLED, arg=demo.element_handle(), timeout=180_000)
        if options.preset and (button := demo.locator(f"[data-preset='{options.preset}']")).count():
            button.click()
            page.wait_for_function(SETTLED, arg=demo.element_handle())
    page.add_style_tag(content=".md-header { position: static }")
    for look in options.looks:
        size, theme = look.split("-")
        page.set_viewport_size({"width": WIDTHS[size], "height": 900})
        scheme = "slate" if theme == "dark" else "default"
        page.evaluate("scheme => document.body.dataset.mdColorScheme = scheme", scheme)
        page.evaluate("scrollTo(0, 0)")
        page.wait_for_timeout(500)
        stem = f"{slug}.{language}.{look}"
        page.screenshot(path=options.out / f"{stem}.png", full_page=True)
        for demo in demos:
            demo.screenshot(path=options.out / f"{stem}.{demo.get_attribute('name')}.png")
    text = page.locator("article").inner_text()
    (options.out / f"{slug}.{language}.txt").write_text(text, encoding="utf-8")


def main():
    looks = [f"{size}-{theme}" for size in WIDTHS for theme in ("light", "dark")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="+")
    parser.add_argument("--languages", nargs="+", default=["en", "zh"])
    parser.add_argument("--looks", nargs="+", choices=looks, default=looks)
    parser.add_argument("--preset", help="press this preset first, in the demos that have it")
    parser.add_argument("--query", default="", help="settings, such as 'overfitting.degree=2'")
    parser.add_argument("--out", type=Path, default=CACHE / "screenshots")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as site:
        build = [sys.executable, "-m", "pyodide_app", "build", "--site-dir", site]
        built = subprocess.run([*build, "--only", *options.slugs], capture_output=True, text=True)
        if built.returncode:
            sys.exit(built.stderr)
        with sync_playwright() as playwright, Host(Path(site)) as host:
            page = chromium.launch(playwright).new_page(reduced_motion="reduce")
            page.on("pageerror", lambda error: print("Page error:", error))
            for slug in options.slugs:
                for language in options.languages:
                    prefix = "" if language == "en" else f"{language}/"
                    page.goto(f"{host.url}{prefix}entries/{slug}/?{options.query}")
                    photograph(page, slug, language, options)
                    for alert in page.locator(".ml-alerts").all_inner_texts():
                        if alert:
                            print(f"{slug} ({language}) says: {alert}")
    print("Pictures and page texts are in", options.out)


if __name__ == "__main__":
    main()
