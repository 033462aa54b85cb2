"""The requirements of the exercise. table.py lists them, and the other files test them."""
