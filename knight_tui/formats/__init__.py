"""Tours, sizes and squares, to and from text."""
