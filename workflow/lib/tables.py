"""The jobs of `damier tablebase plan`, and what each asks of the scheduler."""

import json
import math
import os
import subprocess
from dataclasses import dataclass
from typing import Protocol

from .settings import Tablebases, refusal

MB = 1_000_000
# For the Snakemake process that runs a job on a cluster's node, within the job's memory. It has
# been seen to take 258 MB.
SPARE_MB = 320
SPARE_MINUTES = 10
# About a second's work. Smaller tables are not worth a wait for more cores.
POSITIONS_A_THREAD = 25_000_000
VERIFY_TO_BUILD = 4
CHECKSUM_BYTES_A_SECOND = 50 * MB


class OfTable(Protocol):
    """The wildcards of a job on one table, which is named as in `english/2k1m-1k`."""

    table: str


class OfStage(OfTable, Protocol):
    """The wildcards of a job on a share of a table's slices. Stages count from 1."""

    stage: str


class OfSet(Protocol):
    """The wildcards of a job on all the tables of a variant."""

    variant: str


@dataclass(frozen=True)
class Table:
    variant: str
    material: str
    positions: int
    memory: int
    least_memory: int
    disk: int
    built: bool
    reads: list[str]


class Plan:
    def __init__(self, damier: str, settings: Tablebases) -> None:
        self.settings = settings
        self.folder = os.path.normpath(os.path.expanduser(settings.dir))
        self.ending = "wdl" if settings.results_only else "dtb"
        self.tables = {
            f"{variant}/{table.material}": table
            for variant in settings.pieces
            for table in self._ask(damier, variant)
        }

    def _ask(self, damier: str, variant: str) -> list[Table]:
        command = [damier, "tablebase", "plan", *self._set_flags(variant), "--format=json"]
        command += [f"--threads={self.settings.threads}", "--quiet"]
        run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        if run.returncode != 0:
            raise refusal(f"tablebases.pieces.{variant}", run.stderr.strip())
        rows = [json.loads(line) for line in run.stdout.splitlines()]
        if rows[0]["variant"] != variant:
            raise refusal(f"tablebases.pieces.{variant}", f"call it {rows[0]['variant']}")
        return [
            Table(
                variant=variant,
                material=row["material"],
                positions=row["positions"],
                memory=row["memory"],
                least_memory=row["least_memory"],
                disk=row["disk"],
                built=row["built"],
                reads=[f"{variant}/{material}" for material in (row["reads"] or "").split()],
            )
            for row in rows
        ]

    def _set_flags(self, variant: str) -> list[str]:
        flags = [*self._flags(variant), f"--pieces={self.settings.pieces[variant]}"]
        most = self.settings.max_side.get(variant)
        return [*flags, f"--max-side={most}"] if most else flags

    def _flags(self, variant: str) -> list[str]:
        flags = [f"--dir={self.folder}", f"--variant={variant}"]
        return [*flags, "--results-only"] if self.settings.results_only else flags

    def _file(self, name: str) -> str:
        """A table with distances serves a set of results too."""
        full = f"{self.folder}/{name}.dtb"
        return full if os.path.exists(full) else f"{self.folder}/{name}.{self.ending}"

    def _stages(self, name: str) -> int:
        return math.ceil(self.tables[name].positions / self.settings.positions_per_job)

    def _before(self, name: str, stage: int) -> list[str]:
        earlier = [f"results/stages/{name}.{stage - 1}"] if stage > 1 else []
        return [*map(self._file, self.tables[name].reads), *earlier]

    def _names(self, variant: str) -> list[str]:
        return [name for name, table in self.tables.items() if table.variant == variant]

    def files(self) -> list[str]:
        return [self._file(name) for name in self.tables]

    def reports(self) -> list[str]:
        return [f"results/verify/{variant}.csv" for variant in self.settings.pieces]

    def unbuilt_pattern(self) -> str:
        """A regular expression for the names of the missing tables."""
        return "|".join(name for name, table in self.tables.items() if not table.built) or "(?!)"

    def dependencies(self, wildcards: OfTable) -> list[str]:
        return self._before(wildcards.table, self._stages(wildcards.table))

    def stage_dependencies(self, wildcards: OfStage) -> list[str]:
        return self._before(wildcards.table, int(wildcards.stage))

    def files_to_verify(self, wildcards: OfTable) -> list[str]:
        return [self._file(wildcards.table), *self._before(wildcards.table, 1)]

    def files_of_set(self, wildcards: OfSet) -> list[str]:
        names = self._names(wildcards.variant)
        checked = names if self.settings.verify == "values" else []
        return [*map(self._file, names), *(f"results/verify/{name}.csv" for name in checked)]

    def table_flags(self, wildcards: OfTable) -> list[str]:
        table = self.tables[wildcards.table]
        return [*self._flags(table.variant), f"--material={table.material}"]

    def stage_flags(self, wildcards: OfStage) -> list[str]:
        stage = f"--stage={wildcards.stage}/{self._stages(wildcards.table)}"
        return [*self.table_flags(wildcards), stage]

    def set_flags(self, wildcards: OfSet) -> list[str]:
        return self._set_flags(wildcards.variant)

    def threads(self, wildcards: OfTable) -> int:
        useful = math.ceil(self.tables[wildcards.table].positions / POSITIONS_A_THREAD)
        return min(self.settings.threads, useful)

    def mem_mb(self, wildcards: OfTable, attempt: int) -> int:
        """The second attempt has room for the two-byte values that very long wins need."""
        table = self.tables[wildcards.table]
        wanted = min(table.memory, self.settings.most_mem_mb * MB)
        return math.ceil(max(wanted, table.least_memory) / MB) * attempt + SPARE_MB

    def checksum_mem_mb(self, wildcards: OfSet, attempt: int) -> int:
        least = max(self.tables[name].least_memory for name in self._names(wildcards.variant))
        return math.ceil(least / MB) * attempt + SPARE_MB

    def disk_mb(self, wildcards: OfTable) -> int:
        """A table is on the disk twice while it is copied from its slices."""
        return math.ceil(2 * self.tables[wildcards.table].disk / MB)

    def build_minutes(self, wildcards: OfTable, threads: int, attempt: int) -> int:
        table = self.tables[wildcards.table]
        # Loading what it reads is about as much work again.
        positions = 2 * table.positions / self._stages(wildcards.table)
        seconds = positions / self.settings.positions_per_second / threads
        return (math.ceil(seconds / 60) + SPARE_MINUTES) * attempt

    def verify_minutes(self, wildcards: OfTable, threads: int, attempt: int) -> int:
        stages = self._stages(wildcards.table)
        return VERIFY_TO_BUILD * stages * self.build_minutes(wildcards, threads, attempt)

    def checksum_minutes(self, wildcards: OfSet, attempt: int) -> int:
        size = sum(self.tables[name].disk for name in self._names(wildcards.variant))
        return (math.ceil(size / CHECKSUM_BYTES_A_SECOND / 60) + SPARE_MINUTES) * attempt
