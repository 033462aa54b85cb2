"""What several screens share: forms, files, help and keys."""
