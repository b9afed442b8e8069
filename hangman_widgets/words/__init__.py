"""Files in, clean words and phrases out: sources -> decoding -> tables -> entries -> loading."""

from .loading import load_phrases, load_words, pick_phrase, scan
from .sources import Source

__all__ = ["Source", "load_phrases", "load_words", "pick_phrase", "scan"]
