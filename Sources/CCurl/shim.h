#pragma once
#include <stddef.h>
#include <stdint.h>

// libcurl is loaded on first use, so that Tacho builds and starts without it. Its functions that set and get a value
// take any number of arguments, and Swift cannot call such a function.

typedef int (*tacho_curl_accessor)(void *handle, int name, ...);
typedef size_t (*tacho_curl_writer)(const char *bytes, size_t size, size_t count, void *context);
typedef int (*tacho_curl_watcher)(void *context, int64_t, int64_t, int64_t, int64_t);

static inline int tacho_curl_number(void *accessor, void *handle, int name, long value) {
    return ((tacho_curl_accessor)accessor)(handle, name, value);
}

static inline int tacho_curl_pointer(void *accessor, void *handle, int name, const void *value) {
    return ((tacho_curl_accessor)accessor)(handle, name, value);
}
