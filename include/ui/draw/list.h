/* The two kinds of box that most scenes are: a list to choose from, and a page to read. */
#ifndef UI_DRAW_LIST_H
#define UI_DRAW_LIST_H

#include "ui/draw/draw.h"

struct row {
    uint32_t key; /* chooses it at once; 0 for none */
    const char *text;
    const char *note;          /* at the right; may be NULL */
    const struct label *label; /* gives the glyph and the description; may be NULL */
    bool is_dull;              /* choosing it would be refused */
    int value;
    const char *detail; /* clean text that describes a row with no label; may be NULL */
};

/* Made afresh for each key and frame, so it is never out of step with the view. */
struct list {
    const char *title;
    const char *intro;      /* clean text above the rows, or NULL */
    const char *verb;       /* what Enter does */
    bool is_lettered;       /* letters only ever choose, so j and k do not move */
    bool needs_enter;       /* a row's key only selects it */
    bool is_described;      /* the selected row's label is described beside the rows */
    struct buttons buttons; /* between Enter's and Esc's */
    int count;
    struct row *rows;
    struct arena arena; /* for the text of the above */
};

void list_add(struct list *list, struct row row);

/* The letter for the row or place in the pack `index`, or 0 past the alphabet. */
uint32_t list_letter(int index);

struct request list_handle(struct ui *ui, struct frame *frame, struct gesture gesture);
void list_draw(struct ui *ui, struct frame *frame);

struct page {
    const char *title;
    int width;               /* given: the cells in a row */
    struct buffer text;      /* rich */
    struct buttons buttons;  /* none for just Esc */
    const char *leave_label; /* given: what Esc does */
    bool is_open_sided;      /* so that whole rows can be selected and pasted */
    int focus;               /* the row that it opens on, which is put in the middle */
    bool from_end;           /* it opens at its last row */
};

/* Appends a blank row, unless the page is empty, and a heading. */
void page_heading(struct page *page, const char *heading);

/* Appends a heading and a line for each place; nothing if there are none. */
void page_places(struct page *page, const char *heading, const struct ui_place *places, int count);

/* Appends the log from the message `first` on, a paragraph to a turn. */
void page_messages(struct page *page, const struct log *log, int first, bool events_only);

struct request page_handle(struct ui *ui, struct frame *frame, struct gesture gesture);
void page_draw(struct ui *ui, struct frame *frame);

#endif
