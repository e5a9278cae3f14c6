"""Settings that analysts change without touching Python."""

from pathlib import Path

import yaml

CONFIG_DIR = Path(__file__).resolve().parent.parent / "config"


def load_config(name):
    return yaml.safe_load((CONFIG_DIR / f"{name}.yaml").read_text())
