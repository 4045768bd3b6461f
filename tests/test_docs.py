"""Every link in the manual leads somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]


def anchors_in(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_and_source_paths_exist(page):
    text = page.read_text("utf-8")
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", text):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_in(target)):
            broken.append(f"{path}#{anchor}")
    if page.name != "CHANGELOG.md":
        paths = re.findall(r"`((?:game|sim|tests|lib/handheld)/[\w/]*(?:\.py)?)`", text)
        broken += [path for path in paths if not (ROOT / path).exists()]
    assert broken == []
