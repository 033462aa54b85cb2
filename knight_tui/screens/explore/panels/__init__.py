"""The side column of Explore, and its panels that look inside the search."""
