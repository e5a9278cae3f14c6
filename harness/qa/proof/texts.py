"""Reads a template, a YAML file or a Python string: was each change in it rendered, or at least read?"""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import cached_property

from harness.qa.observation import RenderedTemplate
from harness.qa.proof import grounds, jinja_tags
from harness.qa.proof.jinja_tags import JinjaTag, Span
from harness.qa.proof.reading import FileReading, LineChange, Use, counterpart

WORD = re.compile(r"\S+")
YAML_COMMENT = re.compile(r"^[ \t]*#(?!.*\{[{%]).*", re.MULTILINE)


class Renderings:
    """The templates that one side rendered to their end."""

    def __init__(self, templates: Iterable[RenderedTemplate]) -> None:
        self._passed_over = {each.source: _passed_over(each) for each in templates}

    def include(self, text: str, tag: JinjaTag, is_formatted: bool) -> bool:
        """Code can put a template together, so the text is sought whole, and failing that by its line."""
        end = tag.start + len(tag.text)
        line_start, line_end = text.rfind("\n", 0, tag.start) + 1, f"{text}\n".find("\n", end)
        spans = [(0, len(text)), (line_start, line_end), *([(tag.start, end)] if is_formatted else [])]
        for start, stop in spans:
            piece = text[start:stop].lstrip()
            places = list(self._places_of(piece.rstrip(), tag.start - (stop - len(piece))))
            if places:
                return any(places)
        return any(self._places_within(text[line_start:line_end], tag.start - line_start))

    def _places_of(self, piece: str, offset: int) -> Iterator[bool]:
        """For each place that holds the piece: whether the character at the offset was rendered there."""
        for source, passed_over in self._passed_over.items():
            for found in re.finditer(re.escape(piece), source) if piece in source else ():
                yield not _is_within(found.start() + offset, passed_over)

    def _places_within(self, line: str, offset: int) -> Iterator[bool]:
        """The same where the template is a part of the line, as a value is in YAML."""
        for source, passed_over in self._passed_over.items():
            start = line.find(source, max(0, offset - len(source) + 1))
            if 0 <= start <= offset:
                yield not _is_within(offset - start, passed_over)


class Text:
    def __init__(self, text: str, renderings: Renderings, is_formatted: bool = False) -> None:
        """`is_formatted` says that code fills parts of it in before Jinja sees it."""
        self.text, self._renderings, self._is_formatted = text, renderings, is_formatted
        self.tags = jinja_tags.tags_in(text)

    @cached_property
    def words(self) -> list[JinjaTag]:
        """Its tags, each as one word, and the words between them."""
        plain = jinja_tags.without_tags(self.text)
        return sorted([*self.tags, *(JinjaTag(found.start(), found[0]) for found in WORD.finditer(plain))])

    def line_of(self, word: JinjaTag) -> int:
        return self.text.count("\n", 0, word.start) + 1

    def was_rendered(self, word: JinjaTag) -> bool:
        return self._renderings.include(self.text, word, self._is_formatted)

    def needs_rendering(self, word: JinjaTag) -> bool:
        return word in self.tags or _is_within(word.start, self._blocks)

    @cached_property
    def _blocks(self) -> list[Span]:
        return jinja_tags.blocks_in(self.text)


class TextReader:
    def __init__(self, old: Text, new: Text, supplied: set[str]) -> None:
        """`supplied` are the names that the project adds to the context of templates."""
        self._old, self._new, self._supplied = old, new, supplied

    def read(self, was_read: bool | None) -> FileReading:
        """With None, only what Jinja decides about is judged: the rest is up to the code that holds it."""
        return FileReading(list(self._changes(was_read)), list(self._uses()))

    def _changes(self, was_read: bool | None) -> Iterator[LineChange]:
        old, new = self._old, self._new
        for removed, added, after in _differences(old, new):
            for position, word in enumerate(added):
                replaced = removed[position] if len(removed) == len(added) else None
                has_run = new.was_rendered(word) if new.needs_rendering(word) else was_read
                if has_run is not None:
                    yield LineChange(frozenset([new.line_of(word)]), has_run, _ground(replaced, word))
            if not added:
                rendered = [old.was_rendered(word) for word in removed if old.needs_rendering(word)]
                line = new.line_of(after) if after else 1
                if rendered or was_read is not None:
                    yield LineChange(frozenset([line]), all(rendered) and was_read is not False)

    def _uses(self) -> Iterator[Use]:
        new = self._new
        unrendered = [tag for tag in new.tags if not new.was_rendered(tag)]
        if not unrendered:
            return
        bound = jinja_tags.names_bound_in(new.text) | self._supplied
        legacy = [lookup for tag in self._old.tags for lookup in jinja_tags.lookups_in(tag)]
        for tag in unrendered:
            for lookup in jinja_tags.lookups_in(tag):
                if lookup.root not in bound:
                    yield Use(lookup, new.line_of(tag), legacy=counterpart(lookup, legacy))


def without_comments(path: str, text: str) -> str:
    return YAML_COMMENT.sub("", text) if path.endswith((".yaml", ".yml")) else text


def _differences(old: Text, new: Text) -> Iterator[tuple[list[JinjaTag], list[JinjaTag], JinjaTag | None]]:
    """The words that went, those that came, and the word before them."""
    if old.text == new.text:
        return
    for kind, old_start, old_end, start, end in SequenceMatcher(None, _keys(old), _keys(new)).get_opcodes():
        if kind != "equal":
            yield old.words[old_start:old_end], new.words[start:end], new.words[start - 1] if start else None


def _keys(text: Text) -> list[str]:
    """A word that opens a line comes with its indentation, which has a meaning in YAML."""
    keys = []
    for word in text.words:
        before = text.text[text.text.rfind("\n", 0, word.start) + 1 : word.start]
        keys.append(f"\n{before}{word.text}" if not before.strip() else word.text)
    return keys


def _ground(old: JinjaTag | None, new: JinjaTag) -> grounds.Ground:
    before = old and jinja_tags.as_value(old, only_a_read=True)
    after = jinja_tags.as_value(new, only_a_read=False)
    if not after or not old:
        return grounds.NONE
    # `execution_date.strftime(...)` has only its key replaced, and is then a value like any other.
    if not before and re.sub(r"\w+", "", old.text, count=1) == re.sub(r"\w+", "", new.text, count=1):
        before = jinja_tags.as_value(old, only_a_read=False)
    return grounds.same_value(before, after) if before else grounds.NONE


def _passed_over(template: RenderedTemplate) -> list[Span]:
    spans = jinja_tags.blocks_in(template.source)
    if len(spans) != len(template.blocks):
        return spans  # There is no telling which is which.
    return [span for span, was_rendered in zip(spans, template.blocks, strict=True) if not was_rendered]


def _is_within(offset: int, spans: list[Span]) -> bool:
    return any(start <= offset < end for start, end in spans)
