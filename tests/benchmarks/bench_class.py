"""What a class needs of a server, on Linux.

Run: python tests/benchmarks/bench_class.py [--before PYTHON] [--students N]
"""

import argparse
import asyncio
import re
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import AsyncKernelManager

PATIENCE = 600  # seconds
DEAL = """from hangman_widgets import *
board = GameBoard(EvilGame(load_words("english"), length=8, host={!r}))
board"""


@asynccontextmanager
async def kernels(python, students):
    """So many kernels, started together in an empty folder. Gives their clients and processes."""
    argv = [python, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    managers, clients = [], []
    with TemporaryDirectory() as folder:
        try:
            for number in range(students):
                # Not TCP: kernels that start together can be given the same port.
                manager = AsyncKernelManager(transport="ipc", ip=f"{folder}/{number}")
                manager._kernel_spec = KernelSpec(argv=argv, language="python")
                await manager.start_kernel(cwd=folder, stderr=subprocess.DEVNULL)
                managers.append(manager)
                clients.append(manager.client())
                clients[-1].start_channels(hb=False)
            await asyncio.gather(*(client.wait_for_ready(PATIENCE) for client in clients))
            yield clients, [manager.provisioner.pid for manager in managers]
        finally:
            for client in clients:
                client.stop_channels()
            for manager in managers:
                await manager.shutdown_kernel(now=True)


async def timed(client, code):
    start = perf_counter()
    reply = await client.execute_interactive(code, output_hook=lambda _: None, timeout=PATIENCE)
    assert reply["content"]["status"] == "ok", reply["content"]
    return perf_counter() - start


async def everyone(clients, code):
    """Each one's wait, when all run it at the same moment, which is the worst case."""
    return await asyncio.gather(*(timed(client, code) for client in clients))


async def play(clients, host):
    """A guess a second."""
    waits = []
    for letter in "eaoiustr":
        code = f"board.guess({letter!r}); assert {letter!r} in board.game.guessed"
        waits += await everyone(clients, code)
        await asyncio.sleep(1)
    print(f"  {host}: a guess takes {1000 * median(waits):.0f} ms, at worst {max(waits):.1f} s")


def peak_megabytes(process):
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024


async def whole_class(name, python, students, hosts):
    """Gives the seconds for the kernels to start, and then for every board to be displayed."""
    begin = perf_counter()
    async with kernels(python, students) as (clients, processes):
        start = perf_counter() - begin
        boards = max(await everyone(clients, DEAL.format("greedy")))
        print(
            f"{name}: {students} kernels start in {start:.1f} s, and every board is there "
            f"{boards:.1f} s later; ipykernel's own share is {start / (start + boards):.0%}"
        )
        miss = max(await everyone(clients, "board.guess('z'); assert board.game.misses"))
        print(f"  the first miss takes at worst {miss:.1f} s")
        for host in hosts:
            await everyone(clients, DEAL.format(host))
            await play(clients, host)
        peaks = list(map(peak_megabytes, processes))
        print(f"  memory: {median(peaks):.0f} MB a kernel, {sum(peaks):,} MB in all", flush=True)
    return start, boards


async def main(options):
    start, boards = await whole_class(
        "Now", sys.executable, options.students, ["greedy", "perfect"]
    )
    if options.before:
        old_start, old_boards = await whole_class("Before", options.before, options.students, [])
        print(
            f"From the first cell to the last board: {boards / old_boards:.2f} of before; target "
            f"0.5. With the kernels' start: {(start + boards) / (old_start + old_boards):.2f}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--before", metavar="PYTHON", help="a Python that has an earlier release")
    parser.add_argument("--students", type=int, default=30)
    asyncio.run(main(parser.parse_args()))
