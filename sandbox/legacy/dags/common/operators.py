"""The team's own operators."""

from airflow.models import BaseOperator
from airflow.utils.decorators import apply_defaults


class WarehouseOperator(BaseOperator):
    """Runs SQL in the warehouse. In this sample it returns the statement instead."""

    template_fields = ("sql",)
    template_ext = (".sql",)

    @apply_defaults
    def __init__(self, sql, role="loader", **kwargs):
        super().__init__(**kwargs)
        self.sql = sql
        self.role = role

    def execute(self, context):
        self.log.info("As %s: %s", self.role, self.sql)
        return self.sql
