// After sync_with_stdio(false), GCC's cout has a buffer of its own, which fflush(stdout) does not
// empty. libc++ ignores the call, so an interactive program that hangs on a judge would pass here.
#include <unistd.h>

#include <iostream>

extern "C" {
extern int __judge_is_interactive;
extern void (*__judge_flush_cout)();
}

namespace {

class OutputBuffer : public std::streambuf {
 public:
  OutputBuffer() { setp(bytes_, bytes_ + sizeof bytes_); }

 private:
  int sync() override {
    const bool has_failed = pptr() > pbase() && write(STDOUT_FILENO, pbase(), pptr() - pbase()) < 0;
    setp(pbase(), epptr());
    return has_failed ? -1 : 0;
  }

  int overflow(int symbol) override {
    if (sync() != 0) return EOF;
    return symbol == EOF ? 0 : sputc(static_cast<char>(symbol));
  }

  char bytes_[8192];
};

// Never freed, as cout is flushed after the program's own destructors.
OutputBuffer* buffer = nullptr;
bool is_synced = true;

}  // namespace

// The linker sends the program's calls of std::ios_base::sync_with_stdio here.
extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool sync) {
  // The call may come from a global's constructor, before cout is made.
  static const std::ios_base::Init streams;
  const bool was_synced = is_synced;
  is_synced = sync;
  if (!sync && !buffer && __judge_is_interactive) {
    buffer = new OutputBuffer;
    std::cout.rdbuf(buffer);
    __judge_flush_cout = [] { buffer->pubsync(); };
  }
  return was_synced;
}
