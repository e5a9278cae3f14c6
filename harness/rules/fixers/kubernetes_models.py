"""
Replaces Airflow's own descriptions of pod parts with the models of the Kubernetes client.

https://github.com/apache/airflow/pull/27518
https://github.com/apache/airflow/pull/27197
"""

import re

import libcst as cst

from harness.rules.cst.arguments import Argument, Arguments, arguments_of, entries_of
from harness.rules.cst.constructions import constructions, default_args_in
from harness.rules.cst.tree import dotted
from harness.rules.own_arguments import is_own, rename_argument
from harness.rules.registry import python_fixer
from harness.rules.source import Source

MODELS = "kubernetes.client.models"
LEGACY_MODEL = re.compile(r"airflow\..*kubernetes.*\.(Volume|VolumeMount|Port|Resources|PodRuntimeInfoEnv)")
POSITIONS = {
    "Volume": ("name", "configs"),
    "VolumeMount": ("name", "mount_path", "sub_path", "read_only"),
    "Port": ("name", "container_port"),
    "PodRuntimeInfoEnv": ("name", "field_path"),
    "Resources": (),
}
RESOURCES = {
    "memory": "memory",
    "cpu": "cpu",
    "gpu": "nvidia.com/gpu",
    "ephemeral_storage": "ephemeral-storage",
}
RESOURCE_KEY = re.compile(rf"(request|limit)_({'|'.join(RESOURCES)})")


@python_fixer(trigger=r"\b(Volume|VolumeMount|Port|Resources|PodRuntimeInfoEnv)\(")
def replace_models(source: Source) -> None:
    for call in source.tree.find(cst.Call):
        if not (match := LEGACY_MODEL.fullmatch(source.name_of(call.func) or "")):
            continue
        kind = match[1]
        given = arguments_of(source, call, POSITIONS[kind])
        if kind == "Resources":
            _replace_resources(source, call, given)
        elif kind == "Volume":
            _replace_volume(source, call, given)
        elif kind == "PodRuntimeInfoEnv":
            _replace_runtime_info(source, call, given)
        else:
            _rename(source, call, given, "V1VolumeMount" if kind == "VolumeMount" else "V1ContainerPort")
        source.describe(f"Replaced `{kind}` with the Kubernetes client's model")


@python_fixer(trigger=r"\bresources\b")
def replace_resources_argument(source: Source) -> None:
    """On the target, `resources` is BaseOperator's, and no longer reaches the pod."""
    for made in constructions(source):
        is_pod = any(re.fullmatch(r"airflow\..*Pod\w*Operator", name) for name in made.classes)
        if not is_pod or "resources" in made.intercepted:
            continue
        for given in (made.arguments, *made.default_args()):
            argument = given.get("resources")
            if not argument or not is_own(source, argument):
                continue
            is_renamed_already = argument.node in source.rewrite.updates
            if not is_renamed_already:
                _to_container_resources(source, argument)


def _to_container_resources(source: Source, argument: Argument) -> None:
    home, value = argument.module.value_of(argument.value)
    if home.path != source.path:
        is_model = False
    elif isinstance(value, cst.Call) and "V1ResourceRequirements" in (dotted(value.func) or ""):
        is_model = True
    else:
        is_model = _replace_resources(source, value, entries_of(source, argument.value))
    if is_model:
        rename_argument(source, argument, "container_resources")
        source.describe("`resources` is now `container_resources`")
    else:
        source.leftover(
            argument.node,
            "`resources` no longer reaches the pod, and its value cannot be read here.",
            "Pass `container_resources=k8s.V1ResourceRequirements(requests={...}, limits={...})`.",
        )


@python_fixer(trigger="KubernetesExecutor")
def report_executor_config(source: Source) -> None:
    given = [made.arguments for made in constructions(source) if made.is_task]
    configs = [each.get("executor_config") for each in (*given, *default_args_in(source))]
    for config in filter(None, configs):
        if is_own(source, config) and entries_of(source, config.value).get("KubernetesExecutor"):
            source.leftover(
                config.node,
                "The Kubernetes executor no longer reads the key `KubernetesExecutor` of `executor_config`.",
                'Pass `{"pod_override": k8s.V1Pod(...)}`, with the settings on a container named `base`.',
            )


def _replace_resources(source: Source, node: cst.CSTNode, given: Arguments) -> bool:
    keys = [RESOURCE_KEY.fullmatch(each.name) for each in given]
    is_inline = all(node in source.tree.ancestors(each.node) for each in given)
    if not (given.complete and is_inline and all(keys)):
        return False
    groups: dict[str, list[str]] = {}
    for key in filter(None, keys):
        groups.setdefault(f"{key[1]}s", []).append(f"{source.quoted(RESOURCES[key[2]])}: {key[0]}")
    arguments = [f"{name}={{{', '.join(entries)}}}" for name, entries in groups.items()]
    code = f"{_models(source, node)}.V1ResourceRequirements({source.wrapped(arguments, node)})"
    source.replace(node, code, **{each.name: each.value for each in given})
    return True


def _replace_runtime_info(source: Source, call: cst.Call, given: Arguments) -> None:
    shows_all = len(given.found) == len(call.args) == len(POSITIONS["PodRuntimeInfoEnv"])
    if not shows_all:
        return
    k8s = _models(source, call)
    selector = f"{k8s}.V1EnvVarSource(field_ref={k8s}.V1ObjectFieldSelector(field_path=field_path))"
    code = f"{k8s}.V1EnvVar(name=name, value_from={selector})"
    source.replace(call, code, **{each.name: each.value for each in given})


def _replace_volume(source: Source, call: cst.Call, given: Arguments) -> None:
    """The old class set each entry of `configs` on the model, under its name in snake case."""
    configs = given.get("configs")
    entries = entries_of(source, configs.value) if configs else Arguments(complete=False)
    if not configs or not entries.complete or configs.node not in call.args:
        return
    _rename(source, call, Arguments([each for each in given if each is not configs]), "V1Volume")
    source.remove(configs.node)
    for entry in entries:
        name = re.sub(r"(?<=[a-z])[A-Z]+", lambda upper: f"_{upper[0].lower()}", entry.name)
        value = (
            entry.value
            if isinstance(configs.value, cst.Dict)
            else f"{source.tree.code(configs.value)}[{source.quoted(entry.name)}]"
        )
        source.add_argument(call, name, value, after=configs.node)


def _rename(source: Source, call: cst.Call, given: Arguments, model: str) -> None:
    source.replace(call.func, f"{_models(source, call)}.{model}")
    for argument in given:
        if isinstance(argument.node, cst.Arg) and not argument.node.keyword:
            rename_argument(source, argument, argument.name)


def _models(source: Source, at: cst.CSTNode) -> str:
    return source.imported(MODELS, at, alias="k8s")
