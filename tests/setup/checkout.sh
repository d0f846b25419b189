# What the commands of checkout_run() may call. It is read in the project's root.
# shellcheck shell=sh

PROJECT=$PWD
REAL_PATH=$PATH
cd "$CHECKOUT" || exit 1
# No test may reach the machine's own package manager; on_machine has only fakes, and lifts this.
export NO_INSTALL=1

fill_checkout() {
    mkdir -p src/app include tests data docs &&
        cp -R "$PROJECT/Makefile" "$PROJECT/.make" . &&
        cp -R "$PROJECT/data/completions" "$PROJECT/data/mods" data &&
        cp "$PROJECT/docs/dungeon.1" docs &&
        printf '#include <stdio.h>\nint main(void) { return puts("int embedded;") < 0; }\n' \
            >.make/embed.c &&
        cat >src/app/main.c <<'C'
#include <stdio.h>
#ifndef GREETING
#define GREETING "played"
#endif
int main(int count, char **words)
{
    printf("%s", GREETING);
    for (int i = 1; i < count; i++)
        printf(" [%s]", words[i]);
    return puts("") < 0;
}
C
}

# script FILE BODY
script() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"
}

# machine USER_ID FAKE... makes a machine with make, the basic tools and the named fakes of sudo and
# package managers, which write their arguments to `calls`. Its other tools wait in `shelf`, and
# any install brings them all. A call fails if it matches the pattern in $FAIL.
machine() {
    mkdir -p machine/bin shelf && : >calls
    for tool in make sh env find cat cp mv rm mkdir; do
        ln -s "$(command -v "$tool")" machine/bin
    done
    for tool in cc ar pkg-config git curl zsh fish infocmp; do
        script "shelf/$tool" "PATH='$REAL_PATH' exec $tool \"\$@\""
    done
    script machine/bin/id "echo $1"
    shift
    for fake; do
        ln -s "$PROJECT/tests/setup/fake-manager" "machine/bin/$fake"
    done
}

# Puts these tools on the machine beforehand.
having() {
    for tool; do
        mv "shelf/$tool" machine/bin
    done
}

# describe FOLDER VERSION FLAGS tells pkg-config of an ncurses.
describe() {
    mkdir -p "$1" &&
        printf 'Name: n\nDescription: n\nVersion: %s\nLibs: %s\n' "$2" "$3" >"$1/ncursesw.pc"
}

on_machine() (
    unset NO_INSTALL
    PATH=$CHECKOUT/machine/bin
    "$@"
)
