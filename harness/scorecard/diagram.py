"""The pipeline as a Mermaid chart, drawn from its declaration."""

from harness.pipeline.state.declaration import Pipeline


def draw(pipeline: Pipeline) -> str:
    """The steps that call a model have rounded boxes."""
    ids = {node.name: f"n{number}" for number, node in enumerate(pipeline.nodes)}
    boxes = (
        ids[node.name] + (f'(["{node.name}"])' if node.needs_model else f'["{node.name}"]')
        for node in pipeline.nodes
    )
    arrows = (
        f"{ids[node.name]} --> {' & '.join(ids[name] for name in node.leads_to)}"
        for node in pipeline.nodes
        if node.leads_to
    )
    return "\n  ".join(("flowchart TD", *boxes, *arrows))
