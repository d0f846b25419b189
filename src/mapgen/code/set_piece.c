/* Lays a set piece's terrain. What stands on it is made with the rest of the floor's things. */
#include "draft.h"

void pass_set_piece(struct builder *builder)
{
    const struct draft *draft = builder->draft;
    const struct content *content = builder->content;
    struct map *map = builder->map;

    if (!draft->set_piece)
        return;

    const struct set_piece_def *piece = &draft->set_piece->set_piece;
    struct rect area = map->rooms[draft->set_piece_room].area;
    struct point size = blueprint_size(piece);
    struct rect picture = {0, 0, size.x, size.y};

    map->set_piece.def = draft->set_piece->id;
    map->set_piece.room = draft->set_piece_room;
    map->set_piece.at = point_add((struct point){area.x, area.y}, draft->set_piece_at);
    EACH_POINT (at, picture) {
        const struct legend_entry *entry = blueprint_at(piece, at);

        if (entry && entry->terrain)
            map_lay(map, point_add(map->set_piece.at, at), content,
                    content_terrain_number(content, entry->terrain));
    }
    if (piece->gate)
        map_lay(map, map->set_piece.gate, content, content_terrain_number(content, piece->gate));
}
