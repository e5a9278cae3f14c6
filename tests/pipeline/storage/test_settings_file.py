import pytest

from harness.pipeline.storage import settings_file
from harness.records.errors import SetupError

CLEAN = "project: .\nlegacy:\n  airflow: 2.10\ntarget:\n  airflow: 3.3.2\n"


def load(folder, content):
    (folder / "harness.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return settings_file.load(folder)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.strip(),
        CLEAN + "layout:\n",
    ],
)
def test_as_people_save_it(tmp_path, saved):
    assert load(tmp_path, saved) == load(tmp_path, CLEAN)


def test_a_version_is_not_read_as_a_number(tmp_path):
    assert load(tmp_path, CLEAN).legacy.airflow == "2.10"


def test_what_is_saved_loads_again(tmp_path):
    settings = load(tmp_path, CLEAN + "adopt: [no-catchup]\nlimits: {task_seconds: 5}\n")
    settings_file.save(tmp_path, settings)
    assert settings_file.load(tmp_path) == settings


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("batchsize: 3", "unknown key `batchsize`. The nearest valid one is `batch_size`"),
        ("plugins: [a]", "nearest valid one is `layout.plugins`"),
        ("layout: {dags: dags}", r"`layout.dags` should be a list"),
        ("engine: gpt", "`engine` is 'gpt'"),
        ("project: other", "given twice, on lines 1 and 6"),
        ("version: 2", "format version 2"),
        ("skill: [", "not valid YAML"),
    ],
)
def test_a_mistake_is_named(tmp_path, more, message):
    with pytest.raises(SetupError, match=message):
        load(tmp_path, CLEAN + more)
