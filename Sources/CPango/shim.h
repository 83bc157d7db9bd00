#pragma once
#include <cairo-ft.h>
#include <fontconfig/fontconfig.h>
#include <hb-ot.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>

// Swift imports neither GObject's cast macros nor constants made with casts.

static const PangoGlyph tacho_empty_glyph = PANGO_GLYPH_EMPTY;
static const PangoGlyph tacho_unknown_glyph_flag = PANGO_GLYPH_UNKNOWN_FLAG;

static inline cairo_scaled_font_t *tacho_scaled_font(PangoFont *font) {
    return pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font));
}

static inline FcPattern *tacho_font_pattern(PangoFont *font) {
    return pango_fc_font_get_pattern(PANGO_FC_FONT(font));
}

static inline void tacho_set_font_config(PangoFontMap *map, FcConfig *config) {
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
}
