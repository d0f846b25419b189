#include "repo/source/language.h"

#include <stddef.h>

#include "repo/source/ascii.h"

#define SLASHES "//", "/*", "*/"
#define HASH "#", NULL, NULL

enum { MAX_EXTENSION_SIZE = 8 };

/* A new extension changes the seed of every repo in which such a file becomes a floor. */
static const struct language LANGUAGES[] = {
    {"c h cpp cc cxx hpp hh hxx c++ h++ inl ipp tpp m mm cu cuh ino glsl hlsl metal d", SLASHES,
     BRACED_FUNCTIONS, "", "struct class union enum",
     "auto bool char const define delete double endif extern float goto ifdef ifndef include "
     "inline int long namespace new nullptr private public short signed sizeof static template "
     "this typedef typename unsigned using virtual void volatile"},
    {"js jsx mjs cjs ts tsx mts cts vue svelte astro", SLASHES,
     QUOTES_SINGLE | QUOTES_BACKTICK | REGEX_LITERALS | BRACED_FUNCTIONS | BARE_METHODS |
         BOUND_FUNCTIONS,
     "function", "class interface enum",
     "async await const delete export extends from import instanceof let new null of static super "
     "this typeof undefined var yield"},
    {"py pyi pyw pyx gd bzl mojo", HASH, QUOTES_SINGLE | QUOTES_TRIPLE, "def func", "class",
     "False None True and as assert async await del elif except from global import is lambda "
     "nonlocal not or pass raise with yield"},
    {"go", SLASHES, QUOTES_BACKTICK, "func", "type",
     "chan const defer go import interface map nil package range select struct var"},
    {"rs zig wgsl gleam odin", SLASHES, 0, "fn", "struct enum union trait impl",
     "as async await const defer dyn let loop match mod move mut pub ref self unsafe use var "
     "where"},
    {"java cs vala", SLASHES, QUOTES_TRIPLE | BRACED_FUNCTIONS, "",
     "class interface enum struct record",
     "abstract async await bool boolean extends final foreach implements import int namespace new "
     "null override package private protected public static this throws using var void"},
    {"dart groovy gradle sol hx", SLASHES, QUOTES_SINGLE | QUOTES_TRIPLE | BRACED_FUNCTIONS,
     "def function", "class interface enum contract",
     "async await const extends final import new null public static this var void"},
    {"swift kt kts scala sc sbt", SLASHES, QUOTES_TRIPLE, "func fun def",
     "class struct enum interface protocol extension object trait",
     "guard import is let match nil null override package private public self static this val var "
     "when"},
    {"php", SLASHES, QUOTES_SINGLE, "function", "class interface trait enum",
     "as echo elseif extends foreach namespace new null private protected public static use"},
    {"rb rake cr ex exs", HASH, QUOTES_SINGLE | QUOTES_TRIPLE, "def defp defmacro",
     "class module defmodule",
     "and begin elsif end ensure fn nil not or raise require rescue self then unless until when "
     "yield"},
    {"pl pm raku tcl", HASH, QUOTES_SINGLE, "sub proc", "",
     "elsif foreach last my next our set unless until use"},
    {"sh bash zsh ksh fish awk", HASH, QUOTES_SINGLE | BRACED_FUNCTIONS, "function", "",
     "done elif end esac export fi local then until"},
    {"r", HASH, QUOTES_SINGLE | BOUND_FUNCTIONS, "", "", "FALSE NA NULL TRUE function next repeat"},
    {"nim", "#", "#[", "]#", QUOTES_TRIPLE, "proc func method macro template iterator", "",
     "and const elif import let not of or type var when"},
    {"jl", "#", "#=", "=#", QUOTES_TRIPLE, "function macro", "struct",
     "begin const elseif end import let using"},
    {"ps1 psm1", "#", "<#", "#>", QUOTES_SINGLE, "function Function filter", "class enum",
     "begin elseif end foreach param process"},
    {"lua", "--", "--[[", "]]", QUOTES_SINGLE | BOUND_FUNCTIONS, "function", "",
     "and elseif end local nil not or repeat then until"},
    {"hs elm purs", "--", "{-", "-}", SIGNATURES, "", "data newtype class instance",
     "deriving import let module of then type where"},
    {"erl hrl", "%", NULL, NULL, SIGNATURES, "", "", "after end fun of receive when"},
    {"ml mli sml", NULL, "(*", "*)", 0, "let", "type module",
     "and begin end fun function match of open rec then with"},
    {"fs fsx", "//", "(*", "*)", QUOTES_TRIPLE, "let member", "type module",
     "and fun function match mutable of open rec then with"},
    {"clj cljs cljc lisp el scm rkt", ";", NULL, NULL, 0,
     "defn defun defmacro defmethod defgeneric define", "defclass defrecord defstruct",
     "cond def fn lambda let loop nil setq unless when"},
    {"f for f77 f90 f95 f03 f08", "!", NULL, NULL, QUOTES_SINGLE,
     "subroutine function program SUBROUTINE FUNCTION PROGRAM", "module MODULE",
     "call end implicit integer real then use"},
    {"vim", NULL, NULL, NULL, QUOTES_SINGLE, "function func fun def", "",
     "call elseif endfor endfunction endif endwhile let set"},
    {"coffee", "#", "###\n", "###", QUOTES_SINGLE | QUOTES_TRIPLE, "", "class",
     "and extends is isnt new not null of or then unless when"},
    {"sql psql pgsql plsql", "--", "/*", "*/", QUOTES_SINGLE,
     "FUNCTION PROCEDURE TRIGGER function procedure trigger", "TABLE VIEW table view",
     "AND AS BEGIN BY CREATE END FROM INSERT INTO JOIN NOT NULL ON OR SELECT SET UPDATE WHERE and "
     "as begin by create end from insert into join not null on or select set update where"},
    {"tf hcl", "#", "/*", "*/", 0, "", "",
     "data dynamic locals module null output provider resource terraform variable"},
    {"nix", "#", "/*", "*/", 0, "", "", "assert import inherit let null rec then with"},
    {"proto thrift", SLASHES, 0, "rpc", "message service enum struct",
     "import oneof option optional package repeated required returns stream syntax"},
    {"graphql gql", HASH, QUOTES_TRIPLE, "query mutation fragment", "type input interface enum",
     "extend implements on scalar schema union"},
    {"s", SLASHES, 0, "", "", "call define endm global globl include jmp macro ret section"},
    {"asm nasm", ";", NULL, NULL, QUOTES_SINGLE, "", "", "call extern global jmp ret section"},
    {"pas dpr lpr", "//", "{", "}", QUOTES_SINGLE,
     "procedure function constructor destructor Procedure Function", "",
     "and begin const end implementation interface nil not of or then type unit uses var"},
    {"vb vbs bas", "'", NULL, NULL, 0, "Sub Function Property", "Class Module Structure Enum",
     "As Dim Each Else End For If Imports New Next Nothing Private Public Return Then"},
    {"v sv svh vh", SLASHES, 0, "function task fn", "module interface class struct",
     "always assign begin end endcase endmodule input logic output parameter posedge reg wire"},
    {"vhd vhdl ada adb ads", "--", NULL, NULL, 0, "procedure function", "entity architecture",
     "and begin elsif end is loop not of or out port process signal then type use when with"},
    {"cob cbl", "*>", NULL, NULL, QUOTES_SINGLE, "", "",
     "CALL DISPLAY DIVISION ELSE IF MOVE PERFORM PIC SECTION TO"},
    {"cmake mk", HASH, 0, "", "", "elseif endforeach endfunction endif foreach ifeq include set"},
    {"bat cmd", "::", NULL, NULL, 0, "", "", "call echo exist exit goto not set"},
};

const struct language *language_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    char extension[MAX_EXTENSION_SIZE];
    size_t size = dot ? strlen(dot + 1) : 0;

    if (size == 0 || size > sizeof extension)
        return NULL;
    for (size_t i = 0; i < size; i++)
        extension[i] = to_lower(dot[1 + i]);
    for (int i = 0; i < COUNT_OF(LANGUAGES); i++)
        if (is_listed(LANGUAGES[i].extensions, extension, size))
            return &LANGUAGES[i];
    return NULL;
}
