# Reads `gcov -t`, and prints the line coverage of each folder of src/. Fails if one that is named
# in `floors` ("FOLDER=PERCENT ...") is under its floor. Lines that never ran go to the file `missed`.
BEGIN { FS = ":" }

$3 == "Source" && $2 == 0 { file = $4; next }

# A header's line is reported once for each object that includes it, and counts once.
file ~ /^src\// && $1 ~ /[0-9#=]/ && $2 + 0 > 0 {
    place = file ":" ($2 + 0)
    if (!(place in ran))
        places[++place_count] = place
    ran[place] += ($1 ~ /[1-9]/)
}

function tally(folder, place) {
    if (!(folder in lines) && folder != "src")
        folders[++folder_count] = folder
    lines[folder]++
    covered[folder] += (ran[place] > 0)
}

# The percentage is rounded down, so that 100.0 means every line.
function report(folder,    short) {
    short = covered[folder] * 100 < floor_of[folder] * lines[folder]
    printf "%-14s %7d %7d %7.1f%%%s\n", folder, lines[folder], lines[folder] - covered[folder],
        int(covered[folder] * 1000 / lines[folder]) / 10,
        short ? "  under " floor_of[folder] "%" : ""
    failed += short
}

END {
    if (!place_count) {
        print "gcov reported no line of src/; GCOV must match the compiler."
        exit 1
    }
    for (i = split(floors, word, /[ =]/); i > 0; i -= 2)
        floor_of[word[i - 1]] = word[i]
    printf "" >missed
    for (i = 1; i <= place_count; i++) {
        split(places[i], part, "/")
        tally("src/" part[2], places[i])
        tally("src", places[i])
        if (!ran[places[i]])
            print places[i] >missed
    }
    printf "%-14s %7s %7s %8s\n", "folder", "lines", "missed", "covered"
    for (i = 1; i <= folder_count; i++)
        report(folders[i])
    report("src")
    print "The lines that never ran are listed in " missed
    exit failed > 0
}
