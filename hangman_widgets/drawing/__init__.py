"""Pictures and charts on a matplotlib Axes, with no pyplot and no widgets."""
