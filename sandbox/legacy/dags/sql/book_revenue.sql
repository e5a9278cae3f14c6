-- One row for each city and day. A rerun replaces the day.
DELETE FROM finance.revenue WHERE ride_date = '{{ ds }}';

INSERT INTO finance.revenue (ride_date, city, amount, previous_date)
SELECT '{{ ds }}', city, SUM(fare), '{{ yesterday_ds }}'
FROM rides.completed
WHERE ended_at >= '{{ ds }}' AND ended_at < '{{ tomorrow_ds }}'
GROUP BY city;
