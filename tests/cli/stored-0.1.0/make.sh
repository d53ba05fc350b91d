#!/bin/bash
# usage: make.sh BUILD
# Writes the files of this folder, in a copy of it. BUILD holds the build of commit 3f9bffd.
set -euo pipefail
PATH=$1:$PATH
gcc -g -w -pthread -Wl,-z,now sample.c -o sample

# profile TOOL NAME OPTION...: the region keeps the files small.
profile() {
    grindkit-valgrind -q --tool="$1" "--$1-out-file=$2.profile" --toggle-collect=work "${@:3}" \
        ./sample "${step:-none}"
}

profile cachesim cachesim
profile cachesim cachesim-instructions --cache-sim=no --branch-sim=no
profile cachesim cachesim-explained --explain=yes
profile cachesim cachesim-dumps --dump-after=descend
profile cachegrind cachegrind
profile callcount callcount
profile callcount callcount-caches --cache-sim=yes
profile callcount callcount-addresses --dump-instr=yes --compress-pos=yes --compress-strings=no
profile callcount callcount-folded --max-paths=8
profile callcount callcount-parts --combine-dumps=yes --dump-before=descend
step=thread profile callcount callcount-threads --separate-threads=yes
step=thread profile callgrind callgrind --separate-threads=yes --cache-sim=yes
for tool in cachesim callcount; do
    step="wait" profile $tool $tool-waiting --dump-interval=1 &
    sleep 2
    cp $tool-waiting.profile.checkpoint $tool-checkpoint.profile
    grindkit top --dump -o $tool-snapshot.profile "$(pgrep -P $!)"
    wait
    rm $tool-waiting.profile
done
grindkit merge -o cachesim-sum.profile cachesim-explained.profile cachesim-explained.profile
grindkit merge -o callcount-sum.profile callcount.profile callcount-threads.profile
grindkit flame --folded callcount.profile >stacks.folded

for profile in *.profile*; do
    echo "# $profile"
    grindkit annotate --format=csv --show=all "$profile"
done >annotated.csv

check() {
    grindkit memcheck-lite -q --leak-check=full --show-leak-kinds=all "$@" ./sample 2>/dev/null
}

check --memcheck-lite-out-file=result.json
check --memcheck-lite-out-file=result-brief.json --brief-result=yes
check --memcheck-lite-out-file=result-origins.json --track-origins=yes --xml=yes --xml-file=log.xml

gate=(--name=sample "--measure=memory,instructions,cache,calls" --track-origins=yes)
grindkit gate record --baseline=baseline.json "${gate[@]}" -- ./sample
grindkit gate collect --baseline=baseline.json --name=sample --into=. -- ./sample
mv ./*.gate.json collected.gate.json
rm sample
