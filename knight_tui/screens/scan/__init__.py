"""Scan: the super-deluxe scan, attempt by attempt."""
