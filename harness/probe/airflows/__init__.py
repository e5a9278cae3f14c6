"""One adapter for each generation of Airflow. All use of its internals is here."""
