"""Changes the language while the game runs."""

import json

from pyscript import document

from golf.ui.commands import Command
from golf.ui.ports import LanguageLoaded
from golf.web.bridge import Dispatch, launch
from golf.web.language import switch_language


class BrowserLanguages:
    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch

    @property
    def available(self) -> list[str]:
        return ["en", *json.loads(document.getElementById("language-files").textContent)]

    def switch(self, choice: str, failed: Command) -> None:
        launch(self._switch(choice, failed))

    async def _switch(self, choice: str, failed: Command) -> None:
        try:
            answer: Command = LanguageLoaded(await switch_language(choice))
        except OSError:
            answer = failed
        self._dispatch(answer)
