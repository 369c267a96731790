#pragma once

#include <cstddef>
#include <cstdint>

// The functions that the page's JavaScript provides, in bindings/js/emscripten/playground.js.
extern "C" {

// These do what the members of `Browser` say.
void page_pick_files(bool folder);
void page_download(const char* file);
void page_share(const char* room, const char* tuning);
void page_forget_files();
/// Puts the text on the system's clipboard.
void page_copy(const char* text);
/// Takes the options that open the present level and tuning after a reload, as JSON pairs.
void page_remember(const char* options);

/// Starts a worker on a request, and returns the number by which the other calls know it.
int search_start(const std::uint8_t* request, std::size_t size);
double search_share(int search);
/// It is 0 until there is a reply.
std::size_t search_reply_size(int search);
void search_copy_reply(int search, std::uint8_t* reply);
/// Writes why the worker died, and returns the length of that text, which is 0 while it lives.
std::size_t search_failure(int search, char* text, std::size_t room);
/// Asks for a reply with what has been found so far.
void search_stop(int search);
/// Ends the worker, and frees its memory and its number.
void search_end(int search);

// These are for the instance of the module that runs in a worker.
void worker_copy_request(std::uint8_t* request);
/// Reports the progress, from 0 to 1. Returns true once the search is asked to stop.
bool worker_report(double share);
void worker_reply(const std::uint8_t* reply, std::size_t size);
}
