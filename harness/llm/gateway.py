"""What all agents share: the record, the concurrency limit, the budget and the retries."""

import threading
from collections import defaultdict
from time import sleep
from typing import TYPE_CHECKING

from harness.llm.calls import Attempt, Call, CallLog, Fault, Request
from harness.records.claude import ClaudeSettings
from harness.records.errors import ModelError, ModelUnavailableError

if TYPE_CHECKING:
    from harness.llm.service import Service

ATTEMPTS = 4
LONGEST_PAUSE_SECONDS = 60


class Gateway:
    """Thread-safe. When `offline`, it answers from the record alone."""

    def __init__(self, settings: ClaudeSettings, log: CallLog, offline: bool = False) -> None:
        self.settings = settings
        self._log = log
        self._offline = offline
        self._slots = threading.Semaphore(settings.concurrency)
        self._lock = threading.Lock()
        self._request_locks: dict[str, threading.Lock] = defaultdict(threading.Lock)
        self._service: Service | None = None
        self._spent = 0.0
        self._stopped: str | None = None

    def call(self, request: Request) -> Call:
        """The call with all its attempts. The last one has the answer, or the fault that befell the unit."""
        with self._lock:
            request_lock = self._request_locks[request.id]
        with request_lock:
            call = self._log.find(request)
            if self._offline and not call.attempts:
                raise ModelError(f"The record holds no {request.role} call with this request ({request.id}).")
            if call.answer or self._offline:
                return call
            with self._slots:
                return self._send_with_retries(request)

    def discard(self, request: Request, reason: str) -> None:
        """Have the next run ask afresh, and not read the same useless answer from the record."""
        if not self._offline:
            self._log.add(request, Attempt(fault=Fault(message=reason)))

    def _send_with_retries(self, request: Request) -> Call:
        price = self.settings.price_of(request.model)
        for number in range(1, ATTEMPTS + 1):
            attempt = self._usable_service().send(request)
            dollars = price.of(attempt.tokens) if price else 0.0
            call = self._log.add(request, attempt.model_copy(update={"dollars": dollars}))
            with self._lock:
                self._spent += dollars
            fault = attempt.fault
            if fault is None or not fault.retry or number == ATTEMPTS:
                break
            pause = max(fault.wait_seconds, self.settings.retry_seconds * 2 ** (number - 1))
            sleep(min(pause, LONGEST_PAUSE_SECONDS))
        if fault and fault.stops_run:
            tries = f" after {number} attempts" if number > 1 else ""
            self._stopped = f"Claude is unavailable{tries}: {fault.message}."
            raise self._unavailable()
        return call

    def _usable_service(self) -> "Service":
        budget = self.settings.budget_dollars
        with self._lock:
            if self._service is None:
                from harness.llm.service import Service

                self._spent = self._log.dollars_spent() if budget else 0.0
                self._service = Service(self.settings)
            if budget and self._spent >= budget:
                self._stopped = (
                    f"The budget of ${budget:g} is spent (${self._spent:.2f} so far). "
                    "Raise claude.budget_dollars in harness.yaml to go on."
                )
            if self._stopped:
                raise self._unavailable()
            return self._service

    def _unavailable(self) -> ModelUnavailableError:
        return ModelUnavailableError(f"{self._stopped} Finished work is kept, and the same command resumes.")
