# shellcheck shell=bash
# Tries each command of the grindkit on PATH, for the checks of the package and of the bundle. The
# current folder has examples/weather.c built as weather, and its profiles caches and calls.

use_commands() {
    expect '500 .* mean_of ' grindkit annotate calls
    expect ' ret' grindkit annotate --assembly --function=mean_of calls
    expect sum_by_station grindkit annotate caches
    expect '>mean_of<' grindkit flame calls
    expect '^summary:' grindkit merge caches caches
    quietly grindkit merge -o twice caches caches
    expect sum_by_station grindkit diff caches twice
    expect mean_of grindkit report calls caches
    expect 'owner of the peak' grindkit heap ./weather
    expect '[Ii]nstructions' grindkit stat ./weather
    expect 'callcount self-test' grindkit doctor ./weather
    expect 'leaked bytes +4,000' grindkit gate record ./weather
    expect 'leaked bytes +4,000' grindkit gate check ./weather

    # The program says when it is running, and ends once this shell closes its input.
    coproc watched { exec grindkit callcount -q sh -c 'echo; read -r line'; }
    read -r -u "${watched[0]}"
    # shellcheck disable=SC2154 # coproc sets it.
    expect 'Ir: [0-9,]+ so far' grindkit top --once "$watched_PID"
    echo >&"${watched[1]}"
    wait

    # Many containers forbid perf_event_open.
    if [[ $(grindkit doctor) == *"you may count"* ]]; then
        timeout 20 sh -c 'echo $$ >busy; while [ -e busy ]; do :; done' &
        until [ -s busy ]; do sleep 0.1; done
        expect '[0-9]%.*(libc|sh)' grindkit top -p "$(<busy)" --once --duration=0.3
        expect 'task-clock +[0-9]' grindkit stat -p "$(<busy)" --duration=0.1
        rm busy
        wait
    fi
}
