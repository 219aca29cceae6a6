"""Has a real LibreOffice open files and save them again, set to a language."""

import shutil
import subprocess
from pathlib import Path

SOFFICE = shutil.which("soffice")
# Each language's locale, its number in LibreOffice's CSV filter, and the separator that it expects.
LOCALES = {"en": ("en-US", 1033, ","), "pt-BR": ("pt-BR", 1046, ";"), "ru": ("ru-RU", 1049, ";")}
_SETTINGS = """<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>{locale}</value></prop></item>
</oor:items>"""
# LibreOffice's numbers for character sets.
UTF_8, CODE_PAGES = 76, {"en": 1, "pt-BR": 1, "ru": 34}


def saved_again(files, language, kind, folder, encoding=UTF_8):
    """As `kind`, into `folder`. CSV is opened as eagerly as Excel would: dates are detected."""
    locale, number, separator = LOCALES[language]
    profile = Path(f"profile-{language}").resolve()
    if not profile.exists():
        (profile / "user").mkdir(parents=True)
        settings = profile / "user/registrymodifications.xcu"
        settings.write_text(_SETTINGS.format(locale=locale), "utf-8")
    command = [SOFFICE, f"-env:UserInstallation={profile.as_uri()}", "--headless"]
    if all(str(file).endswith(".csv") for file in files):
        command.append(f"--infilter=CSV:44/59,34,{UTF_8},1,,{number},false,true")
    options = f"{ord(separator)},34,{encoding},1,,{number},false,true,true"
    csv = f"csv:Text - txt - csv (StarCalc):{options}"
    command += ["--convert-to", csv if kind == "csv" else kind, "--outdir", folder, *files]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
