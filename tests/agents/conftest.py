from tests.support.agents import connect, server

__all__ = ["connect", "server"]
