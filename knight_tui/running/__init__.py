"""Running a student's program: within limits, and leaving nothing behind."""
