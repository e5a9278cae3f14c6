keep_days:
  # Location data: the privacy policy promises 30 days.
  gps_traces: 30
  app_sessions: 90
  support_tickets: 730

  # For the demand forecast.
  station_snapshots: 365
  gps_traces: 365
