"""Making JupyterLite's kernel behave as the lessons expect."""

import re
from importlib import import_module
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

# Pyodide fetches a package when a cell imports it, but not when the kit does.
USED_BY = {
    "matplotlib": r"\b(Gallows|draw_gallows|draw_figure|plot_families|plot_words_left)\(|drawings",
    "numpy": r"\bsimulate\(",
}
NO_PROCESSES = "○ This needs a terminal, which a browser lacks. Install the kit to do this part."
NO_MATPLOTLIB = "○ This cell draws with matplotlib, which this site lacks. The others still work."


def adapt() -> None:
    shell: Any = get_ipython()
    shell.kernel.lite_transform_manager.line_transforms.append(_fetch_what_it_uses)
    shell._showtraceback = _show_and_go_on
    shell.system = shell.getoutput = lambda *_, **__: print(NO_PROCESSES)
    # A board asks here whether its cell was run alone.
    type(shell).parent_header = property(lambda _: getattr(shell.kernel, "_parent_header", {}))


async def _fetch_what_it_uses(lines: list[str]) -> list[str]:
    imports = [
        f"import {name}" for name, uses in USED_BY.items() if re.search(uses, "".join(lines))
    ]
    if imports:
        await import_module("pyodide_js").loadPackagesFromImports("\n".join(imports))
    return lines


def _show_and_go_on(kind: object, error: BaseException, lines: list[str]) -> None:
    """JupyterLite's Run All stops at any error, whatever the cell's tags, but not at an output."""
    if isinstance(error, OSError) and "does not support processes" in str(error):
        lines = [NO_PROCESSES]
    elif isinstance(error, ModuleNotFoundError) and "matplotlib" in f"{error.name} {error}":
        lines = [NO_MATPLOTLIB]
    text = "\n".join(lines)
    display({"application/vnd.jupyter.stderr": text, "text/plain": text}, raw=True)
