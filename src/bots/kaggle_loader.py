"""Runs an unchanged Kaggle ConnectX submission for program_bot.cpp, with only the standard library.

It prints an empty line once it is ready. Then it answers each line `SEED MOVE_TIME BANK CELLS` with what the
agent returns. A new seed is a new game.
"""

from __future__ import annotations

import operator
import os
import random
import sys
import types


class Struct(dict):  # type: ignore[type-arg]  # a subscript needs Python 3.9
    """Allows both `x.key` and `x["key"]`."""

    def __init__(self, **entries: object) -> None:
        super().__init__(entries)
        self.__dict__ = self


class Submission:
    def __init__(self, path: str) -> None:
        self.path = path
        self.code: types.CodeType | None = None
        self.seed = ""

    def begin_game(self, seed: str) -> None:
        """Executes the file in an empty namespace, and takes its last callable."""
        if self.code is None:
            with open(self.path, "rb") as file:
                self.code = compile(file.read(), self.path, "exec", dont_inherit=True)
        self.seed = seed
        random.seed(int(seed))
        folder = os.path.dirname(os.path.abspath(self.path))
        namespace: dict[str, object] = {}
        sys.path.append(folder)
        exec(self.code, namespace)
        if folder in sys.path:
            sys.path.remove(folder)
        callables = [value for value in namespace.values() if callable(value)]
        if not callables:
            sys.exit(f"{self.path} defines no function to be the agent")
        self.agent = callables[-1]

    def answer(self, question: str) -> str:
        seed, move_time, bank, cells = question.split()
        if seed != self.seed:
            self.begin_game(seed)
        step = len(cells) - cells.count("0")
        observation = Struct(
            remainingOverageTime=number(bank),
            step=step,
            board=[int(cell) for cell in cells],
            mark=1 + step % 2,
        )
        configuration = Struct(
            rows=int(os.environ["CONNECTX_ROWS"]),
            columns=int(os.environ["CONNECTX_COLS"]),
            inarow=int(os.environ["CONNECTX_WIN"]),
            actTimeout=number(move_time),
            timeout=number(move_time),
            agentTimeout=60,
            episodeSteps=1000,
            runTimeout=1200,
            __raw_path__=self.path,
        )
        count = self.agent.__code__.co_argcount if hasattr(self.agent, "__code__") else 2
        action = self.agent(*(observation, configuration)[:count])
        try:
            return str(action if isinstance(action, bool) else operator.index(action))
        except TypeError:
            return f"{action!a} ({type(action).__name__})".replace("\n", " ")[:200]


def number(text: str) -> float:
    """Whole seconds are an int, as on Kaggle."""
    return int(text) if text.isdigit() else float(text)


def main() -> None:
    # The submission gets neither pipe: it reads nothing, and what it prints goes to standard error.
    with os.fdopen(os.dup(0)) as questions, os.fdopen(os.dup(1), "w", buffering=1) as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        submission = Submission(sys.argv.pop())
        print(file=answers)
        for question in questions:
            try:
                print(submission.answer(question), file=answers)
            except Exception as error:
                # The author wants their own frames, not ours.
                frames = error.__traceback__
                while frames and frames.tb_frame.f_globals is globals():
                    frames = frames.tb_next
                sys.__excepthook__(type(error), error.with_traceback(frames), frames)
                sys.stderr.flush()
                os._exit(1)  # without waiting for its threads


if __name__ == "__main__":
    main()
