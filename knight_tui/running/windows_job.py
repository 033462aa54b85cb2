"""A program in a Windows job, which holds it and every process that it starts.

https://learn.microsoft.com/windows/win32/procthread/job-objects has the names that are used here.
"""

import ctypes
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from .confinement import ResourceLimits
from .windows_commands import command_line_for

assert sys.platform == "win32"

from ctypes.wintypes import DWORD, HANDLE, LARGE_INTEGER  # noqa: E402

_CREATE_SUSPENDED = 0x4
_PROCESS_ALL_ACCESS = 0x1FFFFF
_BASIC_ACCOUNTING_INFORMATION = 1
_EXTENDED_LIMIT_INFORMATION = 9
_LIMIT_PROCESS_TIME = 0x2
_LIMIT_PROCESS_MEMORY = 0x100
_DIE_ON_UNHANDLED_EXCEPTION = 0x400  # or else a crash waits for a click in a dialog
_KILL_ON_JOB_CLOSE = 0x2000  # so nothing is left running even if we are killed

_TICKS_IN_A_SECOND = 10_000_000
_SECONDS_TO_END = 5
_BETWEEN_LOOKS = 0.001

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = HANDLE
_kernel.OpenProcess.restype = HANDLE
_ntdll = ctypes.WinDLL("ntdll")


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("PerProcessUserTimeLimit", LARGE_INTEGER),
        ("PerJobUserTimeLimit", LARGE_INTEGER),
        ("LimitFlags", DWORD),
        ("MinimumWorkingSetSize", ctypes.c_size_t),
        ("MaximumWorkingSetSize", ctypes.c_size_t),
        ("ActiveProcessLimit", DWORD),
        ("Affinity", ctypes.c_size_t),
        ("PriorityClass", DWORD),
        ("SchedulingClass", DWORD),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("BasicLimitInformation", _BasicLimits),
        ("IoInfo", ctypes.c_uint64 * 6),
        ("ProcessMemoryLimit", ctypes.c_size_t),
        ("JobMemoryLimit", ctypes.c_size_t),
        ("PeakProcessMemoryUsed", ctypes.c_size_t),
        ("PeakJobMemoryUsed", ctypes.c_size_t),
    )


class _Accounts(ctypes.Structure):
    _fields_ = (
        ("Times", LARGE_INTEGER * 4),
        ("TotalPageFaultCount", DWORD),
        ("TotalProcesses", DWORD),
        ("ActiveProcesses", DWORD),
        ("TotalTerminatedProcesses", DWORD),
    )


class Job:
    """`options` are those of subprocess.Popen."""

    def __init__(
        self, command: Sequence[str], limits: ResourceLimits | None, **options: Any
    ) -> None:
        # It starts suspended, so that it can have no child before it is in the job.
        # In a group of its own it does not hear Ctrl+C, which is for us to answer.
        flags = _CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
        line = command_line_for(command)
        self.process: subprocess.Popen[bytes] = subprocess.Popen(
            line, creationflags=flags, **options
        )
        self._job = HANDLE()
        try:
            self._job = HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
            self._set_limits(limits)
            self._take_in_and_resume()
        except OSError:
            self.process.kill()
            self.stop()
            raise

    def stop(self) -> None:
        """End every process of the job, and wait a little, so that their files can be removed."""
        _kernel.TerminateJobObject(self._job, 1)
        deadline = time.perf_counter() + _SECONDS_TO_END
        while self._active_processes() and time.perf_counter() < deadline:
            time.sleep(_BETWEEN_LOOKS)
        _kernel.CloseHandle(self._job)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_SECONDS_TO_END)

    def _set_limits(self, limits: ResourceLimits | None) -> None:
        extended = _ExtendedLimits()
        basic = extended.BasicLimitInformation
        basic.LimitFlags = _KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION
        if limits:
            basic.LimitFlags |= _LIMIT_PROCESS_TIME | _LIMIT_PROCESS_MEMORY
            basic.PerProcessUserTimeLimit = round(limits.processor_seconds * _TICKS_IN_A_SECOND)
            extended.ProcessMemoryLimit = limits.memory
        _checked(
            _kernel.SetInformationJobObject(
                self._job,
                _EXTENDED_LIMIT_INFORMATION,
                ctypes.byref(extended),
                ctypes.sizeof(extended),
            )
        )

    def _take_in_and_resume(self) -> None:
        process = HANDLE(_checked(_kernel.OpenProcess(_PROCESS_ALL_ACCESS, 0, self.process.pid)))
        try:
            _checked(_kernel.AssignProcessToJobObject(self._job, process))
            # Popen keeps no handle of the first thread, which ResumeThread would need.
            failure = _ntdll.NtResumeProcess(process)
            if failure:
                raise ctypes.WinError(_ntdll.RtlNtStatusToDosError(failure))
        finally:
            _kernel.CloseHandle(process)

    def _active_processes(self) -> int:
        accounts = _Accounts()
        size = ctypes.sizeof(accounts)
        _kernel.QueryInformationJobObject(
            self._job, _BASIC_ACCOUNTING_INFORMATION, ctypes.byref(accounts), size, None
        )
        return int(accounts.ActiveProcesses)


def _checked(answer: int | None) -> int:
    """Windows answers with zero if a call has failed."""
    if not answer:
        raise ctypes.WinError(ctypes.get_last_error())
    return answer
