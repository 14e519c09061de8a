#!/usr/bin/env bash
# Makes one of the built-in networks from nothing: train.sh RULES FOLDER
# It goes on from whatever FOLDER holds, and leaves the result in FOLDER/RULES.net.
set -euo pipefail
rules=$1 folder=$2 kingme=${KINGME:-kingme}

# Each generation: its games, the nodes for each move, how many generations it learns from, and the epochs.
case $rules in
  english) plan=(10000,300,1,8 15000,300,2,8 20000,400,2,8 30000,500,2,8 40000,600,3,6 50000,800,3,6 60000,800,4,6) ;;
  pool) plan=(10000,300,1,8 15000,300,2,8 20000,400,2,8 30000,500,2,8 40000,600,3,6 50000,800,3,8) ;;
  pool-forward) plan=(10000,300,1,8 15000,300,2,8 20000,400,2,8 30000,500,3,10) ;;
  *) echo "choose english, pool or pool-forward" >&2; exit 2 ;;
esac

evaluation=hand-made from=() samples=()
for generation in "${!plan[@]}"; do
  IFS=, read -r games nodes window epochs <<<"${plan[generation]}"
  samples=("$folder/$rules-$generation" "${samples[@]}") network=$folder/$rules-$generation.net
  if [ ! -e "$network" ]; then
    echo "$rules, generation $generation"
    "$kingme" lab selfplay "${samples[0]}" --rules "$rules" --evaluation "$evaluation" \
      --games "$games" --nodes "$nodes" --seed "$generation"
    "$kingme" lab train "${samples[@]:0:window}" ${from[@]+"${from[@]}"} --epochs "$epochs" --seed "$generation" --out "$network"
  fi
  evaluation=$network from=(--from "$network")
done
cp "$network" "$folder/$rules.net"
