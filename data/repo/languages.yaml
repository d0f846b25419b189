# What the survey knows of each language. Lists of words are separated by spaces.
#
# extensions    A new one changes the seed of every repo in which such a file is among the longest
# names         Whole file names
# interpreters  What a script's #! line names, less any version
# comments      "OPEN" runs to the end of the line; "OPEN CLOSE" may span lines. With ^ before it,
#               OPEN counts only at the start of a line. "\ " is a space in a mark
# raw_strings   "OPEN CLOSE": may span lines, and a backslash is an ordinary character
# long_strings  "OPEN CLOSE": may span lines
# strings       "OPEN CLOSE": ends on its line. The first of all these that matches is taken
# functions, types                             The keywords that begin definitions
# keywords, blocks, branches, loops, returns, throws   Added to those of `every language`
# private, public                              The words that say who may call a function
# traits        See enum language_trait in include/repo/source/language.h

every language:
  keywords: break continue default false finally in true try
  branches: if else switch case catch
  loops: for while do
  returns: return
  throws: throw

languages:
  - extensions: c h cpp cc cxx hpp hh hxx c++ h++ inl ipp tpp m mm cu cuh ino glsl hlsl metal d
    comments: &slashes ["//", "/* */"]
    raw_strings: ['R"( )"']
    strings: &double ['" "']
    traits: braced_functions
    types: struct class union enum
    keywords: >-
      auto bool char const constexpr define defined delete double endif extern float ifdef ifndef
      include inline int long namespace new noexcept nullptr operator private protected public short
      signed sizeof static struct template this typedef typename unsigned using virtual void volatile
    throws: goto assert static_assert abort panic BUG BUG_ON
    private: static

  - extensions: js jsx mjs cjs ts tsx mts cts vue svelte astro
    interpreters: node nodejs deno bun ts-node tsx zx
    comments: ["//", "/* */", "<!-- -->"]
    long_strings: ["` `"]
    strings: &both ['" "', "' '"]
    traits: regex_literals templates braced_functions bare_methods bound_functions
    functions: function
    types: class interface enum
    keywords: >-
      as async await const delete export extends from implements import instanceof let new null of
      private protected public readonly static super this typeof undefined var void
    returns: yield
    throws: assert
    private: private
    public: export

  - extensions: py pyi pyw pyx gd bzl mojo
    interpreters: python pypy uv
    comments: &hash ["#"]
    long_strings: &triples ['""" """', "''' '''"]
    strings: *both
    traits: docstrings colon_blocks
    functions: def func
    types: class
    keywords: >-
      False None True and as async await del from global import is lambda nonlocal not or pass with
    branches: elif except
    returns: yield
    throws: raise assert

  - extensions: go
    comments: *slashes
    raw_strings: ["` `"]
    strings: *double
    traits: exports_by_case
    functions: func
    types: type
    keywords: chan const defer fallthrough go import interface map nil package range struct var
    branches: select
    throws: panic goto

  - extensions: rs
    comments: *slashes
    raw_strings: ['r###" "###', 'r##" "##', 'r#" "#', 'br#" "#', 'r" "', 'br" "']
    long_strings: *double
    traits: nested_comments
    functions: fn
    types: struct enum union trait impl
    keywords: as async await const crate dyn let mod move mut pub ref self static unsafe use where
    branches: match
    loops: loop
    throws: &panics panic unreachable unimplemented assert assert_eq assert_ne debug_assert bail
    public: pub

  - extensions: zig wgsl gleam odin
    comments: *slashes
    strings: ['" "', '^\\']
    functions: fn
    types: struct enum union
    keywords: as async await const defer let pub use var
    loops: loop
    throws: *panics
    public: pub

  - extensions: java cs vala
    comments: *slashes
    raw_strings: ['@" "', '@$" "']
    long_strings: &triple ['""" """']
    strings: *double
    traits: braced_functions
    types: class interface enum struct record
    keywords: >-
      abstract async await base bool boolean extends final implements import instanceof int internal
      is lock namespace new null out override package private protected public readonly static super
      synchronized this throws using var virtual void
    loops: foreach
    returns: yield
    throws: assert goto
    private: private

  - extensions: dart groovy gradle sol hx
    interpreters: groovy
    comments: *slashes
    long_strings: *triples
    strings: *both
    traits: braced_functions
    functions: def function
    types: class interface enum contract
    keywords: async await const extends final import new null private public static this var void
    returns: yield
    throws: assert rethrow revert
    private: private

  - extensions: swift kt kts scala sc sbt
    interpreters: swift kotlin scala
    comments: *slashes
    long_strings: *triple
    strings: *double
    traits: nested_comments
    functions: func fun def
    types: class struct enum interface protocol extension object trait
    keywords: import is let nil null override package private public self static this val var
    branches: guard match when
    loops: repeat
    returns: yield
    throws: assert fatalError precondition
    private: private fileprivate

  - extensions: php
    interpreters: php
    comments: ["//", "/* */", '#\ ']
    strings: *both
    traits: here_documents
    functions: function
    types: class interface trait enum
    keywords: as echo extends namespace new null private protected public static use
    branches: elseif match
    loops: foreach
    returns: yield
    throws: assert die goto
    private: private

  - extensions: rb rake cr ex exs
    interpreters: ruby jruby crystal elixir
    comments: ["#", "^=begin =end", '@doc\ """ """', '@moduledoc\ """ """']
    long_strings: *triple
    strings: *both
    traits: regex_literals here_documents templates private_sections
    functions: def defp defmacro
    types: class module defmodule
    keywords: and begin ensure fn nil not or private protected require self super then
    blocks: do end
    branches: cond elsif rescue unless when
    loops: until loop each each_with_index each_pair times
    returns: yield
    throws: raise fail
    private: defp private

  - extensions: pl pm raku tcl
    interpreters: perl raku tclsh wish expect
    comments: ["#", "^=pod =cut", "^=head =cut"]
    strings: *both
    traits: regex_literals here_documents
    functions: sub proc
    keywords: last my next our set use
    branches: elsif unless
    loops: foreach until
    throws: die croak goto

  - extensions: sh bash zsh ksh fish awk
    interpreters: sh bash zsh ksh dash ash fish awk gawk bats
    comments: *hash
    strings: *both
    traits: braced_functions here_documents shell_words
    functions: function
    keywords: export local readonly
    blocks: do done end esac fi then
    branches: elif
    loops: until
    throws: exit die

  - extensions: r
    interpreters: Rscript
    comments: *hash
    strings: *both
    traits: bound_functions
    keywords: FALSE NA NULL TRUE function next
    loops: repeat
    throws: stop stopifnot

  - extensions: nim
    comments: ["#[ ]#", "#"]
    long_strings: *triple
    strings: *double
    traits: colon_blocks
    functions: proc func method macro template iterator
    keywords: and const import let not of or type var
    branches: elif when
    returns: yield
    throws: raise assert

  - extensions: jl
    interpreters: julia
    comments: ["#= =#", "#"]
    long_strings: *triple
    strings: *double
    traits: docstrings
    functions: function macro
    types: struct
    keywords: const import let using
    blocks: begin end
    branches: elseif
    throws: error assert

  - extensions: ps1 psm1
    interpreters: pwsh
    comments: ["<# #>", "#"]
    strings: *both
    functions: function Function filter
    types: class enum
    keywords: begin end param process
    branches: elseif
    loops: foreach

  - extensions: lua
    interpreters: lua luajit
    comments: ["--[[ ]]", "--[=[ ]=]", "--"]
    raw_strings: ["[[ ]]", "[=[ ]=]"]
    strings: *both
    traits: bound_functions
    functions: function
    keywords: and local nil not or until
    blocks: do end then
    branches: elseif
    loops: repeat
    throws: error assert goto
    private: local

  - extensions: hs elm purs
    interpreters: runghc runhaskell
    comments: ["{- -}", "--"]
    strings: *double
    traits: signatures nested_comments
    types: data newtype class instance
    keywords: deriving do import let module of then type where
    throws: error

  - extensions: erl hrl
    interpreters: escript
    comments: ["%"]
    strings: *double
    traits: signatures
    keywords: after fun of
    blocks: end
    branches: receive when
    throws: error exit

  - extensions: ml mli sml
    comments: ["(* *)"]
    strings: *double
    traits: nested_comments
    functions: let
    types: type module
    keywords: and fun function of open rec then with
    blocks: begin end done
    branches: match
    throws: raise failwith assert

  - extensions: fs fsx
    comments: ["//", "(* *)"]
    long_strings: *triple
    strings: *double
    functions: let member
    types: type module
    keywords: and fun function mutable of open rec then with
    branches: match elif
    returns: yield
    throws: raise failwith assert
    private: private

  - extensions: clj cljs cljc lisp el scm rkt
    interpreters: bb guile racket sbcl
    comments: [";", "#| |#"]
    long_strings: *double
    traits: lists
    functions: defn defun defmacro defmethod defgeneric define
    types: defclass defrecord defstruct
    keywords: def fn lambda let nil setq
    branches: cond unless when
    loops: loop dolist doseq dotimes
    throws: error assert

  - extensions: f for f77 f90 f95 f03 f08
    comments: ["!"]
    strings: *both
    functions: subroutine function program SUBROUTINE FUNCTION PROGRAM
    types: module MODULE
    keywords: call implicit integer real then use
    blocks: end END
    branches: IF ELSE
    loops: DO
    returns: RETURN
    throws: stop goto STOP GOTO

  - extensions: vim
    comments: ['^"']
    strings: *both
    functions: function func fun def
    keywords: call let set
    blocks: endfor endfunction endif endwhile
    branches: elseif

  - extensions: coffee
    comments: ["^###\n ###", "#"]
    long_strings: *triples
    strings: *both
    types: class
    keywords: and extends is isnt new not null of or then
    branches: unless when

  - extensions: sql psql pgsql plsql
    comments: ["--", "/* */"]
    strings: *both
    functions: FUNCTION PROCEDURE TRIGGER function procedure trigger
    types: TABLE VIEW table view
    keywords: >-
      AND AS BY CREATE FROM INSERT INTO JOIN NOT NULL ON OR SELECT SET UPDATE
      and as by create from insert into join not null on or select set update
    blocks: BEGIN END begin end
    branches: CASE IF WHEN WHERE when where
    loops: FOR LOOP WHILE loop
    returns: RETURN
    throws: RAISE raise

  - extensions: tf hcl
    comments: ["#", "//", "/* */"]
    strings: *double
    traits: here_documents
    keywords: data dynamic locals module null output provider resource terraform variable
    loops: for_each

  - extensions: nix
    comments: ["#", "/* */"]
    raw_strings: ["'' ''"]
    strings: *double
    keywords: import inherit let null rec then with
    throws: assert abort

  - extensions: proto thrift
    comments: *slashes
    strings: *double
    functions: rpc
    types: message service enum struct
    keywords: import oneof option optional package repeated required returns stream syntax

  - extensions: graphql gql
    comments: *hash
    long_strings: *triple
    strings: *double
    traits: docstrings
    functions: query mutation fragment
    types: type input interface enum
    keywords: extend implements on scalar schema union

  - extensions: s
    comments: ["//", "/* */", '^#\ ', '^@\ ']
    strings: *double
    keywords: call define endm global globl include jmp macro section
    returns: ret

  - extensions: asm nasm
    comments: [";"]
    strings: *both
    keywords: call extern global jmp section
    returns: ret

  - extensions: pas dpr lpr
    comments: ["//", "{ }", "(* *)"]
    strings: *both
    functions: procedure function constructor destructor Procedure Function
    keywords: and const implementation interface nil not of or then type unit uses var
    blocks: begin end
    loops: repeat
    throws: raise goto

  - extensions: vb vbs bas
    comments: ["'"]
    strings: *double
    functions: Sub Function Property
    types: Class Module Structure Enum
    keywords: As Dim Each Imports New Nothing Private Public Then
    blocks: End Next
    branches: If Else ElseIf Select Case
    loops: For While Do
    returns: Return
    throws: Throw GoTo
    private: Private

  - extensions: v sv svh vh
    comments: *slashes
    strings: *double
    functions: function task fn
    types: module interface class struct
    keywords: always assign input logic output parameter posedge reg wire
    blocks: begin end endcase endfunction endmodule endtask
    throws: assert

  - extensions: vhd vhdl ada adb ads
    comments: ["--"]
    strings: *double
    functions: procedure function
    types: entity architecture
    keywords: and is not of or out port process signal then type use with
    blocks: begin end
    branches: elsif when
    loops: loop
    throws: raise assert

  - extensions: cob cbl
    comments: ["*>", "^*"]
    strings: *both
    keywords: CALL DISPLAY DIVISION MOVE PIC SECTION TO
    branches: ELSE IF
    loops: PERFORM

  - extensions: cmake mk
    comments: *hash
    strings: *double
    keywords: include set
    blocks: endforeach endfunction endif
    branches: elseif ifeq
    loops: foreach

  - extensions: bat cmd
    comments: ["^::", '^REM\ ', '^rem\ ', '^@REM\ ', '^@rem\ ']
    strings: *double
    keywords: call echo exist not set
    throws: exit goto

  # These are not code. They are coloured when a repo has too little else.
  - extensions: yaml yml toml ini cfg conf env properties
    names: Makefile Dockerfile Gemfile Rakefile
    comments: *hash
    strings: *both
    traits: not_code shell_words

  - extensions: css scss less json jsonc
    comments: ["/* */", "^//"]
    strings: *both
    traits: not_code

  - extensions: md markdown mdx html htm xml svg
    comments: ["<!-- -->"]
    traits: not_code prose
