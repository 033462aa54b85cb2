"""The command line. Printed modes load neither Textual nor, until it is needed, Rich."""
