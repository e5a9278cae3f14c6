"""Records what DAG code asks of hooks and of the network, and answers with stand-ins."""

from __future__ import annotations

import inspect
import socket
import sys
import urllib.request
from typing import Any, Callable

from harness.probe.world.databases.hooks import runs_for_real
from harness.probe.world.project import Project
from harness.probe.world.recorder import NeedsOutsideWorld, recorder
from harness.probe.world.stand_ins import StandIn, call_details

LOCAL_HOOKS = frozenset(("SubprocessHook", "FSHook", "PackageIndexHook"))
LOCAL_METHODS = frozenset(("get_connection", "get_connections", "get_hook", "get_uri", "parse_s3_url"))
USES_NETWORK = "it uses the network"


def intercept_hooks(base: Any, project: Project) -> None:
    def getattribute(hook: Any, name: str) -> Any:
        found = object.__getattribute__(hook, name)
        if not inspect.ismethod(found) or name[0] == "_" or name in LOCAL_METHODS:
            return found
        if type(hook).__name__ in LOCAL_HOOKS or runs_for_real(hook, name) or not project.is_caller():
            return found
        written_in = getattr(inspect.unwrap(found.__func__), "__code__", None)
        is_the_projects = written_in is not None and project.owns(written_in.co_filename)
        return found if is_the_projects else _recording(hook, found, name)

    base.__getattribute__ = getattribute


def _recording(hook: Any, method: Callable[..., Any], name: str) -> Callable[..., Any]:
    def record(*arguments: Any, **options: Any) -> StandIn:
        try:
            inspect.signature(method).bind(*arguments, **options)
        except TypeError as error:
            # Decorators of the providers fill in arguments, so only a surplus one is surely wrong.
            if "missing" not in str(error):
                raise TypeError(f"{name}() {error}") from None
        what = f"hook({_connection_of(hook)}).{name}"
        recorder.request(what, call_details(arguments, options), "it calls a hook")
        return StandIn(f"{what}()", "it calls a hook")

    return record


def _connection_of(hook: Any) -> str:
    attributes = vars(hook)
    named = [getattr(hook, "conn_name_attr", ""), *(name for name in attributes if name.endswith("conn_id"))]
    found = (attributes.get(name) for name in named)
    return next(filter(None, found), None) or getattr(attributes.get("connection"), "conn_id", "")


def intercept_network() -> None:
    def refuse(host: object, port: object = None, *_: object, **__: object) -> None:
        recorder.request("a network connection", f"{host}:{port}", USES_NETWORK)
        raise NeedsOutsideWorld(USES_NETWORK)

    def connect(_: object, address: Any) -> None:
        refuse(*(address if isinstance(address, tuple) else (address,)))

    def getaddrinfo(host: object, *arguments: Any, **options: Any) -> Any:
        if host in (socket.gethostname(), "localhost"):  # Airflow looks up its own name for each task
            return real_getaddrinfo("127.0.0.1", *arguments, **options)
        return refuse(host, *arguments, **options)

    def urlopen(_: object, request: Any, data: object = None, *__: object, **___: object) -> StandIn:
        request = urllib.request.Request(request) if isinstance(request, str) else request
        return _http(request.get_method(), request.full_url, data or request.data)

    def send(_: object, request: Any, **__: object) -> StandIn:
        return _http(
            request.method, request.url, getattr(request, "body", None) or vars(request).get("_content")
        )

    real_getaddrinfo = socket.getaddrinfo
    vars(socket)["getaddrinfo"] = getaddrinfo
    patches = [(socket.socket, "connect", connect), (urllib.request.OpenerDirector, "open", urlopen)]
    for library, client in (("requests", "Session"), ("httpx", "Client")):
        if library in sys.modules:
            patches.append((getattr(sys.modules[library], client), "send", send))
    for owner, name, replacement in patches:
        setattr(owner, name, replacement)


def _http(method: str, url: object, body: object) -> StandIn:
    text = body.decode(errors="replace") if isinstance(body, bytes) else body
    recorder.request(f"HTTP {method}", {"url": str(url), "body": text}, USES_NETWORK)
    return StandIn("response", USES_NETWORK)
