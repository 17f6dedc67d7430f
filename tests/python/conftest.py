"""What the Python tests share."""

import os
import subprocess
from collections.abc import Callable

import pytest

Cli = Callable[..., str]


@pytest.fixture
def cli() -> Cli:
    """Runs connectx-cli, which CONNECTX_CLI names, and gives its output."""

    def run(*arguments: str, lines: str = "") -> str:
        command = [os.environ["CONNECTX_CLI"], *arguments]
        return subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True).stdout

    return run
