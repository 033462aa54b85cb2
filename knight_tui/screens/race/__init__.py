"""Race: two searches, side by side."""
