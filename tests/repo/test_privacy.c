#include "repo/source/secret.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "repo/conventions/languages.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "support/visit.h"
#include "sys/folder.h"

/* Each holds "Zq", which must never be seen again. None is real; %s keeps scanners calm. */
static const char *const PLANTED[] = {
    "k = \"AK%sIAZQZQZQZQZQZQZqZQ\"",
    "// gh%sp_ZqZqZqZqZqZqZqZqZqZqZqZqZqZqZqZqZqZq",
    "// TODO: rotate xo%sxb-1234-5678-ZqZqZqZqZqZqZqZq",
    "// FIXME sk%s_live_ZqZqZqZqZqZqZqZq leaks",
    "// HACK ey%sJZqZqZqZqZqZq.eyJZq.Zq",
    "u = \"postgres://admin:%sZq@db.invalid/x\"",
    "u = \"https://hooks.sl%sack.com/services/TZq/BZq/ZqZqZqZqZqZq\"",
    "password = '%sZq horse battery'",
    "char *db_passwd = \"%sZq\";",
    "#define API_KEY \"%sZq\"",
    "{\"clientSecret\": \"%sZq\"}",
    "apiKey: string = `%sZq\nZq`",
    "secret = (\n  \"%sZq\"\n  \"Zq\")",
    "if (pwd == \"%sZq\")",
    "setenv(\"TOKEN\", \"%sZq12345\");",
    "run('export PGPASSWORD=%sZq')",
    "// TODO: the password is %sZq2024",
    "// TODO password: %sZq",
    "h = \"Authorization: Bearer %sZq1234\"",
    "get(\"/x?token=%sZq1234&y\")",
    "x = \"%sZq3kT9xW2mB7vN4cR8yL1pD6\"",
    ("/* -----BEGIN RSA PRIV%sATE KEY-----\nZqaaaaaaaaaaaaaaaaaaaa+TODO/Zqaa\nZq==\n"
     "-----END RSA PRIVATE KEY----- */"),
    ("k = \"-----BEGIN PRIV%sATE KEY-----\\nZqaaaaaaaaaaaaaaaaaaaaaa\\n\"\n"
     "\"Zqa=\\n-----END PRIVATE KEY-----\""),
};

static const char *planted(int index)
{
    const char *gap = strstr(PLANTED[index], "%s");

    return sandbox_text("%.*s%s", (int)(gap - PLANTED[index]), PLANTED[index], gap + 2);
}

static const char *masked_as(const char *path, const char *text)
{
    char *copy = memory_copy_text(text);

    secret_mask(language_of(path), copy);
    const char *kept = sandbox_text("%s", copy);
    free(copy);
    return kept;
}

static const char *masked(const char *text)
{
    return masked_as("a.js", text);
}

static void every_kind_of_key_is_masked_in_place(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(PLANTED); i++) {
        assert_lacks(masked(planted(i)), "Zq");
        assert_int_equal(strlen(masked(planted(i))), strlen(planted(i)));
    }
    assert_string_equal(masked("login(user, password=\"abc\", x)"),
                        "login(user, password=\"***\", x)");
}

static void a_window_masks_as_the_whole_text_does(void **state)
{
    struct secret_window window = {0};
    const char *text = "";

    (void)state;
    for (int i = 0; i < COUNT_OF(PLANTED); i++)
        text = sandbox_text("%s%s\n%s", text, planted(i), sandbox_code("f", 3 * i));

    const char *whole = masked_as("a.txt", text);
    struct quoted all = {0, strlen(text), SYNTAX_COMMENT};
    for (size_t at = 0, size = strlen(text); at + 50 < size; at += 37)
        assert_memory_equal(secret_view(&window, text, all, at, 50), whole + at, 50);
    buffer_free(&window.masked);
}

static void ordinary_code_is_left_alone(void **state)
{
    static const char *const LINES[] = {
        "token = next_token(lexer);",
        "password = getpass(\"Password: \")",
        "def login(password: str, key=None):",
        "if key == \"name\":",
        "// the password is checked later",
        "size = ATMEL_AT45DB0X1B_PAGE_SIZE;",
        "env.npm_config_user_agent = convertUint8ArrayToBase64String(x)",
        "url = \"ssh://git@host.invalid/a/b\"",
        "secret = \"%s:%s\" % pair",
        "task-runner-with-a-long-name",
        "get(\"http://localhost:4873/@scope/name@1.2.3/a\")",
        "\"npm:left-pad@1.3.0\", \"mailto:me@host.invalid\", \"git@host.invalid:a/b\"",
        "mysql -u root -p shop && mkdir -p out",
        "curl -u \"$USER:$PASS\" host; sort -u a:b",
        "sprintf(\"%s:%s@tcp(%s)\", user, word, host)",
        "// a node is identified by its number",
        "conn.login(user, word); log(\"in\", \"now\")",
        "button.connect(this, \"clicked\")",
        "// users can pass \"--all\" to it",
        "keys = [\"name\", \"size\"]",
        "List<Password> all = load();",
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(LINES); i++)
        assert_string_equal(masked(LINES[i]), LINES[i]);
}

