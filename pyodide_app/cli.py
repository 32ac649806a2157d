"""The `mlwiki` command."""

import argparse
import gc
import json
import subprocess
import sys
from pathlib import Path
from typing import Any, NoReturn

from examples import demos
from examples.demos.kit import DataFile, InputError
from pyodide_app.bridge import wire
from pyodide_app.errors import UsageError
from pyodide_app.paths import INSTALLED, PROJECT, ROOT


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"mlwiki: {' '.join(message.splitlines())}\n")


def list_demos(options: argparse.Namespace) -> int:
    listed = []
    for name in demos.names():
        declared = wire.declaration(name, demos.load(name), "en")
        listed.append(declared | {"presets": [preset["name"] for preset in declared["presets"]]})
    if options.json:
        print(json.dumps(listed))
        return 0
    for demo in listed:
        print(f"{demo['name']}: {demo['title']}")
        print("  settings:", ", ".join(control["name"] for control in demo["controls"]))
        print("  presets: ", ", ".join(demo["presets"]))
    return 0


def run_demo(options: argparse.Namespace) -> int:
    demo = demos.load(options.demo)
    given = demo.preset(options.preset) if options.preset else {}
    for pair in options.settings:
        name, equals, value = pair.partition("=")
        if not equals or name.startswith("-"):
            raise UsageError(f"{pair!r} is not a setting of the form key=value.")
        given[name] = value
    if options.data:
        if not any(isinstance(control, DataFile) for control in demo.controls):
            raise UsageError(f"The demo {options.demo!r} takes no data file.")
        given["data"] = read_data(options.data)
    settings = demo.check(given)
    result = demo.compute(**settings)
    view = wire.view(demo, result, "en")
    if options.json:
        settings |= {name: offer.chosen for name, offer in result.offers.items()}
        if options.data:
            settings["data"] = str(options.data)
        parts = {key: view[key] for key in ("readouts", "charts", "notes")}
        print(json.dumps({"settings": wire.plain(settings, "en"), **parts}))
        return 0
    for name, shown in view["shown"].items():
        print(f"{name} = {shown['text']} {shown['unit'] or ''}".rstrip(), f"({shown['label']})")
    for note in view["notes"]:
        print(note)
    return 0


def read_data(path: Path) -> Any:
    from examples.tables import MOST_BYTES, read_table

    try:
        with path.open("rb") as file:
            return read_table(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error


def mkdocs(command: str, *arguments: str) -> int:
    from mkdocs.__main__ import cli

    gc.set_threshold(100_000)  # A build keeps most of what it makes, so collecting often is waste.
    return cli([command, "--config-file", str(PROJECT / "mkdocs.yml"), *arguments], "mlwiki")


def build(options: argparse.Namespace) -> int:
    from pyodide_app.pages.destination import refuse_foreign_folder
    from pyodide_app.plugin import WikiPlugin

    site = (options.site_dir or (Path() if INSTALLED else ROOT) / "site").resolve()
    if problem := refuse_foreign_folder(site):
        raise UsageError(problem)
    WikiPlugin.only = options.only
    return mkdocs("build", "--site-dir", str(site), *([] if options.only else ["--strict"]))


def serve(options: argparse.Namespace) -> int:
    from pyodide_app.plugin import WikiPlugin

    WikiPlugin.only = options.only
    return mkdocs("serve", "--livereload", "--dev-addr", options.dev_addr)


def new(options: argparse.Namespace) -> int:
    from pyodide_app.scaffold import scaffold

    for file in scaffold(options.slug, options.group):
        print("Wrote", file.relative_to(ROOT).as_posix())
    return 0


def check(options: argparse.Namespace) -> int:
    from pyodide_app.pages.translations import differences

    found = differences(PROJECT / "docs")
    print("\n".join(found) or "Every translation matches its original.")
    return 1 if found else 0


def parser() -> Parser:
    top = Parser(prog="mlwiki", description="Live ML Wiki: serve it, build it, or run its demos.")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, action: Any, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(action=action)
        return added

    serving = command("serve", serve, "serve the wiki, rebuilding it after each edit")
    serving.add_argument("-a", "--dev-addr", default="127.0.0.1:8000", metavar="HOST:PORT")
    building = command("build", build, "write the static site")
    building.add_argument("--site-dir", type=Path, metavar="DIR", help="default: site")
    for each in (serving, building):
        each.add_argument(
            "--only", nargs="+", default=[], metavar="SLUG", help="just these entries"
        )
    listing = command("list", list_demos, "list the demos, their settings and their presets")
    running = command("run", run_demo, "run a demo and print its readouts")
    running.add_argument("demo")
    running.add_argument("settings", nargs="*", metavar="key=value")
    running.add_argument("--preset", metavar="NAME")
    running.add_argument("--data", type=Path, metavar="FILE", help="a table of your own")
    for each in (listing, running):
        each.add_argument("--json", action="store_true", help="print everything, as JSON")
    starting = command("new", new, "start an entry: two pages and a demo")
    starting.add_argument("slug")
    starting.add_argument("--group", help="default: the first in mkdocs.yml")
    command("check", check, "report translations that differ from their originals")
    return top


def main() -> int:
    here = Path.cwd().resolve()
    if here != ROOT and (here / "mkdocs.yml").is_file() and (here / "pyodide_app").is_dir():
        # Another checkout is built and edited by its own code, not by the installed copy.
        return subprocess.call([sys.executable, "-m", "pyodide_app", *sys.argv[1:]])
    top = parser()
    options, extra = top.parse_known_args()
    if "settings" in options:
        options.settings += extra  # argparse leaves those that follow a flag.
    elif extra:
        top.error(f"unrecognized arguments: {' '.join(extra)}")
    try:
        return options.action(options)
    except (InputError, UsageError) as error:
        top.error(str(error))
