"""Two clones do seeded random work. Nothing is ever lost, and nothing is promoted that was not approved.

`make teamwork` runs many more seeds.
"""

import json
import os
import random
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count

import pytest

from tests.support.crashing import files_in
from tests.support.running import legacy_dag
from tests.support.teamwork import Clone, shared_airflows

SEEDS = range(int(os.environ.get("TEAMWORK_SEEDS", "4")))
STEPS = 60
FILES = {
    "dags/orders.py": legacy_dag("orders", "from naming import START\n"),
    "dags/stock.py": legacy_dag("stock", "from naming import START\n"),
    "dags/naming.py": "from airflow.utils.dates import days_ago\n\nSTART = days_ago(1)\n",
}
WEIGHTS = {
    "migrate": 5,
    "approve": 5,
    "promote": 4,
    "edit_candidate": 3,
    "edit_project": 2,
    "roll_back": 2,
    "reject": 1,
    "pull": 3,
    "switch": 2,
    "look": 2,
}


@dataclass
class Expected:
    """What one branch of one clone must hold."""

    legacy: set = field(default_factory=set)
    edits: set = field(default_factory=set)
    """Each as the file, the legacy text that it was made for, and the comment that it added."""
    decisions: set = field(default_factory=set)
    approved: set = field(default_factory=set)

    def take(self, other):
        for name, facts in vars(other).items():
            getattr(self, name).update(facts)


def is_legacy(text):
    return "schedule_interval" in text or "airflow.utils.dates" in text


class Team:
    def __init__(self, root, seed):
        self.random, self.numbers = random.Random(seed), count()
        first = Clone.first(root / "first", FILES, batch_size=1)
        self.clones = [first, first.cloned_to(root / "second")]
        self.expected = defaultdict(Expected)
        self.comments = defaultdict(set)
        """By clone, every edit of a candidate, whether or not a command has seen it."""
        self.legacy_versions = {name: [text] for name, text in FILES.items()}
        for clone in self.clones:
            clone.git("branch", "side")

    def step(self):
        clone, path = self.random.choice(self.clones), self.random.choice(list(FILES))
        (action,) = self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
        print(clone.root.name, clone.git("branch", "--show-current"), action, path)
        getattr(self, action)(clone, path)
        self.check_nothing_is_lost(clone)

    def of(self, clone):
        return self.expected[clone.root.name, clone.git("branch", "--show-current")]

    def migrate(self, clone, _):
        clone.migrate()
        assert clone.status in (0, 1)
        for name in FILES:
            legacy, candidate = (clone.baseline / name).read_text(), (clone.migrated / name).read_text()
            assert is_legacy(legacy)
            self.of(clone).legacy.add((name, legacy))
            due = {comment for *made_in, comment in self.of(clone).edits if made_in == [name, legacy]}
            assert due <= set(candidate.splitlines()), "an edit did not return with its version"

    def approve(self, clone, _):
        self.migrate(clone, None)
        for path in self.random.sample(list(FILES), 2):
            if self.decide(clone, "approve", path):
                self.of(clone).approved.add((path, (clone.migrated / path).read_text()))

    def reject(self, clone, path):
        self.decide(clone, "reject", path)

    def decide(self, clone, choice, path):
        reason = f"reason {next(self.numbers)}"
        clone.run(choice, path, "--reason", reason)
        if clone.status == 0:
            self.of(clone).decisions.add(reason)
        return clone.status == 0

    def promote(self, clone, path):
        before, states = files_in(clone.project), clone.states()
        clone.run("promote", "--jobs", 1, *self.random.choice([[], [], [path]]))
        assert clone.status in (0, 1)
        for name, (content, _) in files_in(clone.project).items():
            if content != before[name][0]:
                assert states[name] in ("approved", "promoted")
                assert (name, content.decode()) in self.of(clone).approved

    def edit_candidate(self, clone, path):
        is_seen_at_once = self.random.random() < 0.5
        if is_seen_at_once:
            self.migrate(clone, path)
        if not (clone.migrated / path).exists():
            return
        comment = self.add_comment(clone.migrated / path)
        self.comments[clone.root.name].add(comment)
        if is_seen_at_once:
            self.of(clone).edits.add((path, (clone.baseline / path).read_text(), comment))
            self.migrate(clone, path)

    def edit_project(self, clone, path):
        self.add_comment(clone.project / path)
        if is_legacy(text := (clone.project / path).read_text()):
            self.legacy_versions[path].append(text)

    def roll_back(self, clone, path):
        (clone.project / path).write_text(self.random.choice(self.legacy_versions[path]))

    def pull(self, clone, _):
        (other,) = (each for each in self.clones if each is not clone)
        clone.pull(other, check=False)
        for conflict in clone.git("diff", "--name-only", "--diff-filter=U").split():
            assert conflict.startswith("project/"), "only the team's own code may conflict"
            clone.git("checkout", "--ours", conflict)
        clone.commit()
        self.of(clone).take(self.of(other))

    def switch(self, clone, _):
        clone.commit()
        clone.git("switch", "side" if clone.git("branch", "--show-current") == "main" else "main")

    def look(self, clone, _):
        before = [files_in(clone.workspace / folder) for folder in ("state", "sandbox")]
        clone.run(self.random.choice(["status", "plan", "report"]), expect=0)
        assert [files_in(clone.workspace / folder) for folder in ("state", "sandbox")] == before

    def add_comment(self, file):
        comment, lines = f"# note {next(self.numbers):03}", file.read_text().splitlines()
        lines.insert(self.random.randint(0, len(lines)), comment)
        file.write_text("\n".join([*lines, ""]))
        return comment

    def check_nothing_is_lost(self, clone):
        state, expected = clone.workspace / "state", self.of(clone)
        work = [json.loads(file.read_text()) for file in state.glob("work/**/*.json")]
        assert expected.legacy <= {pair for record in work for pair in record["legacy"].items()}
        events = [json.loads(file.read_text()) for file in state.glob("events/**/decision-*.json")]
        assert expected.decisions == {event["decision"]["reason"] for event in events}
        # An edit that a command saw on the other branch is in that branch's records.
        kept = clone.git(
            "grep", "-hoE", "# note [0-9]+", "main", "side", "--", "workspace/state", check=False
        )
        kept += "".join(content.decode() for content, _ in files_in(clone.workspace).values())
        lost = {comment for comment in self.comments[clone.root.name] if comment not in kept}
        assert not lost


@pytest.fixture(scope="module", autouse=True)
def _airflows(tmp_path_factory):
    with shared_airflows(tmp_path_factory.mktemp("airflows")):
        yield


@pytest.mark.parametrize("seed", SEEDS)
def test_two_clones_in_any_order(tmp_path, seed):
    team = Team(tmp_path, seed)
    for _ in range(STEPS):
        team.step()
    assert any(each.approved for each in team.expected.values())
