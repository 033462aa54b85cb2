"""From a source file to a recording: building a copy, running it, and reading its log."""
