#include <emscripten/bind.h>

#include "from_js.hpp"
#include "hand/boards.hpp"
#include "hand/view.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace {

val hand_boards(const val& id) {
  return to_outcome([&] {
    const hand::Tasks tasks = hand::choose_boards(to_problem(id));
    val choices = val::array();
    for (const hand::Choice& choice : tasks.form.choices) {
      val object = val::object();
      object.set("word", choice.word);
      object.set("takesNumbers", choice.takes_numbers);
      choices.call<void>("push", object);
    }
    val boards = val::array();
    for (const hand::Task& task : tasks.boards) {
      val object = val::object();
      object.set("input", task.input);
      object.set("words", task.words);
      boards.call<void>("push", object);
    }
    val object = val::object();
    object.set("kind", to_js(name_of(tasks.form.kind)));
    object.set("choices", choices);
    object.set("boards", boards);
    return object;
  });
}

val hand_view(const val& request) {
  return to_outcome([&] {
    const val entry = request["entry"];
    const hand::View view =
        hand::view_board(to_problem(request["problem"]), to_bytes(request["input"]),
                         to_enum<hand::AnswerKind>(request["kind"]),
                         {to_vector(entry["cells"], to_cell), to_vector(entry["words"], to_bytes),
                          to_optional(entry["text"], to_bytes)},
                         to_enum<hand::Action>(request["action"]));
    val object = val::object();
    object.set("scene", to_js(view.scene));
    object.set("tapped", view.tapped);
    if (view.result) object.set("result", to_js(name_of(*view.result)));
    object.set("messages", to_js(view.messages));
    object.set("answer", to_js(view.answer));
    return object;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(hand) {
  emscripten::function("handBoards", &hand_boards);
  emscripten::function("handView", &hand_view);
}

}  // namespace seabattle::js
