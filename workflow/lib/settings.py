"""The configuration, checked against its schema and completed with defaults."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator, validators
from snakemake_interface_common.exceptions import WorkflowError

SCHEMA = Path(__file__).parents[1] / "schemas" / "config.schema.yaml"

Flags = dict[str, str | float | bool | list[str]]


@dataclass(frozen=True)
class Analysis:
    inputs: list[str]
    shards: int
    format: str = "csv"
    by: str | None = None
    tablebases: bool | str = False
    reading: Flags = field(default_factory=dict)
    filters: Flags = field(default_factory=dict)
    search: Flags = field(default_factory=dict)
    weights: list[str] = field(default_factory=list)
    threads: int = 1
    mem_mb: int = 2000
    disk_mb: int = 2000
    runtime: int = 240


@dataclass(frozen=True)
class Tablebases:
    pieces: dict[str, int] = field(default_factory=dict)
    dir: str = "results/tablebases"
    max_side: dict[str, int] = field(default_factory=dict)
    results_only: bool = False
    most_mem_mb: int = 8000
    positions_per_job: int = 50_000_000_000
    verify: str = "values"
    threads: int = 1
    positions_per_second: int = 5_000_000


@dataclass(frozen=True)
class Settings:
    damier: str
    retries: int
    analysis: Analysis | None
    tablebases: Tablebases


def refusal(key: str, cause: str) -> Exception:
    """The error for a setting that cannot be used."""
    error: Exception = WorkflowError(f"config{key and '.'}{key}: {cause}")
    return error


def load(config: dict[str, Any]) -> Settings:
    # JSON Schema takes 2.0 for an integer, and neither damier nor Snakemake does.
    types = Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, it: type(it) is int)
    schema = yaml.safe_load(SCHEMA.read_text(encoding="utf-8"))
    validator = validators.extend(Draft202012Validator, type_checker=types)(schema)
    for error in validator.iter_errors(config):
        raise refusal(".".join(map(str, error.absolute_path)), error.message)
    if "analysis" not in config and "tablebases" not in config:
        raise refusal("", "give --configfile a file with `analysis`, `tablebases` or both")
    name = config.get("damier", "damier")
    damier = shutil.which(Path(name).expanduser() if name.startswith("~") else name)
    if damier is None:
        raise refusal("damier", f"there is no program {name}; put it on PATH, or name it here")
    return Settings(
        damier=str(Path(damier).absolute()),
        retries=config.get("retries", 2),
        analysis=Analysis(**config["analysis"]) if "analysis" in config else None,
        tablebases=Tablebases(**config.get("tablebases", {})),
    )
