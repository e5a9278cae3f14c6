#!/usr/bin/env bash
set -euo pipefail

# Monday's run also covers the weekend.
echo "settlements from {{ ds_nodash }} until {{ next_ds_nodash }}"
