from: 2
symptom: Two files define one DAG id, so the last one parsed wins.
person: [menu_sync]
