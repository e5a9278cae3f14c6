"""Airflow's metadata database. It is in memory, so that each fork has a private copy at no cost."""

from __future__ import annotations

import importlib
from typing import Any

from airflow import models, settings
from sqlalchemy import Column, Integer, Table, create_engine
from sqlalchemy.pool import StaticPool


def create() -> None:
    settings.engine = create_engine(
        "sqlite://", poolclass=StaticPool, connect_args={"check_same_thread": False}
    )
    settings.Session.remove()
    settings.Session.configure(bind=settings.engine)
    _create_tables()
    pool = {"include_deferred": False} if hasattr(models.Pool, "include_deferred") else {}
    store(models.Pool(pool="default_pool", slots=128, **pool))
    if hasattr(models.DagRun, "log_template_id"):
        from airflow.models.tasklog import LogTemplate

        store(LogTemplate(filename="{{ ti.task_id }}.log", elasticsearch_id=""))


def store(*rows: Any) -> None:
    session = settings.Session()
    session.add_all(rows)
    session.commit()


def _create_tables() -> None:
    getattr(models, "import_all_models", tuple)()
    importlib.import_module("airflow.jobs")
    metadata = models.base.Base.metadata
    # Notes refer to the web server's users, whose models take a second to import.
    users = None if "ab_user" in metadata.tables else Table("ab_user", metadata, Column("id", Integer))
    metadata.create_all(settings.engine)
    if users is not None:
        metadata.remove(users)
