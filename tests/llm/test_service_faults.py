"""Each way in which the service can fail ends in a bounded retry or a clear message."""

import socket
from functools import partial

import anthropic
import pytest

from harness.llm import gateway
from harness.manager.agent import review
from harness.records.errors import ModelError, ModelUnavailableError
from tests.support.agents import manager_brief
from tests.support.messages_server import KEY, Status, Stream, WebPage

OVERLOADED = Status(529, "overloaded_error", "Overloaded")
# Valid, so that only the way in which the stream ends can tell that it is not to be trusted.
NO_FINDINGS = '{"findings": []}'
PASSING = {
    "overload": (OVERLOADED, ModelUnavailableError, "overloaded"),
    "overload in mid-stream": (Stream(NO_FINDINGS, ending="overloaded"), ModelUnavailableError, "overloaded"),
    "rate limit": (Status(429, "rate_limit_error"), ModelUnavailableError, "rate_limit_error"),
    "server error": (Status(500, "api_error"), ModelUnavailableError, "api_error"),
    "web page": (WebPage(), ModelUnavailableError, "a web page came back"),
    "web page of a proxy that forbids": (WebPage(403), ModelUnavailableError, "a web page came back"),
    "early end": (Stream(NO_FINDINGS, ending="early"), ModelError, "ended early"),
    "dropped stream": (Stream(NO_FINDINGS, ending="dropped"), ModelError, "ended early"),
    "empty stream": (Stream(ending="empty"), ModelError, "ended early"),
    "garbled stream": (Stream(ending="garbled"), ModelError, "ended early"),
    "schema not kept": (Stream(stop_reason="schema_enforcement_failed"), ModelError, "schema"),
    "paused turn": (Stream(NO_FINDINGS, "pause_turn"), ModelError, "stopped with pause_turn"),
}
LASTING = {
    "refusal": (Stream(NO_FINDINGS, "refusal"), ModelError, "refused"),
    "truncation": (Stream(NO_FINDINGS, "max_tokens"), ModelError, "claude.max_output_tokens"),
    "context window": (Stream(stop_reason="model_context_window_exceeded"), ModelError, "too large"),
    "request too large": (Status(413, "request_too_large"), ModelError, "too large"),
    "prompt too long": (Status(400, "invalid_request_error", "prompt is too long"), ModelError, "too large"),
    "spend limit": (
        Status(429, "rate_limit_error", error_code="enforced_spend_limit_reached"),
        ModelUnavailableError,
        "reached its spend limit",
    ),
    "no credit": (Status(402, "billing_error"), ModelUnavailableError, "no credit"),
    "model needs retention": (
        Status(400, "invalid_request_error", "requires 30-day retention"),
        ModelUnavailableError,
        "30-day retention",
    ),
}


@pytest.mark.parametrize("name", PASSING)
def test_a_passing_fault_is_retried_and_no_more_than_three_times(server, connect, name):
    fault, error, words = PASSING[name]
    server.script("manager", *[fault] * 5)
    with pytest.raises(error, match=words):
        review(connect(), manager_brief())
    assert len(server.requests) == 4

    assert review(connect(), manager_brief()) == []
    assert len(server.requests) == 6


@pytest.mark.parametrize("name", LASTING)
def test_a_lasting_fault_is_named_and_not_retried(server, connect, name):
    fault, error, words = LASTING[name]
    server.script("manager", fault)
    with pytest.raises(error, match=words):
        review(connect(), manager_brief())
    assert len(server.requests) == 1


def test_a_bad_key_stops_the_run_and_is_neither_shown_nor_recorded(server, connect, monkeypatch, tmp_path):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "a-wrong-dummy-key")
    session = connect()
    for brief in (manager_brief(), manager_brief("x = 1\n")):
        with pytest.raises(ModelUnavailableError, match="key was rejected") as raised:
            review(session, brief)
    assert len(server.requests) == 1
    recorded = [path.read_text() for path in (tmp_path / "calls").iterdir()]
    assert recorded
    assert not any("a-wrong-dummy-key" in text for text in (*recorded, str(raised.value)))


def test_no_key_is_a_message(server, connect, monkeypatch, tmp_path):
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_CONFIG_DIR"):
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(ModelUnavailableError, match="set ANTHROPIC_API_KEY"):
        review(connect(), manager_brief())
    assert not server.requests


def test_an_unknown_model_names_the_setting(connect):
    with pytest.raises(ModelUnavailableError, match=r"claude\.models"):
        review(connect(models={"manager": "claude-sonet"}), manager_brief())


def test_a_server_that_is_off_is_named(connect):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        session = connect(base_url=f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(ModelUnavailableError, match=r"4 attempts: no connection to 127\.0\.0\.1"):
            review(session, manager_brief())


def test_pauses_double_and_a_long_retry_after_is_capped(server, connect, monkeypatch):
    pauses = []
    monkeypatch.setattr(gateway, "sleep", pauses.append)
    an_hour = Status(429, "rate_limit_error", headers={"retry-after": 3600})
    server.script("manager", OVERLOADED, OVERLOADED, an_hour)
    review(connect(retry_seconds=4), manager_brief())
    assert pauses == [4, 8, 60]


def test_vertex_is_a_setting(server, connect, monkeypatch):
    signed_in = partial(anthropic.AnthropicVertex, access_token=KEY, project_id="acme")
    monkeypatch.setattr(anthropic, "AnthropicVertex", signed_in)
    assert review(connect(provider="vertex", region="europe-west1"), manager_brief()) == []
    assert "/locations/europe-west1/publishers/anthropic/models/claude-sonnet-5-6" in server.requests[0].path


def test_bedrock_is_a_setting(server, connect, monkeypatch):
    monkeypatch.setattr(anthropic, "AnthropicBedrock", partial(anthropic.AnthropicBedrock, api_key=KEY))
    server.script("manager", Status(403, "permission_error"))
    with pytest.raises(ModelUnavailableError, match="may not use the model"):
        review(connect(provider="bedrock", region="eu-west-1"), manager_brief())
    assert server.requests[0].path == "/model/claude-sonnet-5-6/invoke-with-response-stream"
