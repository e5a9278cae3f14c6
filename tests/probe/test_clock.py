from datetime import date, timedelta

from harness.probe.world.clock import Clock


def test_runs_cross_a_weekend_and_a_month_end_whatever_the_day():
    clock = Clock()
    for day in (date(2026, 1, 1) + timedelta(days=days) for days in range(0, 3000, 3)):
        clock.start_on(day)
        friday, _, sunday = (clock.runs_from + timedelta(days=days) for days in (1, 2, 3))
        assert clock.today.date() == day
        assert timedelta(0) <= clock.runs_from - clock.today < timedelta(days=430)
        assert (friday.isoweekday(), sunday.isoweekday(), sunday.day) == (5, 7, 1)


def test_a_workspace_with_no_date_keeps_its_runs():
    clock = Clock()
    clock.start_on(date(2026, 2, 26))
    assert clock.runs_from.isoformat() == "2026-02-26T10:30:00+00:00"
