"""Tells Airflow and its providers from other packages. They are under test, so they get no stand-in."""

from __future__ import annotations

import re

BY_CONVENTION = re.compile(r"(apache_)?airflow(?![a-z0-9])|\w+_providers?(\.|$)|\w+\.providers(\.|$)")
OTHER_NAMES = frozenset(("astro", "astronomer", "cosmos", "dagfactory", "gusty"))


def is_airflow_or_provider(module: str) -> bool:
    return bool(BY_CONVENTION.match(module)) or module.partition(".")[0] in OTHER_NAMES
