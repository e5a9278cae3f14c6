"""
Says which connection the mail about a failed task now needs.

https://airflow.apache.org/docs/apache-airflow/stable/howto/email-config.html
"""

from harness.rules.cst.constructions import constructions, default_args_in
from harness.rules.cst.tree import dotted
from harness.rules.cst.values import is_none
from harness.rules.registry import python_fixer
from harness.rules.source import Source

SWITCHES = ("email_on_failure", "email_on_retry")


@python_fixer(trigger="email")
def point_out_connection(source: Source) -> None:
    of_tasks = (made.arguments for made in constructions(source) if made.is_task)
    for arguments in (*of_tasks, *default_args_in(source)):
        address = arguments.get("email")
        switches = [arguments.get(name) for name in SWITCHES]
        is_off = all(switch and dotted(switch.value) == "False" for switch in switches)
        if address and not is_none(address.value) and not is_off:
            source.notice(
                "Mail about a failure or a retry now goes through the connection `smtp_default`, and is lost "
                "without it. Create it, of type `smtp`, from `[smtp]` in airflow.cfg: `smtp_host`, "
                "`smtp_port`, `smtp_user` and `smtp_password` are its host, port, login and password, and "
                "`smtp_mail_from` is its extra `from_email`."
            )
            return
