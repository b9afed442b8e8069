"""The pictures of lesson 05. How they are drawn is not its point, so you need not read this."""

import matplotlib.pyplot as plt

from hangman_widgets import EvilGame, most_information, partition


def draw_trees(words, first_guesses=None):
    """A game tree for each first guess: by default, each letter that two of the words share."""
    letters = sorted(set("".join(words)))
    shared = [letter for letter in letters if sum(letter in word for word in words) > 1]
    first_guesses = first_guesses or shared or letters[:1]
    size = (len(words) * len(first_guesses), 3.2)
    _, axes = plt.subplots(1, len(first_guesses), figsize=size, sharey=True, squeeze=False)
    for ax, letter in zip(axes[0], first_guesses, strict=True):
        draw_branches(ax, words, letter, 0, 0)
        ax.set_xlim(0, len(words))
        ax.axis("off")
    plt.show()


def draw_branches(ax, words, letter, left, depth):
    middle = left + len(words) / 2
    label = " ".join(words)
    if len(words) > 1:
        label += f"\nguess {letter}"
        kept = EvilGame(words, length=len(words[0])).guess(letter).pattern
        for pattern, family in partition(words, letter).items():
            below = left + len(family) / 2
            if letter in pattern:
                reply, style = " ".join(pattern), {"color": "seagreen"}
            else:
                reply, style = "miss", {"color": "firebrick", "linestyle": "--"}
            ax.plot([middle, below], [-depth, -depth - 1], lw=4 if pattern == kept else 1, **style)
            spot = (0.4 * middle + 0.6 * below, -depth - 0.6)
            ax.annotate(reply, spot, ha="center", va="center", backgroundcolor="white", size=9)
            draw_branches(ax, family, most_information(family, ""), left, depth + 1)
            left += len(family)
    box = {"boxstyle": "round", "facecolor": "aliceblue", "edgecolor": "steelblue"}
    ax.text(middle, -depth, label, ha="center", va="center", bbox=box)


def chart_hosts(word_lengths, host_lines):
    """A line for each host: its misses at each length."""
    _, ax = plt.subplots(figsize=(7, 3.6))
    for name, marker in zip(host_lines, "os^Dv*", strict=False):
        ax.plot(word_lengths, host_lines[name], marker=marker, markerfacecolor="none", label=name)
    ax.set(xlabel="letters in the word", ylabel="misses", yticks=range(0, 13, 2))
    ax.legend()
    plt.show()
