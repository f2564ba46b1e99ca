"""The files and flags of an analysis in shards."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from .settings import Analysis, Flags, refusal
from .tables import Plan

MERGE = [sys.executable, str(Path(__file__).parents[1] / "scripts" / "merge.py")]
READING_LOG = "logs/analysis/reading.log"
MERGE_LOG = "logs/analysis/merge.log"
GAME_ENDINGS = (".pdn", ".fen", ".gz", ".zst", ".zip")


class OfShard(Protocol):
    """The wildcards of the job on one shard."""

    shard: str


class Batch:
    def __init__(self, damier: str, settings: Analysis, plan: Plan) -> None:
        if settings.by and settings.format == "pdn":
            raise refusal("analysis.by", "it is for rows, and pdn has none")
        inputs = [os.path.expanduser(path) for path in settings.inputs]
        weights = [os.path.expanduser(path) for path in settings.weights]
        for path in weights:
            if not os.path.isfile(path):
                raise refusal("analysis.weights", f"there is no file {path}")
        folder, self.planned_tables = _tables(settings.tablebases, plan)

        self.settings = settings
        self.shards = range(1, settings.shards + 1)
        self.reading = [*_flags(settings.reading), "--", *inputs]
        self.filters = _flags(settings.filters)
        self.method = _flags({**settings.search, "weights": weights})
        self.method += [f"--tablebases={folder}" if folder else "--no-tablebases"]
        self.method += [f"--by={settings.by}"] if settings.by else []
        self.result = f"results/analysis.{settings.format}"
        self.list_format = "json" if settings.format == "json" else "csv"

        # The folder of parts is named after all that shapes them. Any change thus starts a new
        # analysis, which takes over no part or search. The games are not Snakemake inputs, since
        # it reads braces in a name as a wildcard, and checks every input for every shard.
        identity = (
            subprocess.run([damier, "--version"], capture_output=True, check=True).stdout,
            (settings.shards, self.method, self.filters, self.reading),
            [_stamp(file) for file in _archive(inputs) + weights],
            sorted({*self.planned_tables, *_tables_in(folder)}) if folder else [],
        )
        self.parts = f"results/parts/{hashlib.sha256(ascii(identity).encode()).hexdigest()[:12]}"

    def shard_flags(self, wildcards: OfShard) -> list[str]:
        shard = f"--shard={wildcards.shard}/{self.settings.shards}"
        return [shard, *self.method, *self.filters, *self.reading]

    def mem_mb(self, _wildcards: object, attempt: int) -> int:
        return self.settings.mem_mb * attempt

    def minutes(self, _wildcards: object, attempt: int) -> int:
        return self.settings.runtime * attempt


def reading_problems() -> list[str]:
    """What was said of skipped games and damaged files, which the logs would hide."""
    return [
        f"{log}: {line}"
        for log in map(Path, (READING_LOG, MERGE_LOG))
        if log.exists()
        for line in log.read_text(encoding="utf-8").splitlines()
        if line.startswith(("warning", "error"))
    ]


def _flags(flags: Flags) -> list[str]:
    return [
        f"--{name}" if value is True else f"--{name}={value}"
        for name, values in flags.items()
        for value in (values if isinstance(values, list) else [values])
        if value is not False
    ]


def _tables(choice: bool | str, plan: Plan) -> tuple[str | None, list[str]]:
    """The folder of tables to use, if any, and the files in it to wait for."""
    if choice is False:
        return None, []
    folder = plan.folder if choice is True else os.path.expanduser(choice)
    if plan.tables and os.path.realpath(folder) == os.path.realpath(plan.folder):
        return plan.folder, plan.files()
    if choice is True:
        raise refusal("analysis.tablebases", "add a `tablebases` section, or name a folder")
    if not _tables_in(folder):
        raise refusal("analysis.tablebases", f"there are no tables in {folder}")
    return folder, []


def _tables_in(folder: str) -> list[str]:
    return [str(file) for file in Path(folder).glob("*/*") if file.suffix in (".dtb", ".wdl")]


def _stamp(file: str) -> tuple[str, int, int]:
    found = os.stat(file)
    return file, found.st_size, found.st_mtime_ns


def _archive(inputs: list[str]) -> list[str]:
    """The files that damier may read."""
    files: dict[str, None] = {}
    for path in inputs:
        if not (os.path.isfile(path) or os.path.isdir(path)):
            raise refusal("analysis.inputs", f"there is no file or folder {path}")
        if Path("results").resolve().is_relative_to(Path(path).resolve()):
            raise refusal("analysis.inputs", f"{path} holds results/, which would be read too")
        for file in _files_in(path) if os.path.isdir(path) else [path]:
            if os.path.normpath(file) in files:
                raise refusal("analysis.inputs", f"{file} would be read twice")
            files[os.path.normpath(file)] = None
    return list(files)


def _files_in(folder: str, above: tuple[str, ...] = ()) -> Iterator[str]:
    """Follows links as damier does, but not around a loop."""
    real = os.path.realpath(folder)
    if real in above:
        return
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name.startswith("."):
            continue
        if entry.is_dir():
            yield from _files_in(entry.path, (*above, real))
        elif entry.is_file() and entry.name.lower().endswith(GAME_ENDINGS):
            yield entry.path
