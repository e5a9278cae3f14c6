"""The one fault that no single file shows: a DAG id that two files of a deployment use."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from harness.records.evidence import Area, Check, Verdict


def duplicate_ids(ids_by_file: Mapping[str, Iterable[str]]) -> dict[str, list[Check]]:
    files_by_id = defaultdict(list)
    for path, ids in sorted(ids_by_file.items()):
        for dag_id in sorted(ids):
            files_by_id[dag_id].append(path)
    found = defaultdict(list)
    for dag_id, paths in files_by_id.items():
        if len(paths) == 1:
            continue
        for path in paths:
            other = next(each for each in paths if each != path)
            note = f"also defined in {other}; Airflow keeps only one"
            found[path].append(
                Check(area=Area.IMPORT, subject="DAG id", dag_id=dag_id, verdict=Verdict.DIFFERS, note=note)
            )
    return dict(found)
