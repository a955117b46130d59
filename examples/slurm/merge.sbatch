#!/usr/bin/env bash
#SBATCH --job-name=oddsbox-merge
# Joins the shards. Its log has the sweep's means.
set -euo pipefail
oddsbox=$1 folder=$2 shards=$3 out=$4

files=()
for ((shard = 1; shard <= shards; shard++)); do
    files+=("$folder/$shard.csv")
done
exec "$oddsbox" invasion merge "${files[@]}" --out "$out"
