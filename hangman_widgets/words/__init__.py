"""Files in, clean entries out: sources, decoding, tables, layout, entries, loading."""

from .loading import Entries, Pick, load_phrases, load_words, pick, pick_phrase, scan
from .sources import Source

__all__ = ["Entries", "Pick", "Source", "load_phrases", "load_words", "pick", "pick_phrase", "scan"]
