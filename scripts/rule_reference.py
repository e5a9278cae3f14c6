"""Run as `python -m scripts.rule_reference`. Writes the rule reference at the end of docs/skills.md."""

from pathlib import Path

from harness.rules.skills import load_skill

MANUAL = Path(__file__).parents[1] / "docs/skills.md"
MARK = "<!-- The rest is written by `python -m scripts.rule_reference`. -->\n"


def updated(manual: str) -> str:
    lines, listed = [], set()
    for name in ("airflow-2-to-3", "airflow-1-to-3"):
        lines += ["", f"### {name}", "", "| Rule | About | Why | Proved by |", "|---|---|---|---|"]
        for rule in load_skill(name, Path()).rules:
            if rule.id not in listed:
                listed.add(rule.id)
                cells = (f"`{rule.id}`", rule.title, rule.reason, ", ".join(rule.proved_by))
                lines.append(
                    "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in cells) + " |"
                )
    return manual.partition(MARK)[0] + MARK + "\n".join(lines) + "\n"


if __name__ == "__main__":
    MANUAL.write_text(updated(MANUAL.read_text(encoding="utf-8")), encoding="utf-8")
