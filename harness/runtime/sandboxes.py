"""The ways to run a command in isolation. Paths are the same inside as outside."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

import harness
from harness.probe import messages
from harness.probe.isolation import landlock, seccomp
from harness.probe.isolation.supervisor import Bounds, ProcessEnding
from harness.records.errors import SetupError

# Programs and libraries, but not the whole of /usr or /etc: both can hold an application's secrets.
SYSTEM_PATHS = (
    *(f"{top}/{name}" for top in ("", "/usr", "/usr/local") for name in ("bin", "sbin", "lib", "lib64")),
    *("/usr/libexec", "/usr/share", "/usr/local/share", "/nix/store", "/sys/devices/system/cpu"),
    *("/etc/alternatives", "/etc/ld.so.cache", "/etc/nsswitch.conf", "/etc/passwd", "/etc/group"),
    *("/etc/hosts", "/etc/protocols", "/etc/services", "/etc/mime.types", "/etc/os-release"),
    *("/etc/ssl/certs", "/etc/ssl/openssl.cnf", "/etc/pki/tls/certs", "/etc/pki/ca-trust"),
    *("/etc/crypto-policies", "/etc/localtime", "/etc/timezone"),
)
MACOS_PATHS = ("/System", "/Library/Frameworks", "/opt/homebrew", "/private/var/db/timezone", "/dev")
LAUNCHER = (
    "import sys; sys.path.append(sys.argv.pop()); from harness.probe.isolation.launcher import main; main()"
)


@dataclass(frozen=True)
class SandboxJob:
    """A command, and all that it may touch."""

    command: Sequence[str]
    """Starts with an absolute path."""
    readable: Sequence[Path]
    scratch: Path
    """The only place it can write. It is deleted if the job is abandoned."""
    bounds: Bounds = field(default_factory=Bounds)
    environment: Mapping[str, str] = field(default_factory=dict)
    directory: Path | None = None
    """Where it starts, if not in scratch."""
    supervisor: bool = False
    """It runs no project code itself, and confines each child that does."""

    @property
    def visible(self) -> list[str]:
        paths = dict.fromkeys([*SYSTEM_PATHS, *map(str, self.readable)])
        return sorted(filter(os.path.exists, paths))

    @property
    def variables(self) -> dict[str, str]:
        return {
            "PATH": f"{Path(self.command[0]).parent}:/usr/local/bin:/usr/bin:/bin",
            "HOME": str(self.scratch),
            "TMPDIR": str(self.scratch),
            "USER": "airflow",
            "LANG": "C.UTF-8",
            "TZ": "UTC",
            "PYTHONHASHSEED": "0",
            "PYTHONNOUSERSITE": "1",
            # A file rewritten at the same size within a second would load its old code.
            "PYTHONDONTWRITEBYTECODE": "1",
            "OMP_NUM_THREADS": "1",
            **self.environment,
        }


class RunningJob:
    """A started job. Closing it ends every process that the job started."""

    def __init__(self, order: Mapping[str, object], stdin: int) -> None:
        self._to_launcher, theirs = socket.socketpair()
        with theirs:
            source = str(Path(harness.__file__).parent.parent)
            self._launcher = subprocess.Popen(
                [sys.executable, "-I", "-S", "-c", LAUNCHER, str(theirs.fileno()), source],
                stdin=stdin,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env={},
                start_new_session=True,
            )
        messages.send(self._to_launcher, order)

    def wait(self) -> ProcessEnding:
        try:
            return ProcessEnding(*messages.receive(self._to_launcher))
        except (EOFError, OSError):
            return ProcessEnding(self._launcher.wait(), None, "")

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._to_launcher.shutdown(socket.SHUT_RDWR)
        self._to_launcher.close()
        self._launcher.wait()


@dataclass(frozen=True)
class Sandbox:
    """No isolation, only limits and a clean environment. The subclasses add the isolation."""

    name: ClassVar[str] = "none"
    landlock_version: int | None = None
    """How a supervisor confines each child further: with seccomp and this Landlock, or not at all."""

    def run(self, job: SandboxJob) -> ProcessEnding:
        with contextlib.closing(self.start(job)) as running:
            return running.wait()

    def start(self, job: SandboxJob, stdin: int = subprocess.DEVNULL) -> RunningJob:
        order = {
            "command": job.command,
            "environment": job.variables,
            "directory": str(job.directory or job.scratch),
            "scratch": str(job.scratch),
            "bounds": job.bounds,
            "confinement": None,
        }
        return RunningJob(order | self._isolating(job), stdin)

    def _isolating(self, job: SandboxJob) -> dict[str, object]:
        """What to change in the launcher's order, so that the job is isolated."""
        return {}


def _kernel_landlock() -> int | None:
    return landlock.version() if seccomp.supported() else None


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise SetupError(f"{name} is not installed")


@dataclass(frozen=True)
class Bubblewrap(Sandbox):
    name: ClassVar[str] = "bubblewrap"
    landlock_version: int | None = field(default_factory=_kernel_landlock)

    def _isolating(self, job: SandboxJob) -> dict[str, object]:
        command = [_program("bwrap"), "--unshare-all", "--die-with-parent", "--new-session"]
        command += ["--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"]
        visible = job.visible
        for path in visible:
            if not any(path.startswith(f"{other}/") for other in visible):
                command += ["--ro-bind", path, path]
        command += ["--bind", str(job.scratch), str(job.scratch), "--remount-ro", "/"]
        for name, value in job.variables.items():
            command += ["--setenv", name, value]
        command += ["--chdir", str(job.directory or job.scratch), "--", *job.command]
        return {"command": command, "environment": {}}


@dataclass(frozen=True)
class Landlock(Sandbox):
    name: ClassVar[str] = "landlock"
    landlock_version: int | None = field(default_factory=_kernel_landlock)

    def _isolating(self, job: SandboxJob) -> dict[str, object]:
        if not self.landlock_version:
            raise SetupError("it needs Linux 5.13 or later on x86-64 or ARM64, with Landlock enabled")
        confinement = {"readable": job.visible, "scratch": str(job.scratch), "supervisor": job.supervisor}
        return {"confinement": confinement | {"abi": self.landlock_version}}


@dataclass(frozen=True)
class SandboxExec(Sandbox):
    name: ClassVar[str] = "sandbox-exec"

    def _isolating(self, job: SandboxJob) -> dict[str, object]:
        def beneath(*paths: str | Path) -> str:
            quoted = (json.dumps(os.path.realpath(path), ensure_ascii=False) for path in paths)
            return " ".join(f"(subpath {path})" for path in quoted)

        profile = f"""
            (version 1)
            (deny default)
            (allow process-fork process-exec sysctl-read file-read-metadata)
            (allow signal process-info* (target same-sandbox))
            (allow file-read* file-map-executable (literal "/") {beneath(*MACOS_PATHS, *job.visible)})
            (allow file* (literal "/dev/null") {beneath(job.scratch)})
        """
        return {"command": [_program("sandbox-exec"), "-p", profile, *job.command]}
