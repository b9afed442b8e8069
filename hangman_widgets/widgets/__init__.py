"""The board and its pieces. They hold no rules of their own."""
