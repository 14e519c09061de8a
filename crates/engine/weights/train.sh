#!/usr/bin/env bash
# Makes one of the built-in networks from nothing: train.sh RULES FOLDER
# It goes on from whatever FOLDER holds, and leaves the result in FOLDER/RULES.net.
set -euo pipefail
rules=$1 folder=$2 kingme=${KINGME:-kingme}
number=0 evaluation=heuristic from=() samples=()

# generation WINDOW SELFPLAY-OPTIONS TRAIN-OPTIONS [MORE SELFPLAY OPTIONS]
# Plays with the last network, then learns from so many of the newest generations. Its number is its seed.
generation() {
  local network=$folder/$rules-$number.net play train
  read -ra play <<<"$2"
  read -ra train <<<"$3"
  samples=("$folder/$rules-$number" ${samples[@]+"${samples[@]}"})
  if [ ! -e "$network" ]; then
    echo "$rules, generation $number"
    "$kingme" lab selfplay "${samples[0]}" --rules "$rules" --evaluation "$evaluation" --seed "$number" "${play[@]}" "${@:4}"
    "$kingme" lab train "${samples[@]:0:$1}" ${from[@]+"${from[@]}"} --out "$network" --seed "$number" "${train[@]}"
  fi
  number=$((number + 1)) evaluation=$network from=(--from "$network")
}

generation 1 "--games 10000 --nodes 300" "--epochs 8"
generation 2 "--games 15000 --nodes 300" "--epochs 8"
generation 2 "--games 20000 --nodes 400" "--epochs 8"
if [ "$rules" = pool-forward ]; then
  generation 3 "--games 30000 --nodes 500" "--epochs 10"
else
  generation 2 "--games 30000 --nodes 500" "--epochs 8"
  generation 3 "--games 40000 --nodes 600" "--epochs 6"
fi
if [ "$rules" = pool ]; then
  generation 3 "--games 50000 --nodes 800" "--epochs 8"
  generation 1 "--games 120000 --nodes 1000" "--epochs 4 --rate 0.0015"
  "$kingme" tablebase build --rules pool --pieces 5 --data-dir "$folder"
  generation 2 "--games 185000 --nodes 1200" "--epochs 7 --rate 0.002" --tables "$folder"
elif [ "$rules" = english ]; then
  generation 3 "--games 50000 --nodes 800" "--epochs 6"
  generation 4 "--games 60000 --nodes 800" "--epochs 6"
  generation 5 "--games 40000 --nodes 1000 --fewest-pieces 10" "--epochs 5 --split"
  generation 5 "--games 130000 --nodes 1000 --fewest-pieces 10" "--epochs 5 --split"
  generation 5 "--games 200000 --nodes 1500 --fewest-pieces 9" "--epochs 6 --split --rate 0.002"
  # Some whole games, lest the next generation forget the endings.
  samples=("$folder/english-endings") number=11
  "$kingme" tablebase build --rules english --pieces 5 --data-dir "$folder"
  "$kingme" lab selfplay "${samples[0]}" --rules english --evaluation "$evaluation" --seed 10 \
    --games 26800 --nodes 1500 --tables "$folder"
  generation 2 "--games 206400 --nodes 1200 --fewest-pieces 9" "--epochs 3 --rate 0.001 --blend"
fi
cp "$evaluation" "$folder/$rules.net"