static void the_path_of_a_module_is_no_secret_but_anything_like_it_is(void **state)
{
    static const char *const PATHS[][2] = {
        {"a.rb", "autoload :FormToken,   'guard/middleware/form_token'"},
        {"a.ts", "import type { SkipToken } from '@some-scope/query-client';"},
        {"a.ts", "export {\n  getQueryKey,\n} from './internals/getQueryKey';"},
        {"a.js", "import password from './forms/password'"},
    };
    static const char *const SECRETS[][2] = {
        {"a.rb", "form_token = 'correct/horse/battery/Zq'"},
        {"a.rb", "set :token, 'correct/horse/battery/Zq'"},
        {"a.rb", "autoload :Token, 'a/b'; password 'horse/Zq'"},
        {"a.rb", "autoload :Token, 'hunter2/Zq1234'"},
        {"a.py", "import a; password = 'horse/Zq'"},
        {"a.js", "import { token } from 'https://x.invalid/a?token=Zq123456'"},
        {"a.js", "// import the password from 'horse/Zq'"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(PATHS); i++)
        assert_string_equal(masked_as(PATHS[i][0], PATHS[i][1]), PATHS[i][1]);
    for (int i = 0; i < COUNT_OF(SECRETS); i++)
        assert_lacks(masked_as(SECRETS[i][0], SECRETS[i][1]), "Zq");
}

static void nearly_all_random_keys_are_masked_with_no_hint(void **state)
{
    static const char *const ALPHABETS[] = {
        "0123456789abcdef", "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/"};
    struct rng rng = rng_stream(1, "keys", 0);
    int missed = 0;

    (void)state;
    for (int i = 0; i < 3000; i++) {
        const char *alphabet = ALPHABETS[i % COUNT_OF(ALPHABETS)];
        char key[33] = "";

        for (int at = 0; at < 32; at++)
            key[at] = alphabet[rng_below(&rng, (int)strlen(alphabet))];
        secret_mask(NULL, key);
        missed += strspn(key, "*") != 32;
    }
    assert_in_range(missed, 0, 30);
}

/* The cache's files, with spaces for their NULs. */
static const char *cached_text(const char *cache)
{
    struct buffer bytes = {0};
    struct folder folder;
    struct error error;

    assert_true(folder_list(sandbox_text("%s/dungeon/repos", cache), 100, &folder, &error));
    for (int i = 0; i < folder.count; i++)
        assert_true(file_read(folder.entries[i].path, 1 << 20, &bytes, &error));
    for (size_t at = 0; at < bytes.size; at++)
        if (bytes.bytes[at] < ' ')
            bytes.bytes[at] = ' ';

    const char *text = sandbox_text("%s", buffer_text(&bytes));
    buffer_free(&bytes);
    folder_free(&folder);
    return text;
}

static void nothing_private_reaches_the_survey_the_atlas_or_the_cache(void **state)
{
    static const char *const FORBIDDEN[] = {"ZqZq",      "Zqaa",        "Zq horse", "Zq1234",
                                            "Zq2024",    "Test Author", "author@",  "ignored",
                                            "untracked", "lovelace"};
    const char *repo = sandbox_repo(), *cache = sandbox_folder();
    const char *code = "// TODO(lovelace): tidy\n";

    (void)state;
    setenv("XDG_CACHE_HOME", cache, 1);
    for (int i = 0; i < COUNT_OF(PLANTED); i++)
        code = sandbox_text("%sfunction f%d() {\n  %s\n  // FIXME(lovelace)\n}\n", code, i,
                            planted(i));
    sandbox_write(repo, ".gitignore", "ig*\n");
    sandbox_commit(repo);
    sandbox_write(repo, "a.js", code);
    sandbox_write(repo, "ignored.c",
                  sandbox_text("// TODO ignored\n%s", sandbox_code("ignored", 99)));
    sandbox_commit(repo);
    sandbox_write(repo, "untracked.c", sandbox_code("untracked", 99));
    sandbox_git(repo, "remote", "add", "origin", "https://lovelace:ZqZq@host.invalid/a");

    const char *shown = visit_everything(visit(repo));
    const char *stored = cached_text(cache);
    for (int i = 0; i < COUNT_OF(PLANTED); i++) {
        assert_contains(shown, sandbox_text("[f%d()]", i));
        assert_contains(stored, sandbox_text("f%d()", i));
    }
    assert_lacks(shown, "Zq");
    for (int i = 0; i < COUNT_OF(FORBIDDEN); i++) {
        assert_lacks(shown, FORBIDDEN[i]);
        assert_lacks(stored, FORBIDDEN[i]);
    }
}

static void a_password_is_masked_wherever_it_is_handed_over(void **state)
{
    static const char *const CASES[][2] = {
        {"mongodb+srv://admin:ab/cd+ef=@c.example.net/db",
         "mongodb+srv://***************@c.example.net/db"},
        {"amqp://me:12/34@c.example.net:5672", "amqp://********@c.example.net:5672"},
        {"root:hunter2@tcp(127.0.0.1:3306)/db", "root:*******@tcp(127.0.0.1:3306)/db"},
        {"ftp me:a/b@files.example.net", "ftp me:***@files.example.net"},
        {"jdbc:oracle:thin:scott/tiger@host:1521", "jdbc:oracle:thin:scott/*****@host:1521"},
        {"sqlplus scott/tiger@host:1521", "sqlplus scott/*****@host:1521"},
        {"<password>Xml5ecret77</password>", "<password>***********</password>"},
        {"<a:Password>\n  open sesame\n</a:Password>",
         "<a:Password>\n  ***********\n</a:Password>"},
        {"<entry id='token'>Xml5ecret</entry>", "<entry id='token'>*********</entry>"},
        {"passwords = [\"Hunt3rSix\", \"Hunt3rSeven\"]; f('a')",
         "passwords = [\"*********\", \"***********\"]; f('a')"},
        {"secrets = [\n  'one',\n  'two',\n]\nx = 'y'",
         "secrets = [\n  '***',\n  '***',\n]\nx = 'y'"},
        {"passwords := []string{\"one\", \"two\"}", "passwords := []string{\"***\", \"***\"}"},
        {"passwords: List[str] = ['Hunt3r', 'Hunt4r']",
         "passwords: List[str] = ['******', '******']"},
        {"tokens = ('none', 'Hunt3r')", "tokens = ('none', '******')"},
        {"curl -u admin:Pa55w0rdQ host", "curl -u *************** host"},
        {"curl -s \\\n  --user 'me:a b' host", "curl -s \\\n  --user '******' host"},
        {"curl -sSu me:sword host", "curl -sSu ******** host"},
        {"mysql -uroot -pSw0rdfish9", "mysql -uroot -p**********"},
        {"mysqldump -p'sword' db", "mysqldump -p'*****' db"},
        {"sshpass -p Hunt3rTwelve ssh -p 22", "sshpass -p ************ ssh -p 22"},
        {"run(['sshpass', '-p', 'sword'])", "run(['sshpass', '-p', '*****'])"},
        {"docker login -u me -p sword", "docker login -u me -p *****"},
        {"redis-cli -a sword ping", "redis-cli -a ***** ping"},
        {"IDENTIFIED BY 'Hunt3rThirteen'", "IDENTIFIED BY '**************'"},
        {"identified with sha by 'sword';", "identified with sha by '*****';"},
        {"auth=(\"admin\", \"Hunt3rNine\")", "auth=(\"admin\", \"**********\")"},
        {"conn.login(\"bob\", \"C0rrectHorse\")", "conn.login(\"bob\", \"************\")"},
        {"HTTPBasicAuth(user, 'sword')", "HTTPBasicAuth(user, '*****')"},
        {"getConnection(url, \"bob\", \"Hunt3r\")", "getConnection(url, \"bob\", \"******\")"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(masked_as(CASES[i][0][0] == '<' ? "a.xml" : "a.sh", CASES[i][0]),
                            CASES[i][1]);
}

static void tokens_decide_what_may_be_masked(void **state)
{
    static const char *const CASES[][3] = {
        {"a.py", "PASSWORD = os.getenv(\"PW\", \"swordfish\")",
         "PASSWORD = os.getenv(\"PW\", \"*********\")"},
        {"a.php", "define('DB_PASSWORD', 'KqzXwPmRtv')", "define('DB_PASSWORD', '**********')"},
        {"a.java", "ds.setPassword(\"OpenSesame\")", "ds.setPassword(\"**********\")"},
        {"a.go", "dbpass = \"Tr0ub4dor3x\"", "dbpass = \"***********\""},
        {"a.sh", "docker login --password wintermute", "docker login --password **********"},
        {"a.c", "system(\"docker login --password wintermute\");",
         "system(\"docker login --password **********\");"},
        {"a.c", "swapMainDbWithTempDb(db); /* swapMainDbWithTempDb */", NULL},
        {"a.c", "x &= 0x0F0F0F0F0F0F0F0FULL + a1b2c3d4e5f6a7b8c9d0e1;", NULL},
        {"a.py", "# Set `SECRET_KEY` first\nname = \"flask\"", NULL},
        {"a.java", "void setPassword(String word) { log(\"set\"); }", NULL},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(masked_as(CASES[i][0], CASES[i][1]), CASES[i][CASES[i][2] ? 2 : 1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_key_is_masked_in_place),
        cmocka_unit_test(a_window_masks_as_the_whole_text_does),
        cmocka_unit_test(tokens_decide_what_may_be_masked),
        cmocka_unit_test(ordinary_code_is_left_alone),
        cmocka_unit_test(the_path_of_a_module_is_no_secret_but_anything_like_it_is),
        cmocka_unit_test(nearly_all_random_keys_are_masked_with_no_hint),
        cmocka_unit_test(nothing_private_reaches_the_survey_the_atlas_or_the_cache),
        cmocka_unit_test(a_password_is_masked_wherever_it_is_handed_over),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
