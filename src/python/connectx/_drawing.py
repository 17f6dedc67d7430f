"""A game as text for a terminal, and as a picture for a notebook."""

from ._engine import Game

_CELL = 40
_FILLS = ("#f4f6fb", "#d7263d", "#ffc92e")


def _status(game: Game) -> str:
    if game.winner:
        return f"Player {game.winner} wins"
    return "Tie game" if game.is_over else f"Player {game.to_move} to move"


def as_text(game: Game) -> str:
    cells = [".XO"[cell] for cell in game._cells()]
    rows = [" ".join(cells[start : start + game.cols]) for start in range(0, len(cells), game.cols)]
    return "\n".join([*rows, " ".join(map(str, range(game.cols))), _status(game)])


def as_svg(game: Game) -> str:
    """The columns are numbered as `play` takes them. A dot marks the last disc, or the winning ones."""

    def circle(row: int, column: int, radius: int, fill: str) -> str:
        return (
            f'<circle cx="{(column + 0.5) * _CELL}" cy="{(row + 0.5) * _CELL}" r="{radius}" fill="{fill}"/>'
        )

    def label(x: float, y: int, words: object) -> str:
        return f'<text x="{x}" y="{y}" fill="white" text-anchor="middle">{words}</text>'

    width, height = game.cols * _CELL, game.rows * _CELL
    columns = game._columns()
    last = [(game.rows - columns.count(column), column) for column in columns[-1:]]
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height + 44}" role="img" '
            f'font-family="sans-serif" font-size="14"><title>{_status(game)}</title>',
            '<rect width="100%" height="100%" rx="8" fill="#1f4fa8"/>',
            *(circle(*divmod(at, game.cols), 16, _FILLS[cell]) for at, cell in enumerate(game._cells())),
            *(circle(row, column, 4, "#14213d") for row, column in game._winning_cells() or last),
            *(label((column + 0.5) * _CELL, height + 14, column) for column in range(game.cols)),
            label(width / 2, height + 35, _status(game)),
            "</svg>",
        ]
    )
