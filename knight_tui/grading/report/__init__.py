"""The folder of --report: saved results, decisions, and a page for each student."""
