"""What a program's exit status says about the way that it ended."""

from signal import strsignal

_WINDOWS_ERRORS = range(0xC000_0000, 0xD000_0000)
_WINDOWS_CRASHES = {
    0x8000_0003: "Breakpoint",
    0xC000_0005: "Access violation",
    0xC000_0017: "Out of memory",
    0xC000_001D: "Illegal instruction",
    0xC000_0044: "Limit on processor time exceeded",
    0xC000_0094: "Division by zero",
    0xC000_00FD: "Stack overflow",
    0xC000_0135: "A DLL that it needs was not found",
    0xC000_013A: "Interrupted",
    0xC000_0374: "Heap corruption",
    0xC000_0409: "Aborted, or a buffer overran",
    0xE043_4352: "Uncaught .NET exception",
    0xE06D_7363: "Uncaught C++ exception",
}


def cause_of_death(status: int) -> str | None:
    """Why the system ended the program, or None if the program chose this status itself."""
    if status < 0:
        return strsignal(-status) or f"Signal {-status}"
    if status in _WINDOWS_CRASHES:
        return _WINDOWS_CRASHES[status]
    if status in _WINDOWS_ERRORS:
        return f"Windows error 0x{status:X}"
    return None


def as_the_program_gave_it(status: int) -> int:
    """Undo Windows's change to a negative status: it reports exit(-1) as 4294967295."""
    return status - 2**32 if status >= 2**31 else status
