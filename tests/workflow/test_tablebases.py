"""Tables that are built as separate jobs."""

import json
import re

from conftest import WORKFLOW

FOLDER = 'the club\'s "tables"'


def config(**pieces):
    return {"retries": 0, "tablebases": {"pieces": pieces, "dir": FOLDER}}


def test_a_set_is_completed_and_verified_and_its_tables_are_left_alone(project):
    project.damier("tablebase", "build", "--variant=russian", "--pieces=2", "--dir", FOLDER)
    folder = project.path / FOLDER / "russian"
    (folder / "1k-1k.dtb").unlink()
    kept = (folder / "1m-1m.dtb").stat().st_mtime_ns
    project.snakemake(config(russian=3, english=2), "--forceall")

    russian = ["--variant=russian", "--pieces=3", "--dir=one"]
    project.damier("tablebase", "build", *russian)
    project.damier("tablebase", "build", "--variant=english", "--pieces=2", "--dir=one")
    assert project.files(FOLDER) == project.files("one")
    assert (folder / "1m-1m.dtb").stat().st_mtime_ns == kept
    report = project.damier("tablebase", "verify", *russian, "--format=csv")
    assert project.read("results/verify/russian.csv") == report
    assert b"agree with their moves" in project.read("logs/verify/russian/2m-1m.log")


def test_results_are_built_in_stages_for_few_pieces_a_side(project):
    staged = config(english=3)
    staged["tablebases"] |= {"max_side": {"english": 1}, "results_only": True}
    staged["tablebases"] |= {"positions_per_job": 900, "verify": "checksums"}
    project.snakemake(staged)
    flags = ["--variant=english", "--max-side=1", "--results-only", "--dir=one"]
    project.damier("tablebase", "build", *flags)
    assert project.files(FOLDER) == project.files("one")
    assert (project.path / "results/stages/english/1m-1k.1").exists()


def test_a_damaged_table_fails_the_run(project):
    project.damier("tablebase", "build", "--variant=english", "--pieces=2", "--dir", FOLDER)
    table = project.path / FOLDER / "english" / "1m-1m.dtb"
    damaged = table.read_bytes()[:-1] + bytes([table.read_bytes()[-1] ^ 1])
    table.write_bytes(damaged)
    assert "fails its checksum" in project.snakemake(config(english=2), status=1)
    assert not (project.path / "results/verify/english.csv").exists()
    assert table.read_bytes() == damaged


def test_a_dry_run_with_the_slurm_profile_asks_for_the_memory_of_the_plan(project):
    target = f"{FOLDER}/english/3k-3k.dtb"
    profile = WORKFLOW / "profiles" / "slurm"
    said = project.snakemake(config(english=6), "--profile", profile, "--dry-run", target)
    asked = re.findall(r"wildcards: table=english/(\S+)\n.*?\bmem_mb=(\d+)", said, re.DOTALL)
    flags = ["--variant=english", "--pieces=6", "--threads=1", "--format=json", "--dir=none"]
    rows = map(json.loads, project.damier("tablebase", "plan", *flags).splitlines())
    planned = {row["material"]: row["memory"] / 1e6 for row in rows}
    assert "3k-3k" in dict(asked)
    for material, megabytes in asked:
        assert 320 <= int(megabytes) - planned[material] < 321
