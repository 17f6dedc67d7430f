"""Runs the examples of docs/bots.md."""

import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")


def shapes(output: str) -> set[str]:
    """The lines without their numbers, which may change with the engine."""
    return {re.sub(r"\d+", "N", line) for line in output.splitlines() if line != "…"}


def test_the_examples_run_and_print_what_the_page_shows(tmp_path: Path) -> None:
    folders = [Path(os.environ["CONNECTX_CLI"]).parent, Path(sys.executable).parent, os.environ["PATH"]]
    environment = {**os.environ, "PATH": os.pathsep.join(map(str, folders))}

    def run(*command: str) -> str:
        return subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")

    files = re.findall(r"```python\n(# (\S+)\n.*?)```", PAGE, re.DOTALL)
    assert len(files) == PAGE.count("```python")
    for source, name in files:
        (tmp_path / name).write_text(source)

    commands = re.findall(r"```sh\n(.*?)```\n\n```text\n(.*?)```", PAGE, re.DOTALL)
    assert len(commands) == PAGE.count("```sh") > 0
    for command, shown in commands:
        assert shapes(run("sh", "-c", command)) == shapes(shown)

    assert "Mistake(moves=" in run(sys.executable, "tour.py")
    run(sys.executable, "label.py")
    data = np.load(tmp_path / "positions.npz")
    assert data["inputs"].shape == (len(data["labels"]), 6, 7, 2)
    assert data["labels"][0].tolist() == [-1, -1, 0, 1, 0, -1, -1]
