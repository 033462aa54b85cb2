"""Times knight-tui beside its baselines. docs/performance.md has the method."""
