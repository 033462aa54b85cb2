"""Counting tours: exactly on small and narrow boards, and by sampling on others."""
