"""All that the page can ask for: calls by their names, and files by their paths."""

from __future__ import annotations

from ..._base.data import LANGUAGES, LOCALE, catalog
from . import stale
from .balance import calls as balance
from .book import calls as book
from .changes import calls as changes
from .desk import Desk
from .download import calls as download
from .fight import calls as fight
from .jobs import Download
from .routing import Call, Json
from .rules import calls as rules
from .rules import editing, effects
from .share import calls as share
from .start import calls as start


def _words(desk: Desk, asked: Json) -> Json:
    """In the first that there is of: the page's choice, the command's, and the browser's."""
    wanted = [asked.get("chosen"), desk.language, *asked.get("preferred", ()), LANGUAGES[0]]
    known = {code[:2]: code for code in LANGUAGES}
    language = next(known[name[:2]] for name in wanted if name and name[:2] in known)
    desk.speak(language)
    words = {path.name: words_in(path.name, language) for path in LOCALE.glob("workbench*")}
    if desk.home is not None:
        words["workbench"] |= words["workbench_site"]
    return {"language": language, "catalogs": words}


def words_in(name: str, language: str) -> Json:
    phrases = catalog(name, language)
    return {key: phrases.raw(key) for key in phrases.under("")}


CALLS = [
    Call("words", _words),
    Call("job", lambda desk, asked: desk.jobs.status(asked["job"]), locks=False),
    Call("cancel", lambda desk, asked: desk.jobs.by_id[asked["job"]].cancel(), locks=False),
    Call("state", lambda desk, _: desk.state()),
    *start.CALLS,
    *rules.CALLS,
    *editing.CALLS,
    *stale.CALLS,
    *effects.CALLS,
    *download.CALLS,
    *share.CALLS,
    *changes.CALLS,
    *book.CALLS,
    *fight.CALLS,
    *balance.CALLS,
]


def file_of(desk: Desk, name: str) -> Download | None:
    """What a job has made, by the job's name; or a picture in a chapter, by its own."""
    job = desk.jobs.by_id.get(name)
    file = job.result if job else desk.kept.get("pictures", {}).get(name)
    return file if isinstance(file, Download) else None
