#compdef dungeon git-dungeon
#description play the repository as a roguelike

local context state state_descr line help spec MATCH MBEGIN MEND
local -A opt_args
local -a match mbegin mend verbs specs kept names typed branches

verbs=(
    'scan:list what the game finds in the repository'
    'map:print one floor as text'
    'pet:visit the pet'
    'replay:watch or verify a recorded run'
    'scores:list high scores and trophies'
    'bot:let the computer play many games'
    'check:find mistakes in a mod or in config.yaml'
)

specs=(
    '--seed=[choose the dungeon]:seed:(random daily)'
    '--rules=[choose the ruleset]:ruleset:(quest arcade classic)'
    '--nummon=[start each floor with this many monsters]:count: '
    '--pc=[start at this cell]:X,Y: '
    '--save=-[write the game to a file]::file:_files'
    '--load=-[resume a save or open an RLG327 dungeon]::file:_files'
    '--record=[write the replay to a file]:file:_files'
    '--solo[keep playing after the last monster dies]'
    '--merge[walk the conflicts of a merge in progress]'
    '--diff=-[walk the hunks of this branch, or of A..B or A...B]::range:->branch'
    '*--path=[make the floors of this file or folder]:file or folder:_files'
    '*--exclude=[leave these files out]:glob:_files'
    '(--no-repo)-C[read another repository]:folder:_files -/'
    '(-C)--no-repo[read no repository]'
    '--private[hide code, paths and names]'
    '*--mod=[add content from YAML]:file or folder:_files'
    '--keys=[play these keys and print the screen]:keys or @file: '
    '--json[print JSON]'
    '--text[play in lines of text]'
    '--quality=[turn effects off or on]:quality:(low high)'
    '--profile[time each system]'
    '--role=[start as this role]:role:(hacker firefighter architect manager)'
    '--difficulty=[add rules]:level:(0 1 2 3 4)'
    '--wizard[see the map and conjure anything]'
    '(- *)--help[print a summary of usage]'
    '(- *)--version[print the version]'
)

names=(${verbs%%:*})
typed=(${words[2,CURRENT-1]})
typed=(${typed:*names})
case $typed[1] in
scan) specs+=('--markers[list every marker]') ;;
map) specs+=(
    '--floor=[choose the floor]:floor: '
    '--distances=[show a distance map]:kind:(walk tunnel)') ;;
pet) specs+=(
    '--watch[stay open and keep up to date]'
    '--prompt[print one line for a shell prompt]'
    '--card=[write an SVG card]:file:_files'
    '--name=[rename the pet]:name: '
    '--baseline[forgive the markers that are there today]'
    '--edit[open the marker most worth clearing]'
    '--offline[use no network]') ;;
replay) specs+=('--verify[check the run without showing it]' '2:replay:_files') ;;
scores) specs+=('--from=[verify and rank the replays in a folder]:folder:_files -/') ;;
bot) specs+=(
    '--games=[play this many games]:count: '
    '--style=[choose how the bot plays]:style:(tactical reckless blind)') ;;
check) specs+=('2::mod:_files') ;;
esac

# Keep the options that the command's own help lists.
help=$(dungeon $typed[1] --help 2>/dev/null)
help=${help%%$'\n'For *}
for spec in $specs; do
    [[ $spec =~ '^(\(.*\)|\*)?(-[-a-zA-Z]+)' && $help != *"  $match[2]"[\ \[]* ]] || kept+=($spec)
done

_arguments $kept '1::command:->command' && return
case $state in
command) _describe command verbs ;;
branch)
    branches=(${(f)"$(git for-each-ref --format='%(refname:short)' refs/heads refs/remotes 2>/dev/null)"})
    compset -P '*..(|.)' # the second end of a range
    compadd -a branches
    ;;
*) return 1 ;;
esac
