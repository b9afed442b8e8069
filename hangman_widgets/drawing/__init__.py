"""One set of strokes and the charts' rows, and what shows them. No pyplot, and no widgets."""
