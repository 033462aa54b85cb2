"""The pages. Each has three lines of 76 characters for its text, and then for its reply."""
