#!/usr/bin/env bash
#SBATCH --job-name=oddsbox-shard
#SBATCH --requeue
# One shard of a sweep. A requeued job goes on from the rows that it had written.
set -euo pipefail
oddsbox=$1 folder=$2 shards=$3
shift 3

# Slurm sets the first only if CPUs were asked for. A partition may give more, or whole nodes.
threads=${SLURM_CPUS_PER_TASK:-$SLURM_CPUS_ON_NODE}
echo "Threads: $threads"
exec "$oddsbox" invasion sweep "$@" --threads "$threads" \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$folder/$SLURM_ARRAY_TASK_ID.csv"
