#pragma once
#include <isa-l/crc.h>
#include <isa-l/crc64.h>
#include <isa-l/igzip_lib.h>

// Swift does not import macros made of other macros.
static const uint32_t tacho_deflate_workspace_size = ISAL_DEF_LVL2_DEFAULT;
