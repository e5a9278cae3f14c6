"""What a client library asks for next, once it has had a made-up answer."""

from harness.probe.world.network import LIBRARY_CODE
from harness.qa.observation import Activity, OutsideRequest

OTHER_VERSION = "a library makes them, and the two sides have other versions of it"


def comparable(legacy: Activity, target: Activity) -> tuple[Activity, Activity]:
    """Without those that the other side has no like code for. Two versions make other things of nonsense."""
    shared = {None, *(set(map(_code_of, legacy.requests)) & set(map(_code_of, target.requests)))}

    def kept(activity: Activity) -> Activity:
        requests = tuple(each for each in activity.requests if _code_of(each) in shared)
        return activity.model_copy(update={"requests": requests})

    return kept(legacy), kept(target)


def _code_of(request: OutsideRequest) -> str | None:
    is_http = request.what.startswith("HTTP ") and isinstance(request.details, dict)
    return str(request.details[LIBRARY_CODE]) if is_http and LIBRARY_CODE in request.details else None
