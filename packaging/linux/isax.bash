# shellcheck shell=bash
# Completes isax's commands, options and targets, by asking isax for them.

_isax() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands command='' word choices='' listed=''
    commands=$("$1" --help | sed -n '/^Subcommands:/,$s/^  \([a-z][a-z]*\) .*/\1/p')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -z $command ]] && grep -qxF -- "$word" <<<"$commands"; then command=$word; fi
    done

    # After a comma only the last item of the list is completed.
    [[ $current != *,* ]] || listed=${current%,*},
    case $previous:$current in
        -t:* | --target:* | --from:* | --to:*) choices=$("$1" targets | cut -d ' ' -f 1) ;;
        --mode:*) choices=$("$1" targets --json | grep -o '"modes":[^]]*' | cut -d : -f 2 | tr -c 'a-z0-9' ' ') ;;
        --format:*) choices='csv json md html sqlite' ;;
        --byte-order:*) choices='words memory' ;;
        -f:* | --file:* | -o:* | --output:* | --definitions:*) ;;
        *:-*) choices=$({ "$1" --help && "$1" ${command:+"$command"} --help; } | grep -oE -- '--[a-z][a-z-]*') ;;
        *) [[ -n $command ]] || choices=$commands ;;
    esac
    mapfile -t COMPREPLY < <(compgen -P "$listed" -W "$choices" -- "${current##*,}")
}

complete -o default -F _isax isax
