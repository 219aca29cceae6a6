"""lsp."""

from __future__ import annotations

import click

from .common import language_given, language_option
from .speech import language_named, language_of_locale, words


@click.command("lsp", help=words("command.lsp"), params=[language_option()])
# Many editors add it by themselves.
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)
def lsp(language: str | None) -> None:
    from ..lsp.server import Server

    given = language_given(language)
    Server(lambda locale: given or language_named(locale) or language_of_locale()).run()
