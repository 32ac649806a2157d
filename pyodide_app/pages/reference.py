"""A reference for `examples`, from its signatures and docstrings. Nothing is imported."""

import ast
import re
import textwrap
from functools import lru_cache
from html import escape
from pathlib import Path

from pyodide_app.paths import EXAMPLES, ROOT


def modules() -> list[Path]:
    """The algorithms, then what demos are declared with. `mlwiki list` describes the demos."""
    kit = sorted((EXAMPLES / "demos" / "kit").glob("[a-z]*.py"))
    skipped = {"demos", "exercises"}
    files = [f for f in EXAMPLES.rglob("*.py") if skipped.isdisjoint(f.relative_to(EXAMPLES).parts)]
    return [*sorted(files, key=name_of), EXAMPLES / "demos" / "__init__.py", *kit]


def name_of(file: Path) -> str:
    return ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def prose(node: ast.Module | ast.ClassDef | ast.FunctionDef) -> str:
    blocks = []
    for block in filter(None, (ast.get_docstring(node) or "").split("\n\n")):
        if block.startswith((" ", ">>>")):
            blocks.append(f"<pre><code>{escape(textwrap.dedent(block))}</code></pre>")
        else:
            marked = re.sub("`([^`]+)`", r"<code>\1</code>", escape(block))
            blocks.append(f"<p>{marked}</p>")
    return "".join(blocks)


def members(body: list[ast.stmt], source: str) -> str:
    items = []
    for node in body:
        match node:
            case ast.FunctionDef(name=name) if name == "__init__" or not name.startswith("_"):
                returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
                head, about = f"{name}({ast.unparse(node.args)}){returns}", prose(node)
            case ast.ClassDef(name=name) if not name.startswith("_"):
                fields = [ast.unparse(f) for f in node.body if isinstance(f, ast.AnnAssign)]
                bases = f"({', '.join(map(ast.unparse, node.bases))})" if node.bases else ""
                head = "\n    ".join([f"class {name}{bases}", *fields]).replace("_: KW_ONLY", "*")
                about = prose(node) + members(node.body, source)
            case ast.Assign(value=ast.Subscript(value=ast.Name(id="Literal"))):
                head, about = ast.get_source_segment(source, node) or "", ""
            case _:
                continue
        items.append(f"<dt><pre><code>{escape(head)}</code></pre></dt><dd>{about}</dd>")
    return f'<dl class="ml-reference">{"".join(items)}</dl>' if items else ""


@lru_cache(maxsize=512)
def section(name: str, source: str) -> str:
    module = ast.parse(source)
    return f'<h2 id="{name}"><code>{name}</code></h2>{prose(module)}{members(module.body, source)}'


def reference() -> str:
    files = {name_of(file): file for file in modules()}
    index = " ".join(f'<a href="#{name}">{name.removeprefix("examples.")}</a>' for name in files)
    sections = [section(name, file.read_text(encoding="utf-8")) for name, file in files.items()]
    return f'<p class="ml-modules">{index}</p>{"".join(sections)}'
