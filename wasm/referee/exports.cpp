// The referee as a module of its own, with no JavaScript glue. It runs in the sandbox's worker, as
// a program that waits for a reply cannot wait for the page. Each instance serves one run.
// web/services/runner/worker/referee.ts is its other half.
#include <emscripten/em_macros.h>

#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>

#include "problems/gunner/referee.hpp"

namespace {

struct Session {
  // What the host has written, and then the reply to it.
  std::string text;
  std::optional<seabattle::gunner::Referee> referee;
};

Session& session() {
  static Session instance;
  return instance;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void resize_text(std::size_t size) { session().text.resize(size); }
EMSCRIPTEN_KEEPALIVE char* text_data() { return session().text.data(); }
EMSCRIPTEN_KEEPALIVE std::size_t text_size() { return session().text.size(); }

// Takes the input from the text, and leaves the opening there.
EMSCRIPTEN_KEEPALIVE void start() {
  auto& [text, referee] = session();
  text = referee.emplace(seabattle::gunner::fields_of(text)).opening();
}

// Takes the program's next bytes from the text, and leaves the replies there. Returns the state.
EMSCRIPTEN_KEEPALIVE int feed() {
  auto& [text, referee] = session();
  if (!referee) std::abort();
  text = referee->feed(text);
  return static_cast<int>(referee->state());
}
}
