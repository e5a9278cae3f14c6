"""In any layout, fixers give valid code, are idempotent, and leave other code as it is."""

import ast

from hypothesis import given, settings
from hypothesis import strategies as st

from harness.manager.audits import document
from harness.records.briefs import ManagerBrief
from harness.records.units import Unit, UnitKind
from tests.support.fixers import DAG, migrate, spec_for

IMPORTS = [
    "from airflow import DAG",
    "from airflow.models import Variable, Param",
    "from airflow.operators.dummy_operator import DummyOperator",
    "from airflow.operators import python_operator as py",
    "from airflow.providers.postgres.operators.postgres import (\n    PostgresOperator,  # SQL\n)",
    "from airflow.utils.dates import days_ago",
    "from airflow.contrib.operators.kubernetes_pod_operator import \\\n    KubernetesPodOperator",
    "import os; import airflow.utils.dates",
]
CALLS = {
    "DAG": ["schedule_interval='@daily'", "default_view='tree'", "concurrency = 2", "start_date=days_ago(2)",
            "default_args={'provide_context': True, 'postgres_conn_id': \"w\",}", "tags=['a',\n 'b']"],
    "DummyOperator": ["task_concurrency=1", "trigger_rule='dummy'", "sla=None",
                      "owner=Variable.get('o', default_var=1)"],
    "py.PythonOperator": ["provide_context=True", "python_callable=lambda **c: c['execution_date']",
                          "retries=(1)"],
    "PostgresOperator": ["postgres_conn_id='w'", "sql='select {{ next_ds }}'", "autocommit=True"],
    "KubernetesPodOperator": ["resources={'limit_cpu': 1}", "is_delete_operator_pod=not KEEP", "image='i'"],
}  # fmt: skip
UNRELATED = [
    "row = {'execution_date':1 , \"concurrency\" : 2}   # default_view='graph'",
    "def report(sla, provide_context = None):\n\treturn f'{sla!r:>{3}}' , provide_context",
    "class Dataset( object ) :\n  '''from airflow.operators import DummyOperator'''\n\n  days_ago = 'é'",
    "total = (1 +\n         2) ; more = 0x_ff \\\n    + 1",
    "match os.sep:\n    case '/' | [*_]: pass",
]
SEPARATORS = [", ", ",", " , ", ",\n    ", ",  # note\n    ", ",\n\n    # about the next\n    ", "\n    , "]
OPENINGS = ["", " ", "\n    ", "  # first\n    "]
CLOSINGS = ["", ",", " ", ",\n", "\n", "  # last\n", ",  # last\n    # more\n"]


@st.composite
def calls(draw):
    callee = draw(st.sampled_from(sorted(CALLS)))
    identity = "dag_id='d'" if callee == "DAG" else "task_id='t'"
    first, *rest = draw(
        st.permutations([identity, *draw(st.lists(st.sampled_from(CALLS[callee]), unique=True))])
    )
    others = "".join(draw(st.sampled_from(SEPARATORS)) + each for each in rest)
    call = f"{callee}({draw(st.sampled_from(OPENINGS))}{first}{others}{draw(st.sampled_from(CLOSINGS))})"
    return draw(st.sampled_from(["{}", "made = {}", "def make():\n  return {}", "if os.sep: {}"])).replace(
        "{}", call
    )


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    imports=st.permutations(IMPORTS),
    statements=st.lists(calls() | st.sampled_from(UNRELATED), min_size=2, max_size=5),
    ending=st.sampled_from(["", "\n", "\n\n# The end"]),
    legacy=st.sampled_from(["1.10.15", "2.2.5", "2.10.5"]),
)
def test_fixers_are_valid_idempotent_local_and_described(imports, statements, ending, legacy):
    before = "\n".join([*imports, "", *statements]) + ending
    candidate = migrate(before, legacy=legacy)  # Asserts that a second migration changes nothing.
    after = candidate.files[DAG]

    compile(ast.parse(after), DAG, "exec")
    assert all(after.count(each) == before.count(each) for each in UNRELATED)
    assert after.count("# about the next") == before.count("# about the next")
    unit = Unit(path=DAG, kind=UnitKind.DAG, files=(DAG,))
    brief = ManagerBrief(spec=spec_for(legacy), unit=unit, legacy={DAG: before}, candidate=candidate)
    assert document.audit(brief) == []
