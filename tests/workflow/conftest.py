"""A project folder with an awkward archive, and ways to run Snakemake and damier in it."""

import gzip
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
WORKFLOW = ROOT / "workflow"
DAMIER = os.path.abspath(os.environ["DAMIER"])
sys.path.insert(0, str(WORKFLOW))

SAMPLE = (ROOT / "data" / "sample.pdn").read_text(encoding="utf-8")
UNSOUND = '[White "Unsound"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 37-32 *\n\n'
AWKWARD = """\
[White "=1+1, \\"White\\" {player"]
[Black "Чёрные"]
[GameType "20"]

1. 32-28 {A comment with a star *

and a { blank line} 19-23 2. 28x19 14x23 *

[Event "No moves"]
[GameType "20"]
[FEN "W:WK28,33:B12"]

*

[Event "Two setups and no move"]
[GameType "20"]
[FEN "W:W28:B12"]

/FEN "W:W33:B12"/ *

"""


class Project:
    """Its own name, and the names in it, need quoting in a shell, in CSV and in Snakemake."""

    INPUTS = ('club\'s "games" {1}', "-more $games.zip", "last.pdn.gz")

    def __init__(self, parent):
        self.path = parent / "a researcher's project"
        folder, packed, last = (self.path / name for name in self.INPUTS)
        (folder / "inner").mkdir(parents=True)
        (folder / "a,b.pdn").write_text(UNSOUND + SAMPLE + UNSOUND * 2, encoding="utf-8")
        (folder / "inner" / "positions.fen").write_text("W:W31,32:B19\nB:WK5:BK46,12\n")
        (folder / "unsound.pdn").write_text(UNSOUND)
        with zipfile.ZipFile(packed, "w") as archive:
            archive.writestr('z\n"line",1,.pdn', AWKWARD + UNSOUND + AWKWARD)
            archive.writestr("a.pdn", AWKWARD)
        last.write_bytes(gzip.compress(SAMPLE.encode()))

    def command(self, config, *flags):
        (self.path / "config.json").write_text(json.dumps({"damier": DAMIER, **config}))
        snakefile = ["--snakefile", WORKFLOW / "Snakefile", "--configfile", "config.json"]
        return [sys.executable, "-m", "snakemake", *snakefile, "--cores", "2", *flags]

    def snakemake(self, config, *flags, status=0):
        """Runs the workflow, and gives what it printed."""
        run = subprocess.run(
            self.command(config, *flags), cwd=self.path, capture_output=True, encoding="utf-8"
        )
        assert run.returncode == status, run.stdout + run.stderr
        return run.stdout + run.stderr

    def damier(self, *arguments, status=0):
        run = subprocess.run([DAMIER, *arguments], cwd=self.path, capture_output=True)
        assert run.returncode == status, run.stderr
        return run.stdout

    def analyze(self, *flags):
        """What one process writes. The unsound games make its status 1."""
        return self.damier("analyze", *flags, "--", *self.INPUTS, status=1)

    def read(self, name):
        return (self.path / name).read_bytes()

    def files(self, folder):
        """The bytes of every file in a folder, by name."""
        found = (path for path in (self.path / folder).rglob("*") if path.is_file())
        return {str(path.relative_to(self.path / folder)): path.read_bytes() for path in found}


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return Project(tmp_path)
