"""Writes the pages out as a folder of Markdown, which Zensical or plain MkDocs can build."""

from pathlib import Path

from claimbook.errors import ClaimbookError
from claimbook.pages.addresses import ROOT, rooted
from claimbook.pages.rendering import STYLESHEET
from claimbook.site.assembly import Assembly, folder_of, written_files
from claimbook.site.building import read_config
from claimbook.site.shells import front_matter
from claimbook.site.staging import staged, write_files
from claimbook.verdicts import Evaluation

# Marks a folder as an earlier export, which is the only kind that may be replaced.
MARKER = ".claimbook-pages"


def export_pages(evaluation: Evaluation, folder: Path) -> None:
    if folder.exists() and not (folder / MARKER).exists() and (folder.is_file() or any(folder.iterdir())):
        raise ClaimbookError(
            f"{folder} holds something other than exported pages; name a new or empty folder"
        )
    written = written_files(read_config(evaluation.ledger.root))
    assembly = Assembly(evaluation, written)
    pages = assembly.main_pages + assembly.detail_pages
    markdown = assembly.markdown | {
        f"{page.path}/index.md": front_matter(page.title) + page.html for page in pages
    }
    files = {name: path.read_bytes() for name, path in written.items()} | assembly.files | {MARKER: b""}
    files |= {name: _styled(name, text).encode(errors="replace") for name, text in markdown.items()}
    with staged(evaluation.ledger.root, folder) as draft:
        write_files(draft, files.items())


def _styled(name: str, text: str) -> str:
    """With its own link to the stylesheet, so that the generator needs no setting for it."""
    link = rooted(f'<div><link rel="stylesheet" href="{ROOT}{STYLESHEET}"></div>', folder_of(name))
    return f"{text}\n\n{link}\n"
