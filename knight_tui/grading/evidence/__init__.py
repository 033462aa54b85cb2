"""What the checks look at: the runs of a Java program, and what any program printed."""
