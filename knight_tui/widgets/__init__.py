"""Board views and panels. They draw frames, and hold no rules."""
