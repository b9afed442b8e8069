"""Questions about a whole dictionary: how a guesser does on it, and what perfect play costs."""
