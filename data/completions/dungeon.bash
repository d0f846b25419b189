# Bash completion for dungeon and git dungeon.
# shellcheck shell=bash

# Offers what compgen makes of the arguments, one line to a choice.
_dungeon_offer() {
    local choice
    while IFS= read -r choice; do
        COMPREPLY+=("$choice")
    done < <(compgen "$@" -- "$word")
}

_dungeon_offer_paths() {
    compopt -o filenames 2>/dev/null
    _dungeon_offer "$1"
}

# Those that the command's own help lists.
_dungeon_offer_options() {
    _dungeon_offer -W "$(dungeon "$@" --help 2>/dev/null | sed -n '/^For /q; s/^  \(-[-a-zA-Z]*\).*/\1/p')"
}

_dungeon() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='scan map pet replay scores bot check' command='' typed
    COMPREPLY=()

    # Bash splits --rules=quest into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $typed "* ]] && command=$typed
    done

    # The values of --save, --load and --diff are optional, so an option may follow them.
    [[ $word == -* && $before =~ ^--(save|load|diff)$ ]] && before=
    case $before in
    --rules) _dungeon_offer -W 'quest arcade classic' ;;
    --seed) _dungeon_offer -W 'random daily' ;;
    --quality) _dungeon_offer -W 'low high' ;;
    --distances) _dungeon_offer -W 'walk tunnel' ;;
    --role) _dungeon_offer -W 'hacker firefighter architect manager' ;;
    --difficulty) _dungeon_offer -W '0 1 2 3 4' ;;
    --style) _dungeon_offer -W 'tactical reckless blind' ;;
    --save | --load | --mod | --path | --exclude | --record | --card) _dungeon_offer_paths -f ;;
    -C | --from) _dungeon_offer_paths -d ;;
    # Not through compgen -W, which would expand what a branch's name holds.
    --diff) _dungeon_offer_branches ;;
    --nummon | --pc | --keys | --floor | --name | --games) ;;
    *)
        if [[ $word == -* ]]; then
            _dungeon_offer_options ${command:+"$command"}
        elif [[ -z $command ]]; then
            _dungeon_offer -W "$commands"
        elif [[ $command == replay || $command == check ]]; then
            _dungeon_offer_paths -f
        fi
        ;;
    esac
}

_dungeon_offer_branches() {
    local name start=''
    [[ $word == *..* ]] && start=${word%..*}.. # the first end of a range
    while IFS= read -r name; do
        [[ $start$name == "$word"* ]] && COMPREPLY+=("$(printf %q "$start$name")")
    done < <(git for-each-ref --format='%(refname:short)' refs/heads refs/remotes 2>/dev/null)
}

# Git's own completion calls this for `git dungeon`.
_git_dungeon() {
    compopt +o nospace 2>/dev/null
    _dungeon
}

complete -F _dungeon dungeon git-dungeon
