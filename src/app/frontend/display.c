#include "app/frontend/display.h"

#include <string.h>

#include "app/options/config.h"
#include "sys/decode.h"
#include "sys/files.h"

enum { MAX_SCRIPT_SIZE = 16 << 20, MAX_KEY_NAME = 20 };

/* A file's line breaks are layout: Enter is written <Enter>. */
static bool read_script(const char *path, struct buffer *script, struct error *error)
{
    struct buffer raw = {0}, text = {0};

    if (!file_read_named(path, MAX_SCRIPT_SIZE, &raw, error))
        return error_set(error, "%s (--keys @FILE reads a file; put the key @ later, or alone)",
                         error->message);
    decode_text(&text, buffer_text(&raw), raw.size);
    for (size_t i = 0; i < text.size; i++)
        if (!strchr("\r\n", text.bytes[i]))
            buffer_add(script, &text.bytes[i], 1);
    buffer_free(&raw);
    buffer_free(&text);
    return true;
}

/* "<jj>" may be meant as four keys, so a name that is no key's is played as it is written. */
static void warn_of_unknown_name(const char *script)
{
    static const char NAME[] = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

    for (const char *next = script, *at = next; key_parse(&next); at = next) {
        size_t size = *at == '<' && next == at + 1 ? strspn(next, NAME) : 0;

        if (size > 1 && size < MAX_KEY_NAME && next[size] == '>') {
            output_notice("<%.*s> names no key, so each of its characters is played", (int)size,
                          next);
            return;
        }
    }
}

static enum status take_script(struct buffer *script, const char *keys)
{
    struct error error;

    if (keys[0] != '@' || !keys[1])
        buffer_add_text(script, keys);
    else if (!read_script(keys + 1, script, &error))
        return output_failure(&error);
    warn_of_unknown_name(buffer_text(script));
    return STATUS_OK;
}

static struct config take_config(struct display *display, bool has_script)
{
    struct config config = config_load(&display->config_mistake);

    if (has_script && memcmp(&config.keymap, &display->settings.keymap, sizeof config.keymap) != 0)
        output_notice("using the keys bound in your " CONFIG_FILE_NAME);
    display->settings.theme = config.theme;
    display->settings.keymap = config.keymap;
    display->settings.low_health = config.low_health;
    display->uses_mouse = config.mouse;
    return config;
}

enum status display_choose(struct display *display, const struct options *options)
{
    const char *keys = options->value[OPTION_KEYS];
    struct error error = {0};

    *display = (struct display){ui_default_settings(), .is_terminal = !keys && term_is_present()};

    struct config config = take_config(display, keys != NULL);
    if (!display->is_terminal)
        return take_script(&display->script, keys ? keys : "");
    if (options->given[OPTION_JSON]) {
        output_notice("--json has nothing to report on a terminal; add --keys ''");
        return STATUS_BAD_USAGE;
    }
    display->settings.effects = options->given[OPTION_QUALITY]
                                    ? options_chose(options, OPTION_QUALITY, "high")
                                    : config.quality == QUALITY_HIGH;
    if (!term_probe(&display->settings, &error))
        return output_failure(&error);
    if (error.message[0])
        output_notice("%s", error.message);
    return STATUS_OK;
}
