"""The README and the pages under docs/, as their blocks of code, tables, links and headings."""

import re
import shlex
from functools import cache
from itertools import groupby

from conftest import ROOT
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def name(page):
    return page.relative_to(ROOT).as_posix()


@cache
def _tree(page):
    return SyntaxTreeNode(MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8")))


def _nodes(page, *types):
    return [node for node in _tree(page).walk() if node.type in types]


def blocks(page, language):
    """Each block's code, by its place as `page:line`."""
    own = [node for node in _nodes(page, "fence") if node.info == language]
    return {f"{name(page)}:{node.map[0] + 1}": node.content for node in own}


def pipelines(script):
    """A shell script's pipelines. Each is a list of commands, and a command a list of words."""
    for line in script.replace("\\\n", " ").splitlines():
        for words in _split(shlex.split(line, comments=True), "&&"):
            yield _split(words, "|")


def _split(words, sign):
    return [list(run) for is_sign, run in groupby(words, sign.__eq__) if not is_sign]


def rows(page):
    """The rows of every table, each as its cells' Markdown by their column's heading."""
    for table in _nodes(page, "table"):
        head, *body = (
            [cell.children[0].content for cell in row.children]
            for part in table.children
            for row in part.children
        )
        yield from (dict(zip(head, row, strict=True)) for row in body)


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


def inline_code(page):
    return [node.content for node in _nodes(page, "code_inline")]


def links(page):
    return [node.attrs.get("href") or node.attrs["src"] for node in _nodes(page, "link", "image")]


def anchors(page):
    """As GitHub makes them."""
    titles = (node.children[0].content.lower() for node in _nodes(page, "heading"))
    return [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
