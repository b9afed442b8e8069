"""What a class needs of a server, on Linux: python tests/benchmarks/bench_class.py"""

import asyncio
import re
from pathlib import Path
from statistics import median
from time import perf_counter

import nbformat
from jupyter_client.manager import start_new_async_kernel
from nbclient import NotebookClient

from hangman_widgets.bundled import NOTEBOOKS

STUDENTS = 30
STATUS = "print(open('/proc/self/status').read())"
DEAL = """from hangman_widgets import *
board = GameBoard(EvilGame(load_words("english"), length=8, host={!r}))
board"""


def peak_megabytes(status):
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024


def lessons():
    for master in sorted(NOTEBOOKS.glob("*.ipynb")):
        notebook, start = nbformat.read(master, as_version=4), perf_counter()
        notebook.cells.append(nbformat.v4.new_code_cell(STATUS))
        NotebookClient(notebook, resources={"metadata": {"path": NOTEBOOKS}}).execute()
        peak = peak_megabytes(notebook.cells[-1].outputs[0].text)
        print(f"{master.stem}: peak {peak} MB, {perf_counter() - start:.0f} s", flush=True)


async def timed(client, code):
    start = perf_counter()
    reply = await client.execute_interactive(code, output_hook=lambda message: None)
    assert reply["content"]["status"] == "ok", reply["content"]
    return perf_counter() - start


async def play(client):
    """A guess a second. Everyone starts at the same moment, which is the worst case."""
    waits = []
    for letter in "eaoiustr":
        code = f"board.guess({letter!r}); assert {letter!r} in board.game.guessed"
        waits.append(await timed(client, code))
        await asyncio.sleep(1)
    return waits


async def whole_class():
    kernels = []
    try:
        for _ in range(STUDENTS):
            kernels.append(await start_new_async_kernel())
        clients = [client for _, client in kernels]
        for host in ("greedy", "perfect"):
            dealt = await asyncio.gather(*(timed(client, DEAL.format(host)) for client in clients))
            waits = [wait for game in await asyncio.gather(*map(play, clients)) for wait in game]
            print(
                f"{STUDENTS} kernels, {host}: every board dealt in {max(dealt):.0f} s; a guess "
                f"takes {1000 * median(waits):.0f} ms, at worst {1000 * max(waits):.0f} ms"
            )
        files = [Path(f"/proc/{manager.provisioner.pid}/status") for manager, _ in kernels]
        peaks = [peak_megabytes(file.read_text()) for file in files]
        print(f"Memory: {median(peaks):.0f} MB a kernel, {sum(peaks):,} MB in all")
    finally:
        for manager, client in kernels:
            client.stop_channels()
            await manager.shutdown_kernel(now=True)


if __name__ == "__main__":
    lessons()
    asyncio.run(whole_class())
