"""The question and its answers. Nothing here imports an algorithm."""
