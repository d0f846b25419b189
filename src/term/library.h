/* ncurses, less the one function whose name the interface also has. */
#ifndef TERM_LIBRARY_H
#define TERM_LIBRARY_H

#define key_name curses_key_name
#include <curses.h>
#undef key_name

#endif
