"""What each file needs, including the templates and YAML whose names are only complete at run time."""

from collections import defaultdict

from harness.estate.discovery.survey import Survey, reachable


def uses_of(survey: Survey, starts: list[str], dags: set[str]) -> dict[str, list[str]]:
    """The direct needs of all files that the starts lead to."""
    computed: dict[str, list[str]] = defaultdict(list)

    def direct(path: str) -> list[str]:
        resources = (*survey.mentions(path).files, *computed[path])
        return [*survey.code_used(path), *(each for each in resources if survey.may_belong_to(path, each))]

    # A DAG speaks for its helpers: with `load_config("orders")` in it and `f"{name}.yaml"` in one of them,
    # the file is the DAG's.
    code = {
        path: reachable([path], survey.code_used) if path in dags else [path]
        for path in reachable(starts, survey.code_used)
    }
    for path in code:
        computed[path] = _spelt_out(survey, path, code[path])
    # A name that no word completes may be any file that fits, unless that file is spoken for.
    for group in (dags, code.keys() - dags):
        unsure = [path for path in group if not computed[path] and _patterns(survey, code[path])]
        if unsure:
            claimed = set(reachable(starts, direct))
            for path in unsure:
                computed[path] = [each for each in _fitting(survey, path, code[path]) if each not in claimed]
    return {path: direct(path) for path in reachable(starts, direct)}


def _patterns(survey: Survey, code: list[str]) -> list[str]:
    return sorted({pattern for path in code for pattern in survey.mentions(path).patterns})


def _spelt_out(survey: Survey, path: str, code: list[str]) -> list[str]:
    strings, patterns = survey.module(path).strings, _patterns(survey, code)
    globs = sorted({glob for each in code for glob in survey.mentions(each).globs})
    return [
        *(survey.resources.filled_in(path, patterns, strings) if patterns else ()),
        *(match for glob in globs for match in survey.resources.matching(path, glob, strings)),
    ]


def _fitting(survey: Survey, path: str, code: list[str]) -> list[str]:
    """A helper's pattern counts only in a folder that this file names."""
    strings, found = survey.module(path).strings, []
    for pattern in _patterns(survey, code):
        is_its_own = pattern in survey.mentions(path).patterns
        if is_its_own:
            found += survey.resources.matching(path, pattern, strings)
        else:
            found += survey.resources.in_named_folders(path, pattern, strings)
    return found
