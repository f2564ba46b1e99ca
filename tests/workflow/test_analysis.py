"""Shards, once merged, are what one process writes."""

import os
import subprocess
import sys

import pytest
from conftest import AWKWARD, WORKFLOW


def config(project, **more):
    return {"analysis": {"inputs": project.INPUTS, "shards": 3, "search": {"nodes": 200}, **more}}


@pytest.mark.parametrize(
    ("settings", "flags"),
    [
        ({"format": "json", "search": {"depth": 2, "lines": 2}}, "--depth=2 --lines=2"),
        ({"format": "pdn", "shards": 4, "threads": 2}, "--nodes=200"),
        (
            {"format": "csv", "by": "game", "shards": 7, "filters": {"min-plies": 2}},
            "--nodes=200 --by=game --min-plies=2",
        ),
        (
            {"format": "pdn", "shards": 7, "filters": {"black": ["Чёрные", "Nobody"]}},
            "--nodes=200 --black=Чёрные --black=Nobody",
        ),
    ],
)
def test_the_merge_equals_one_process(project, settings, flags):
    project.snakemake(config(project, **settings))
    flags = [*flags.split(), "--no-tablebases", "--format", settings["format"]]
    # A filter on names passes over the unsound games, so the status is 0.
    status = int("black" not in settings.get("filters", {}))
    expected = project.damier("analyze", *flags, "--", *project.INPUTS, status=status)
    assert "Чёрные".encode() in expected
    assert project.read(f"results/analysis.{settings['format']}") == expected


def test_only_other_games_or_settings_start_it_again(project):
    def assert_current(nodes):
        expected = project.analyze(f"--nodes={nodes}", "--no-tablebases", "--format=csv")
        assert b'z\n""line""' in expected
        assert project.read("results/analysis.csv") == expected

    assert "skipped 5 unsound games" in project.snakemake(config(project))
    assert_current(200)
    assert "Nothing to be done" in project.snakemake(config(project, threads=2))

    added = project.path / project.INPUTS[0] / "inner" / "old.pdn"
    added.write_text(AWKWARD, encoding="utf-8")
    os.utime(added, (0, 0))
    project.snakemake(config(project))
    assert_current(200)

    project.snakemake(config(project, search={"nodes": 300}))
    assert_current(300)


def test_an_unreadable_file_stops_it_before_any_shard(project):
    (project.path / project.INPUTS[0] / "binary.pdn").write_bytes(bytes(range(256)) * 8)
    said = project.snakemake({**config(project), "retries": 0}, status=1)
    assert "cannot read" in said and "binary.pdn" in said
    assert not list(project.path.glob("logs/analysis/shard-*"))


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        ("a,1,x\n", "", "2.csv lacks the game a,2"),
        ("a,2,x\n", "a,1,x\n", "1.csv lacks the game a,1"),
        ("a,1,x\na,3,x\n", "a,2,x\n", "1.csv has a game that is not in the lists"),
        ("a,1,x\n", 'a,2,"x\n', "ends inside quotes"),
    ],
)
def test_the_merge_refuses_parts_that_do_not_fit(tmp_path, first, second, cause):
    (tmp_path / "list.csv").write_text("file,game,plies\na,1,9\na,2,9\n")
    (tmp_path / "1.csv").write_text("file,game,move\n" + first)
    (tmp_path / "2.csv").write_text("file,game,move\n" + second)
    flags = ["--every=list.csv", "--chosen=list.csv", "--output=out.csv", "1.csv", "2.csv"]
    command = [sys.executable, WORKFLOW / "scripts" / "merge.py", *flags]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert run.returncode == 1
    assert cause in run.stderr
    assert not list(tmp_path.glob("*out.csv*"))
