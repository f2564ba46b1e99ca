"""A setting that cannot be used is refused by name, before any job."""

import re

import pytest
import yaml
from conftest import DAMIER, ROOT, WORKFLOW
from lib import analysis, settings, tables
from snakemake_interface_common.exceptions import WorkflowError


def batch(**more):
    return {"analysis": {"inputs": ["last.pdn.gz"], "shards": 2, **more}}


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({}, "config: give --configfile"),
        ({"analysys": {}}, "'analysys' was unexpected"),
        ({**batch(), "damier": "./nowhere"}, "config.damier: there is no program ./nowhere"),
        (batch(shards=0), "config.analysis.shards: 0 is less than the minimum of 1"),
        (batch(shards=2.0), "config.analysis.shards: 2.0 is not of type 'integer'"),
        (batch(format="html"), "config.analysis.format: 'html' is not one of"),
        (batch(by="player"), "config.analysis.by: 'player' is not one of"),
        (batch(by="game", format="pdn"), "config.analysis.by: it is for rows"),
        (batch(search={"player": "A"}), "config.analysis.search: 'player' is not one of"),
        (batch(inputs=["none.pdn"]), "config.analysis.inputs: there is no file or folder none.pdn"),
        (batch(inputs=["."]), "config.analysis.inputs: . holds results/"),
        (batch(inputs=["last.pdn.gz", "./last.pdn.gz"]), "./last.pdn.gz would be read twice"),
        (batch(weights=["none"]), "config.analysis.weights: there is no file none"),
        (batch(tablebases=True), "config.analysis.tablebases: add a `tablebases` section"),
        (batch(tablebases="none"), "config.analysis.tablebases: there are no tables in none"),
        ({"tablebases": {"pieces": {"frisian": 3}}}, "config.tablebases.pieces.frisian: error"),
        ({"tablebases": {"pieces": {"english": 11}}}, "config.tablebases.pieces.english: error"),
        ({"tablebases": {"pieces": {"checkers": 3}}}, "pieces.checkers: call it english"),
        ({"tablebases": {"pieces": {"pool": 3}, "dir": "{a}"}}, "config.tablebases.dir: '{a}'"),
    ],
)
def test_refusals(project, monkeypatch, config, message):
    monkeypatch.chdir(project.path)
    with pytest.raises(WorkflowError) as refusal:
        loaded = settings.load({"damier": DAMIER, **config})
        plan = tables.Plan(loaded.damier, loaded.tablebases)
        analysis.Batch(loaded.damier, loaded.analysis, plan)
    assert message in str(refusal.value)


def test_the_example_has_no_lint_but_the_lack_of_conda_environments(project):
    """damier is one binary, and is not a conda package."""
    (project.path / "data").symlink_to(ROOT / "data")
    example = yaml.safe_load((WORKFLOW / "config" / "example.yaml").read_text())
    said = project.snakemake(example, "--lint", status=1)
    lints = set(re.findall(r"^ +\* (.*):$", said, re.MULTILINE))
    assert lints == {"Specify a conda environment or container for each rule."}
