"""pydraughts reads what `damier convert` writes, and reaches the same positions."""

import csv
import io
import os
import re
import subprocess
import sys
from pathlib import Path

from draughts import Board, Move
from draughts.PDN import PDNReader

VARIANTS = {"international", "english", "russian", "brazilian", "italian", "frisian"}
GAMES_PER_FILE = int(os.environ.get("GAMES_PER_FILE", "1"))


def damier(*arguments, text=None):
    command = [os.environ["DAMIER"], *arguments, "--quiet"]
    run = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode in (0, 1), run.stderr
    return run.stdout


def pieces(fen):
    turn, *lists = fen.split(":")
    return turn, {field[0]: set(field[1:].split(",")) for field in lists}


def samples(path):
    """pydraughts loses its place at the move number that follows a variation and at a brace
    inside a comment, and drops the second move of a checkers game whose FEN has Black to move."""
    text = damier("convert", str(path), "--min-plies", "2", "--strip-variations")
    games = [game + "*\n" for game in text.split("*\n\n") if game]
    readable = [game for game in games if not re.search(r'"21"]\n\[FEN "B|\{[^}]*\{', game)]
    return readable[:GAMES_PER_FILE]


def check(text):
    (row,) = csv.DictReader(io.StringIO(damier("stats", "games", "-", "--format=csv", text=text)))
    if row["variant"] not in VARIANTS:
        return False
    (game,) = PDNReader(pdn_text=text).games
    assert len(game.moves) == int(row["plies"]), text
    board = Board(game.variant, game.tags.get("FEN", "startpos"))
    for name in game.moves:
        board.push(Move(board, pdn_move=name.replace(":", "x")))
    assert pieces(board.fen) == pieces(row["final_fen"]), (board.fen, text)
    return True


if __name__ == "__main__":
    paths = [path for folder in sys.argv[1:] for path in sorted(Path(folder).rglob("*.pdn*"))]
    checked = sum(check(game) for path in paths for game in samples(path))
    assert checked > 0
    print(f"pydraughts read back {checked} games")
