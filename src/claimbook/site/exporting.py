"""Writes the pages out as a folder of Markdown, which Zensical or plain MkDocs can build."""

import json
import shutil
from collections.abc import Collection
from pathlib import Path

from claimbook.errors import ClaimbookError
from claimbook.layout import EXPORT_LIST
from claimbook.reports.verdicts import Evaluation
from claimbook.site.assembly import assemble, folder_of
from claimbook.site.generator import read_config
from claimbook.site.pages.addresses import ROOT, rooted
from claimbook.site.pages.rendering import SCRIPTS, STYLESHEET, Renderer
from claimbook.site.plugin import written_files
from claimbook.site.shells import front_matter
from claimbook.site.staging import staged, write_files
from claimbook.storage.database import Database


def export_pages(evaluation: Evaluation, folder: Path) -> None:
    if (
        folder.exists()
        and not (folder / EXPORT_LIST).exists()
        and (folder.is_file() or any(folder.iterdir()))
    ):
        raise ClaimbookError(
            f"{folder} holds something other than exported pages; name a new or empty folder"
        )
    written = written_files(read_config(evaluation.ledger.root))
    renderer = Renderer(evaluation, Database(evaluation.ledger.root).history())
    markdown = assemble(renderer, written, renderer.part)
    for path in renderer.pages:
        markdown[f"{path}/index.md"] = front_matter(renderer.label(path).title) + renderer.content(path)
    files = {name: path.read_bytes() for name, path in written.items()}
    files |= {name: content() for name, content in renderer.files.items()}
    files |= {name: _styled(name, text).encode(errors="replace") for name, text in markdown.items()}
    with staged(evaluation.ledger.root, folder) as draft:
        _carry_over_additions(folder, draft, files)
        write_files(draft, [*files.items(), (EXPORT_LIST, json.dumps(sorted(files), indent=0).encode())])


def _carry_over_additions(folder: Path, draft: Path, new: Collection[str]) -> None:
    """Copies each file that no earlier export wrote. Hidden names at the top are kept by `staged`."""
    if not (folder / EXPORT_LIST).exists():
        return
    listed = (folder / EXPORT_LIST).read_text("utf-8")
    # An export by the first version listed nothing. Only what is written again can be told to be its own.
    try:
        exported = set(json.loads(listed) if listed else new)
    except (ValueError, TypeError):
        raise ClaimbookError(f"{folder / EXPORT_LIST} is damaged; name a new or empty folder") from None
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if name in exported or name.startswith(".") or (path.is_dir() and not path.is_symlink()):
            continue
        if name in new:
            raise ClaimbookError(f"the export would overwrite {path}, which it did not write; move that away")
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(path, draft / name, follow_symlinks=False)


def _styled(name: str, text: str) -> str:
    """With its own links to the stylesheet and scripts, so that the generator needs no setting for them."""
    scripts = "".join(f'<script src="{ROOT}{script}"></script>' for script in SCRIPTS)
    link = f'<div><link rel="stylesheet" href="{ROOT}{STYLESHEET}">{scripts}</div>'
    return rooted(f"{text}\n\n{link}\n", folder_of(name))
