import pytest

from harness.records.errors import SetupError
from harness.runtime.isolation import choose_sandbox
from tests.support.sandboxing import empty_cache


@pytest.fixture(scope="module", params=["bubblewrap", "landlock"])
def sandbox(request):
    try:
        return choose_sandbox(request.param)
    except SetupError as error:
        if "code inside it" in str(error):  # it runs, and leaks
            raise
        pytest.skip(f"{request.param} is not available here")


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    cache = empty_cache(tmp_path)
    monkeypatch.setenv("DAG_HARNESS_CACHE", str(cache))
    return cache
