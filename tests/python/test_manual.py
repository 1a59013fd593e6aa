"""The Python in the manual and in examples/ runs, and does what it says."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest


def run_example(name):
    return subprocess.check_output([sys.executable, f"examples/python/{name}.py"], text=True)


@pytest.mark.parametrize("page", ["python", "environment"])
def test_the_manual(page):
    text = "\n".join(re.findall(r"^```pycon\n(.*?)^```", Path(f"docs/{page}.md").read_text(), re.M | re.S))
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted > 0
    assert failed == 0


def test_the_trained_policy_clearly_beats_random():
    untrained, trained = map(float, re.findall(r"wins ([\d.]+)%", run_example("train")))
    assert 45 < untrained < 55
    assert trained > 85


def test_the_cluster_example_prints_a_table():
    assert run_example("cluster").count("%") == 16


@pytest.mark.parametrize(("page", "folder"), [("c", "c"), ("cpp", "cpp"), ("outcomes", "cpp"), ("views", "cpp")])
def test_the_code_in_the_other_pages_is_that_of_the_examples(page, folder):
    example = "".join("".join(file.read_text().split()) for file in Path(f"examples/{folder}").iterdir())
    blocks = re.findall(r"^```(?:c|cpp|cmake)\n(.*?)^```", Path(f"docs/{page}.md").read_text(), re.M | re.S)
    assert blocks
    for block in blocks:
        assert "".join(block.split()) in example
