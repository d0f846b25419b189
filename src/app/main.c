#include <stdio.h>

int main(void)
{
    puts("dungeon " DUNGEON_VERSION);
    return 0;
}
