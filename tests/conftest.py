SLOWEST = ("test_ground_truth.py", "test_shipped_tickets.py", "test_cases.py", "test_example_dags.py")


def pytest_collection_modifyitems(items):
    """They start first, so that the suite does not end with one core idle."""
    items.sort(key=lambda item: item.path.name not in SLOWEST)
