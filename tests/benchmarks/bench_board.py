"""What a guess costs the kernel, and how soon it is painted.

Run: python tests/benchmarks/bench_board.py
"""

import sys
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from matplotlib import pyplot

sys.path.insert(0, str(Path(__file__).parents[1] / "browser"))
from driver import Jupyter, chromium, chromium_path

from hangman_widgets import EvilGame, GameBoard, draw_gallows, load_words, plot_families
from hangman_widgets.drawing.gallows import svg_frame

LETTERS = "eaoiustr"
CLICK_TO_PAINT = """letter => new Promise(done => {
    const keys = [...document.querySelectorAll(".hm-key")], start = performance.now();
    const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    const watch = new MutationObserver(() => { watch.disconnect(); painted(); });
    watch.observe(document.querySelector(".hm-timeline"), {childList: true, subtree: true});
    keys.find(key => key.textContent.trim() === letter).click();
})"""  # noqa: E501


def usual_way(game):
    def guess(letter):
        turn = game.guess(letter)
        figure, (left, right) = pyplot.subplots(1, 2, figsize=(9, 3.5))
        draw_gallows(game.misses, game.lives, left)
        plot_families(turn, right)
        figure.savefig(BytesIO(), format="png", dpi=100)
        pyplot.close(figure)

    return guess


def milliseconds_a_guess(guess):
    start = process_time()
    for letter in LETTERS:
        guess(letter)
    return 1000 * (process_time() - start) / len(LETTERS)


def kernel_cost(words, length):
    usual, cold, warm = [], [], []
    for _ in range(5):
        usual.append(milliseconds_a_guess(usual_way(EvilGame(words, length))))
        svg_frame.cache_clear()
        for times in (cold, warm):
            times.append(milliseconds_a_guess(GameBoard(EvilGame(words, length)).guess))
    usual, cold, warm = map(median, (usual, cold, warm))
    print(
        f"Length {length}: usual {usual:.0f} ms, first game {cold:.1f} ms ({usual / cold:.0f}x), "
        f"later games {warm:.1f} ms ({usual / warm:.0f}x); target 10x"
    )


def click_to_paint():
    with TemporaryDirectory() as folder, Jupyter(folder, folder) as server, chromium() as browser:
        code = "GameBoard(EvilGame(load_words('english'), 8))"
        page, times = server.run(browser, code, device_scale_factor=2), []
        for _ in range(5):
            for letter in LETTERS.upper():
                page.wait_for_timeout(300)
                times.append(page.evaluate(CLICK_TO_PAINT, letter))
            page.get_by_role("button", name="New game").click()
    print(f"Click to paint: median {median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    pyplot.switch_backend("agg")
    for length in (4, 8):
        kernel_cost(load_words("english"), length)
    if chromium_path():
        click_to_paint()
