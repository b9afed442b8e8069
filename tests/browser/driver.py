"""A real Jupyter server on loopback, and Chromium to drive it."""

import itertools
import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
import warnings
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)
NOTEBOOK_NUMBERS = itertools.count()


def chromium_path():
    names = ["chromium", "chromium-browser", "google-chrome"]
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=chromium_path(), args=flags)


def wait_for_kernel(page):
    page.locator(".jp-Notebook .jp-Cell").first.wait_for(timeout=90_000)
    expect(page.locator(".jp-Toolbar-kernelName")).to_contain_text("Python", timeout=90_000)
    page.locator("#jupyterlab-splash").wait_for(state="detached")


def run_cell(page, number):
    """Jupyter drops a request that comes while the kernel is starting, so ask until it takes."""
    cell = page.locator(".jp-CodeCell").nth(number)
    for _ in range(60):
        cell.locator(".cm-content").click()
        page.keyboard.press("Control+Enter")
        page.wait_for_timeout(500)
        if re.search(r"[*\d]", cell.locator(".jp-InputPrompt").inner_text()):
            return
    raise TimeoutError("the kernel never started")


class Jupyter:
    """One server, which serves both Notebook and JupyterLab from a folder."""

    def __init__(self, folder, private):
        self.folder, self.private = Path(folder), Path(private)
        self.token = secrets.token_hex()
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        env = os.environ | {
            "JUPYTER_CONFIG_DIR": str(self.private / "config"),
            "JUPYTER_DATA_DIR": str(self.private / "data"),
            "JUPYTER_TOKEN": self.token,
        }
        self.setting(
            "apputils-extension/notification", {"fetchNews": "false", "checkForUpdates": False}
        )
        self.setting("apputils-extension/themes", {"adaptive-theme": True})
        with (self.private / "log").open("w", encoding="utf-8") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "notebook", "--no-browser", "--allow-root", "--ip=127.0.0.1",
                 f"--port={self.port}", "--LabApp.extension_manager=readonly"],
                cwd=self.folder, env=env, stdout=log, stderr=log,
            )  # fmt: skip
        for _ in range(300):
            try:
                self.api("status")
                return self
            except OSError:
                time.sleep(0.2)
        self.process.kill()
        raise RuntimeError((self.private / "log").read_text(encoding="utf-8"))

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(30)

    def setting(self, plugin, values):
        path = self.private / f"config/lab/user-settings/@jupyterlab/{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values), encoding="utf-8")

    def api(self, path, method="GET"):
        request = urllib.request.Request(f"{self.url}/api/{path}?token={self.token}", method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.loads(reply.read() or "null")

    def stop_kernels(self):
        for session in self.api("sessions"):
            self.api(f"sessions/{session['id']}", "DELETE")

    def open(self, browser, name, app="notebook", **options):
        """A page that shows a notebook, with its kernel ready."""
        page = browser.new_page(**{"viewport": {"width": 1366, "height": 768}} | options)
        route = "notebooks" if app == "notebook" else f"lab/workspaces/{Path(name).stem}/tree"
        page.goto(f"{self.url}/{route}/{name}?token={self.token}")
        wait_for_kernel(page)
        return page

    def run(self, browser, code, app="notebook", **options):
        """A page on which a cell of code has been run and has shown a board."""
        name = f"board{next(NOTEBOOK_NUMBERS)}.ipynb"
        sources = [f"from hangman_widgets import *; {code}", "# the last cell"]
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), self.folder / name)
        page = self.open(browser, name, app, **options)
        run_cell(page, 0)
        try:
            page.locator(".hm-board").first.wait_for(timeout=60_000)
        except BrowserTimeout:
            # Now and then a busy new server shows no widget at first. A faulty board fails twice.
            warnings.warn(f"Ran again: {page.locator('.jp-Cell').first.inner_text()}", stacklevel=1)
            run_cell(page, 0)
        page.locator(".hm-board[data-guarded] .hm-key").last.wait_for(timeout=60_000)
        return page
