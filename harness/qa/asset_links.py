"""Assets across files: a producer and a consumer that met on the legacy Airflow must meet on the target."""

from collections.abc import Iterator, Mapping
from itertools import product

from harness.records.evidence import Area, AssetIdentity, Check, DagOutline, Evidence, Verdict


def asset_keys(evidence: Evidence) -> set[str]:
    """Files that have none of these in common have nothing to do with each other."""
    dags = (*evidence.legacy_dags.values(), *evidence.target_dags.values())
    assets = {asset for dag in dags for asset in dag.assets}
    return {key for asset in assets for key in (asset.name, asset.uri) if key}


def broken_asset_links(path: str, deployment: Mapping[str, Evidence]) -> list[Check]:
    """For one file of the deployment. A link that is broken counts against both of its ends."""
    own, found = deployment[path], []
    for other_path, other in sorted(deployment.items()):
        if asset_keys(own).isdisjoint(asset_keys(other)):
            continue
        for dag_id, other_id in product(_on_both_sides(own), _on_both_sides(other)):
            before = own.legacy_dags[dag_id], other.legacy_dags[other_id]
            after = own.target_dags[dag_id], other.target_dags[other_id]
            for subject, fault in _faults(before, after):
                note = fault.format(other=f"{other_id} ({other_path})")
                found.append(
                    Check(
                        area=Area.SCHEDULE, subject=subject, dag_id=dag_id, verdict=Verdict.DIFFERS, note=note
                    )
                )
    return found


def _on_both_sides(evidence: Evidence) -> list[str]:
    return sorted(evidence.legacy_dags.keys() & evidence.target_dags.keys())


def _faults(
    before: tuple[DagOutline, DagOutline], after: tuple[DagOutline, DagOutline]
) -> Iterator[tuple[str, str]]:
    """Each pair is this DAG and the other one."""
    lost_consumers = _links(*before) - _links(*after)
    lost_producers = _links(*before[::-1]) - _links(*after[::-1])
    for uri in sorted(lost_consumers):
        yield f"asset {uri}", "its update no longer starts {other}: Airflow 3 matches both name and URI"
    for uri in sorted(lost_producers):
        yield f"asset {uri}", "an update by {other} no longer starts it: Airflow 3 matches both name and URI"
    for uri in sorted(_clashes(*after) - _clashes(*before) - lost_consumers - lost_producers):
        yield f"asset {uri}", "{other} has an asset with only its name or only its URI; Airflow activates one"


def _links(producer: DagOutline, consumer: DagOutline) -> set[str]:
    pairs = product(producer.assets_updated, consumer.assets_awaited)
    return {_label(one, other) for one, other in pairs if _agreements(one, other) == {True}}


def _clashes(dag: DagOutline, other_dag: DagOutline) -> set[str]:
    pairs = product(dag.assets, other_dag.assets)
    return {_label(one, other) for one, other in pairs if _agreements(one, other) == {True, False}}


def _agreements(one: AssetIdentity, other: AssetIdentity) -> set[bool]:
    """Whether they are equal, in each part that both have."""
    parts = ((one.name, other.name), (one.uri, other.uri))
    return {first == second for first, second in parts if first and second}


def _label(one: AssetIdentity, other: AssetIdentity) -> str:
    return str(one.uri or other.uri or one.name).rstrip("/")
