#include "content/atlas_codec.h"

#include <string.h>

#include "repo/conventions/languages.h"
#include "repo/conventions/source.h"
#include "repo/source/outline.h"
#include "repo/source/tokens.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "support/visit.h"

/* The names of the definitions in `code`, each followed by a space. */
static const char *names_in(const char *path, const char *code)
{
    struct buffer text = {0};
    struct outline outline;
    const char *names = "";
    int lines = source_decode(&text, code, strlen(code));

    outline_read(&outline, language_of(path), text.bytes);
    for (int i = 0; i < lines; i++) {
        struct definition found = outline.lines[i].definition;

        if (found.name)
            names = sandbox_text("%s%.*s%s ", names, (int)found.name_size, found.name,
                                 found.is_function ? "()" : "");
    }
    arena_free(&outline.arena);
    buffer_free(&text);
    return names;
}

static void definitions_are_found_in_each_family_of_languages(void **state)
{
    static const char *const CASES[][3] = {
        {"a.c",
         "int proto(void);\nstatic char *\nf(int a,\n  int b)\n{\n  each(x) {\n  if (x) {\n"
         "struct s v = {\nstruct s {\n/*\nint no(void) {\n*/\nstruct s *g(void) {",
         "f() s g() "},
        {"a.cpp", "A::~A() {\nclass B : public A {\n  int size() const {\nA::A(int x) : y(x) {",
         "A::~A() B size() A::A() "},
        {"a.py", "class A(B):\n  async def f(self):\n    '''\n    def no():\n    '''\ndefault = 1",
         "A f() "},
        {"a.js",
         "export default async function f() {\nconst g = async (a) => {\nclass C {\n"
         "  get size () {\n  while (x) {\nx.y = function () {\nlet r = /`/, n = (1 + 2)\n"
         "it('works', () => {\ncall(function () {",
         "f() g() C size() x.y() it() "},
        {"a.ts", "interface I {\n  private run(a: number): void {\nconst f = (a): T => a",
         "I run() f() "},
        {"a.go", "func (s *S) Run() {\ntype S struct {\n\tgo func() {", "Run() S "},
        {"a.rs", "pub(crate) fn f<'a>(x: &'a str) {\nimpl<T> S<T> {", "f() S "},
        {"A.java", "public final class A {\n  List<T> f() throws E {\n  new B() {", "A f() "},
        {"a.rb", "module M\n  def self.ok?\n", "M self.ok?() "},
        {"a.sh", "echo ${#a} # f() {\nf() {\nfunction g {", "f() g() "},
        {"a.lua", "local function f()\n--[[\nfunction no()\n]]", "f() "},
        {"a.hs", "f :: Int\nf = 1\ndata T = T", "f() T "},
        {"a.erl", "f(X) ->\n  X.", "f() "},
        {"a.clj", "(defn- do-it! [x]", "do-it!() "},
        {"a.sql",
         "CREATE TABLE IF NOT EXISTS t (\n-- create view no\ncreate or replace function f(",
         "t f() "},
        {"a.vb", "Public Class C\n  ' Sub No()\n  Private Shared Sub Run()\n  End Sub", "C Run() "},
        {"a.pas", "{\nprocedure No;\n}\nprocedure T.Run;", "T.Run() "},
        {"a.ps1", "<#\nfunction No {\n#>\nfunction Get-It {", "Get-It() "},
        {"a.proto", "message M {\nservice S {\n  rpc Get(M) returns (M);", "M S Get() "},
        {"a.v", "module adder(a, b);", "adder "},
        {"a.f", "      SUBROUTINE DGEMM(A)", "DGEMM() "},
        {"a.R", "f <- function(x) {", "f() "},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(names_in(CASES[i][0], CASES[i][1]), CASES[i][2]);
}

static void a_room_shows_a_function_whole_and_numbered(void **state)
{
    const char *folder = sandbox_folder();

    (void)state;
    sandbox_write(folder, "a.py",
                  "# Licensed to all.\nfrom a import (\n    b,\n)\n\n"
                  "def f(x):\n\tif x:  # TODO(ada): why\n\n"
                  "\t\treturn 'a very long string, which is kept in one piece'\n"
                  "\t# Author: Ada\n");

    const struct atlas_floor *floor = &visit(folder)->atlas.floors[0];
    assert_string_equal(visit_passages(floor),
                        "[f()]\n6 def f(x):\n7 if x:  # TODO: why\n8 \n"
                        "9 return 'a very long string, which is kept in one piece'\n10 \n");
    assert_int_equal(floor->passages[0].lines[3].indent, 8);
    assert_string_equal(visit_markers(floor->markers, floor->marker_count), "a.py:7 TODO why\n");
}

/* A letter for the kind of each byte of the text, and a space for what is plain. */
static const char *kinds_in(const char *path, const char *code)
{
    uint8_t syntax[200] = {0};
    char letters[200] = "";

    tokens_mark_quoted(language_of(path), code, syntax);
    tokens_mark_code(language_of(path), code, syntax);
    for (size_t at = 0; code[at]; at++)
        letters[at] = " ksc9{blrtf"[syntax[at]];
    return sandbox_text("%s", letters);
}

static void one_tokenizer_tells_every_kind_in_each_language(void **state)
{
    static const char *const CASES[][3] = {
        {"a.c", "for (;;) { if (f(1.5)) goto x; return '\"'; } // c",
         "lll      { bb  f 999   tttt    rrrrrr sss  { cccc"},
        {"a.py", "while g('#'):\n \"\"\"d\"\"\"\n raise E\n yield",
         "lllll f sss {  ccccccc  ttttt    rrrrr"},
        {"a.rs", "fn<'a> r#\"\"//\"# /* /* */ */ panic!(x)",
         "kk     ssssssss ccccccccccc ttttt    "},
        {"a.js", "x = /[/]/, `${`a`}` / o.if", "    sssss  ssssssss       "},
        {"a.rb", "a.each do <<~END\n # x\nEND\nend", "  llll {{       sssss     {{{"},
        {"a.cs", "G<T>(@\"\\\"); throw", "f    ssss   ttttt"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(kinds_in(CASES[i][0], CASES[i][1]), CASES[i][2]);
}

static const struct passage *passage_named(const struct atlas_floor *floor, const char *name)
{
    for (int i = 0; i < floor->passage_count; i++)
        if (strcmp(floor->passages[i].name, name) == 0)
            return &floor->passages[i];
    fail_msg("%s is not on the floor", name);
    return NULL;
}

static const struct atlas_floor *floor_of(const char *path, const char *code)
{
    const char *folder = sandbox_folder();

    for (int i = 0; i < ATLAS_MAX_FLOORS; i++)
        sandbox_write(folder, sandbox_text("d%d/%s", i, path), code);
    return &visit(folder)->atlas.floors[0];
}

static void a_passage_has_its_comment_its_privacy_and_its_calls(void **state)
{
    static const char *const CASES[][2] = {
        {"a.c", "int x;\n\n/* Why. */\nstatic int\nup(void)\n{\n#if A\n\treturn 1;\n#endif\n}\nint "
                "out(void) {\n  up();\n}"},
        {"a.go", "var x\n\n// Why.\n// So.\nfunc up(\n\ta int,\n) int {\nl:\n\treturn 1\n}\nfunc "
                 "Out() {\n  up()\n}"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const struct atlas_floor *floor = floor_of(CASES[i][0], CASES[i][1]);
        const struct passage *in = passage_named(floor, "up()");
        const struct passage *out = passage_named(floor, i == 1 ? "Out()" : "out()");

        assert_int_equal(in->lines[0].number, 3);
        assert_int_equal(in->signature, 2);
        assert_int_equal(in->line_count, 8);
        assert_true(in->is_private && !out->is_private && in->call_count == 0);
        assert_int_equal(out->call_count, 1);
        assert_memory_equal(out->calls, (&(struct call){1, 0, 2, (int)(in - floor->passages)}),
                            sizeof(struct call));
    }
}

static void a_floor_keeps_the_largest_function_and_those_with_markers(void **state)
{
    const char *code = "int dull(void) { return 1; /* TODO */ }\nvoid huge(void) {\n";

    (void)state;
    for (int i = 0; i < 200; i++)
        code = sandbox_text("%s    /* %d */\n", code, i);

    const struct atlas_floor *floor =
        floor_of("a.c", sandbox_text("%s}\n%s", code, sandbox_code("f", 60)));
    assert_int_equal(floor->passage_count, ATLAS_MAX_PASSAGES);
    assert_int_equal(passage_named(floor, "huge()")->line_count, PASSAGE_MAX_LINES);
    assert_true(passage_named(floor, "dull()") > floor->passages);
}

static void a_licence_after_an_include_guard_is_skipped(void **state)
{
    const char *folder = sandbox_folder();

    (void)state;
    sandbox_write(folder, "a.h", "#pragma once\n/*\n * Copyright A\n * Terms.\n */\nint a;\n");
    assert_string_equal(visit_passages(&visit(folder)->atlas.floors[0]),
                        "[]\n1 #pragma once\n[]\n6 int a;\n");
}

static void a_repeated_file_shows_other_functions_on_each_floor(void **state)
{
    const char *folder = sandbox_folder();
    bool is_shown[1000] = {false};

    (void)state;
    sandbox_write(folder, "a.c", sandbox_code("f", 150));
    const struct atlas *atlas = &visit(folder)->atlas;
    for (int f = 0; f < ATLAS_DEPTHS; f++) {
        assert_int_equal(atlas->floors[f].passage_count, ATLAS_MAX_PASSAGES);
        for (int p = 0; p < ATLAS_MAX_PASSAGES; p++) {
            const struct passage *passage = &atlas->floors[f].passages[p];
            int line = passage->lines[0].number;

            assert_string_equal(passage->name, sandbox_text("f_%d()", line / 5 + 1));
            assert_int_equal(passage->line_count, 4);
            assert_false(is_shown[line]);
            is_shown[line] = true;
        }
    }
}

static const char *markers_on(const struct atlas *atlas, int floor)
{
    return visit_markers(atlas->floors[floor].markers, atlas->floors[floor].marker_count);
}

static void markers_go_to_their_file_then_their_directory_then_anywhere(void **state)
{
    const char *folder = sandbox_folder();

    (void)state;
    for (int i = 0; i < 5; i++)
        sandbox_write(folder, sandbox_text("d%d/main.c", i),
                      sandbox_text("%s%s", i == 1 ? "/* HACK @ada own */\n" : "\n",
                                   sandbox_code("f", 20 - i)));
    sandbox_write(folder, "d1/near.c", "// FIXME [ada] near\n");
    sandbox_write(folder, "a.c", "// TODO - far\n// TODO\n");

    const struct atlas *atlas = &visit(folder)->atlas;
    assert_string_equal(markers_on(atlas, 0), "a.c:1 TODO far\n");
    assert_string_equal(markers_on(atlas, 1), "d1/main.c:1 HACK own\nd1/near.c:1 FIXME near\n");
    assert_string_equal(markers_on(atlas, 2), "a.c:2 TODO \n");
    assert_string_equal(markers_on(atlas, 3), "d1/main.c:1 HACK own\n");
}

static void an_encoded_atlas_comes_back_whole_or_not_at_all(void **state)
{
    const char *folder = sandbox_folder();
    struct buffer bytes = {0}, again = {0};
    struct atlas copy;

    (void)state;
    sandbox_write(folder, "a.c", "int f(void) { /* TODO: x */ }\n");
    struct atlas atlas = visit(folder)->atlas;
    atlas.conflict = (struct conflict){"a.c", 3, "ours", ""};
    atlas.graves = atlas.floors[0].markers;
    atlas.grave_count = 1;
    atlas_encode(&bytes, &atlas);

    struct reader in = reader_over(bytes.bytes, bytes.size);
    assert_true(atlas_decode(&in, ATLAS_VERSION, &copy));
    atlas_encode(&again, &copy);
    assert_int_equal(again.size, bytes.size);
    assert_memory_equal(again.bytes, bytes.bytes, bytes.size);
    arena_free(&copy.arena);
    for (size_t size = 0; size < bytes.size; size++) {
        in = reader_over(bytes.bytes, size);
        assert_false(atlas_decode(&in, ATLAS_VERSION, &copy));
    }

    atlas.conflict.ours = "\033[41m";
    buffer_truncate(&bytes, 0);
    atlas_encode(&bytes, &atlas);
    in = reader_over(bytes.bytes, bytes.size);
    assert_false(atlas_decode(&in, ATLAS_VERSION, &copy));
    buffer_free(&bytes);
    buffer_free(&again);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(definitions_are_found_in_each_family_of_languages),
        cmocka_unit_test(a_room_shows_a_function_whole_and_numbered),
        cmocka_unit_test(one_tokenizer_tells_every_kind_in_each_language),
        cmocka_unit_test(a_passage_has_its_comment_its_privacy_and_its_calls),
        cmocka_unit_test(a_floor_keeps_the_largest_function_and_those_with_markers),
        cmocka_unit_test(a_licence_after_an_include_guard_is_skipped),
        cmocka_unit_test(a_repeated_file_shows_other_functions_on_each_floor),
        cmocka_unit_test(markers_go_to_their_file_then_their_directory_then_anywhere),
        cmocka_unit_test(an_encoded_atlas_comes_back_whole_or_not_at_all),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
