#!/usr/bin/env bash
#SBATCH --job-name=oddsbox-shard
#SBATCH --requeue
# One shard of a sweep. A requeued job goes on from the rows that it had written.
set -euo pipefail
oddsbox=$1 folder=$2 shards=$3
shift 3

exec "$oddsbox" invasion sweep "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$folder/$SLURM_ARRAY_TASK_ID.csv"
