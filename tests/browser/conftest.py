import os
from importlib.metadata import version
from pathlib import Path

import pytest
from driver import Jupyter, chromium, chromium_path


@pytest.fixture(scope="session")
def browser(unavailable):
    if not chromium_path():
        unavailable("Chromium is not on PATH: install it, or name it in CHROMIUM")
    if int(version("notebook").split(".")[0]) < 7:
        unavailable("these tests drive Notebook 7")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def jupyter(browser, tmp_path_factory):
    with Jupyter(tmp_path_factory.mktemp("class"), tmp_path_factory.mktemp("jupyter")) as server:
        yield server


@pytest.fixture(params=["notebook", "lab"])
def show(request, browser, jupyter):
    """Runs a cell in Notebook, and again in JupyterLab, and gives the page."""
    yield lambda code, **options: jupyter.run(browser, code, request.param, **options)
    for context in browser.contexts:
        context.close()
    jupyter.stop_kernels()


@pytest.fixture(scope="session")
def axe(unavailable):
    path = Path(os.environ.get("AXE_CORE", "node_modules/axe-core/axe.min.js"))
    if not path.is_file():
        unavailable("axe-core is missing: run `npm install --no-save axe-core`, or set AXE_CORE")
    return path
