"""Rebuilds the trained files in models/ that are stale, or those that are named.

PUBLIC_DIR holds the public recordings in speech/, and the public sentences in sentences/.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from pathlib import Path

import click

from training.recipes import RECIPES


@click.command(help=__doc__)
@click.argument("public_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", nargs=-1, type=click.Choice([recipe.name for recipe in RECIPES]))
def main(public_dir: Path, names: tuple[str, ...]) -> None:
    wanted = [each for each in RECIPES if (each.name in names if names else each.is_stale)]
    for recipe in wanted:
        click.echo(f"Training {recipe.name}")
        recipe.build(public_dir)
    if not wanted:
        click.echo("Every trained file is up to date.")


if __name__ == "__main__":
    main()
