"""Pages of a lesson that show no search: a table, a terminal, or a board that is folded."""
