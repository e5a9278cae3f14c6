version: 1
rules:
  - id: setting-in-python
    title: A DAG setting is written in Python
    reason: Settings belong in the DAG's YAML file, where they can be changed without touching code.
    risky: true
    proved_by: [definition, schedule]
    files: ["*.py"]
    forbid: '(?:^|[(,])[ \t]*(?:schedule|schedule_interval|catchup|max_active_runs|tags)=(?:\[?["'']|\d|True|False|None)'
    proposal: Move it to the YAML file that has the name of the DAG file.
