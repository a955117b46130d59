#!/usr/bin/env bash
# Runs a sweep as a Slurm job array, and merges it once every shard has succeeded.
#
#   submit.sh SHARDS OUT.csv --seed SEED [--threads N] [other flags of `oddsbox invasion sweep`]
#
# Prints the id of the merge job. The same command again resumes any unfinished shard.
# --threads asks for that many CPUs a shard. A shard runs a thread on each CPU that it is given.
# ODDSBOX names the program, and sbatch takes its own settings, such as SBATCH_PARTITION.
set -euo pipefail

if [[ $# -lt 3 || ! $1 =~ ^[1-9][0-9]*$ || " ${*:3}" != *" --seed"* ]]; then
    echo "usage: $0 SHARDS OUT.csv --seed SEED [--threads N] [sweep flags]" >&2
    exit 2
fi
shards=$1 out=$2
shift 2
request=() flags=()
while (($#)); do
    case $1 in
    --threads=*) request=("--cpus-per-task=${1#*=}") ;;
    --threads) request=("--cpus-per-task=${2:?--threads needs a number}") && shift ;;
    *) flags+=("$1") ;;
    esac
    shift
done
here=$(dirname "$0")
oddsbox=$(command -v "${ODDSBOX:-oddsbox}") || { echo "oddsbox is not on PATH; set ODDSBOX" >&2; exit 1; }
folder=$out.shards
mkdir -p "$folder"

array=$(sbatch --parsable --array="1-$shards" "${request[@]}" --output="$folder/%a.log" \
    "$here/shard.sbatch" "$oddsbox" "$folder" "$shards" "${flags[@]}")
sbatch --parsable --dependency="afterok:${array%%;*}" --kill-on-invalid-dep=yes \
    --output="$folder/merge.log" "$here/merge.sbatch" "$oddsbox" "$folder" "$shards" "$out"
