"""Writing files that the lecturer may edit afterwards. An edited one is never replaced."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ...formats.files import save_atomically, save_bytes_atomically
from ...formats.notation import printable


class WrittenFiles:
    def __init__(self, list_file: Path) -> None:
        self.notes: list[str] = []
        self._list_file = list_file
        self._digests: dict[str, str] = {}
        """Of what we last wrote under each name. With no list, every file counts as edited."""
        with suppress(FileNotFoundError, ValueError, TypeError):
            self._digests = dict(json.loads(list_file.read_bytes()))

    def write(self, path: Path, data: bytes) -> Path:
        """Write a file, or else a new one beside it if it was edited. Give the one that is ours."""
        digest = sha256(data).hexdigest()
        on_disk = sha256(path.read_bytes()).hexdigest() if path.exists() else None
        last_written = self._digests.get(path.name)
        if on_disk in (None, digest, last_written):
            if on_disk != digest:
                save_bytes_atomically(str(path), [data])
            if last_written != digest:
                self._digests[path.name] = digest
                save_atomically(str(self._list_file), [json.dumps(self._digests, indent=1)])
            return path
        if last_written == digest:
            self.notes.append(f"{printable(path.name)} has been edited, and was left as it is.")
            return path
        new = self.write(path.with_stem(f"{path.stem}-new"), data)
        self.notes.append(
            f"{printable(path.name)} has been edited, and was left as it is. "
            f"But it is out of date: compare it with {printable(new.name)}."
        )
        return new
